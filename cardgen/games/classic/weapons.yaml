# Book 1 (1981) figures, as public fan sources give them. Damage is in dice.
# `below` is [value, DM] for a characteristic under that value, and `at_least` for one at or over it.
Hands:            {stat: STR, damage: 1, below: [6, -2], at_least: [9, 1], skill: Brawling, emblem: punch}
Club:             {stat: STR, damage: 2, below: [5, -4], at_least: [8, 2], skill: Brawling, emblem: baseball-bat}
Dagger:           {stat: STR, damage: 2, below: [4, -2], at_least: [8, 2], emblem: plain-dagger}
Blade:            {stat: STR, damage: 2, below: [5, -2], at_least: [9, 1], emblem: gladius}
Foil:             {stat: STR, damage: 1, below: [5, -1], at_least: [10, 1], emblem: fencer}
Sword:            {stat: STR, damage: 2, below: [6, -2], at_least: [10, 1], emblem: broadsword}
Cutlass:          {stat: STR, damage: 3, below: [7, -2], at_least: [11, 2], emblem: crossed-sabres}
Broadsword:       {stat: STR, damage: 4, below: [8, -4], at_least: [12, 2], emblem: two-handed-sword}
Bayonet:          {stat: STR, damage: 3, below: [5, -2], at_least: [9, 2], emblem: bayonet}
Spear:            {stat: STR, damage: 2, below: [5, -1], at_least: [9, 2], emblem: spear-hook}
Halberd:          {stat: STR, damage: 3, below: [6, -2], at_least: [10, 2], emblem: halberd}
Pike:             {stat: STR, damage: 3, below: [7, -3], at_least: [10, 2], emblem: spears}
Cudgel:           {stat: STR, damage: 2, below: [5, -1], at_least: [8, 2], emblem: bo}
Body Pistol:      {stat: DEX, damage: 2, below: [8, -3], at_least: [11, 1], emblem: walther-ppk}
Automatic Pistol: {stat: DEX, damage: 3, below: [7, -2], at_least: [10, 1], emblem: pistol-gun}
Revolver:         {stat: DEX, damage: 3, below: [7, -2], at_least: [9, 1], emblem: luger}
Carbine:          {stat: DEX, damage: 3, below: [5, -1], at_least: [9, 1], emblem: winchester-rifle}
Rifle:            {stat: DEX, damage: 3, below: [6, -2], at_least: [8, 1], emblem: lee-enfield}
Automatic Rifle:  {stat: DEX, damage: 3, below: [7, -2], at_least: [10, 2], emblem: ak47}
Shotgun:          {stat: DEX, damage: 4, below: [4, -1], at_least: [9, 1], emblem: sawed-off-shotgun}
Submachine Gun:   {stat: DEX, damage: 3, below: [6, -2], at_least: [9, 2], emblem: m3-grease-gun}
Laser Carbine:    {stat: DEX, damage: 4, below: [6, -3], at_least: [10, 2], emblem: ray-gun}
Laser Rifle:      {stat: DEX, damage: 5, below: [7, -3], at_least: [11, 2], emblem: laser-blast}
