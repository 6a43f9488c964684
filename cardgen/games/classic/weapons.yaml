# Book 1 (1981) figures, as public fan sources give them. Damage is in dice.
# `below` is [value, DM] for a characteristic under that value, and `at_least` for one at or over it.
Hands:            {stat: STR, damage: 1, below: [6, -2], at_least: [9, 1], skill: Brawling}
Club:             {stat: STR, damage: 2, below: [5, -4], at_least: [8, 2], skill: Brawling}
Dagger:           {stat: STR, damage: 2, below: [4, -2], at_least: [8, 2]}
Blade:            {stat: STR, damage: 2, below: [5, -2], at_least: [9, 1]}
Foil:             {stat: STR, damage: 1, below: [5, -1], at_least: [10, 1]}
Sword:            {stat: STR, damage: 2, below: [6, -2], at_least: [10, 1]}
Cutlass:          {stat: STR, damage: 3, below: [7, -2], at_least: [11, 2]}
Broadsword:       {stat: STR, damage: 4, below: [8, -4], at_least: [12, 2]}
Bayonet:          {stat: STR, damage: 3, below: [5, -2], at_least: [9, 2]}
Spear:            {stat: STR, damage: 2, below: [5, -1], at_least: [9, 2]}
Halberd:          {stat: STR, damage: 3, below: [6, -2], at_least: [10, 2]}
Pike:             {stat: STR, damage: 3, below: [7, -3], at_least: [10, 2]}
Cudgel:           {stat: STR, damage: 2, below: [5, -1], at_least: [8, 2]}
Body Pistol:      {stat: DEX, damage: 2, below: [8, -3], at_least: [11, 1]}
Automatic Pistol: {stat: DEX, damage: 3, below: [7, -2], at_least: [10, 1]}
Revolver:         {stat: DEX, damage: 3, below: [7, -2], at_least: [9, 1]}
Carbine:          {stat: DEX, damage: 3, below: [5, -1], at_least: [9, 1]}
Rifle:            {stat: DEX, damage: 3, below: [6, -2], at_least: [8, 1]}
Automatic Rifle:  {stat: DEX, damage: 3, below: [7, -2], at_least: [10, 2]}
Shotgun:          {stat: DEX, damage: 4, below: [4, -1], at_least: [9, 1]}
Submachine Gun:   {stat: DEX, damage: 3, below: [6, -2], at_least: [9, 2]}
Laser Carbine:    {stat: DEX, damage: 4, below: [6, -3], at_least: [10, 2]}
Laser Rifle:      {stat: DEX, damage: 5, below: [7, -3], at_least: [11, 2]}
