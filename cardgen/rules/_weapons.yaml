# Book 1 (1981) figures, as public fan sources give them, with our rulings for the two lighter games.
# Damage is dice under classic and roll-under, and Hits under saves.
# Under classic, `below` is [value, DM] for a characteristic under that value, and `from` for one at or over it.
Hands:            {stat: STR, classic: 1, roll-under: 1, saves: 1, below: [6, -2], from: [9, 1], skill: Brawling}
Club:             {stat: STR, classic: 2, roll-under: 1, saves: 1, below: [5, -4], from: [8, 2], skill: Brawling}
Dagger:           {stat: STR, classic: 2, roll-under: 1, saves: 2, below: [4, -2], from: [8, 2]}
Blade:            {stat: STR, classic: 2, roll-under: 1, saves: 2, below: [5, -2], from: [9, 1]}
Foil:             {stat: STR, classic: 1, roll-under: 1, saves: 2, below: [5, -1], from: [10, 1]}
Sword:            {stat: STR, classic: 2, roll-under: 1, saves: 2, below: [6, -2], from: [10, 1]}
Cutlass:          {stat: STR, classic: 3, roll-under: 1, saves: 2, below: [7, -2], from: [11, 2]}
Broadsword:       {stat: STR, classic: 4, roll-under: 1, saves: 2, below: [8, -4], from: [12, 2]}
Bayonet:          {stat: STR, classic: 3, roll-under: 1, saves: 2, below: [5, -2], from: [9, 2]}
Spear:            {stat: STR, classic: 2, roll-under: 1, saves: 2, below: [5, -1], from: [9, 2]}
Halberd:          {stat: STR, classic: 3, roll-under: 1, saves: 2, below: [6, -2], from: [10, 2]}
Pike:             {stat: STR, classic: 3, roll-under: 1, saves: 2, below: [7, -3], from: [10, 2]}
Cudgel:           {stat: STR, classic: 2, roll-under: 1, saves: 2, below: [5, -1], from: [8, 2]}
Body Pistol:      {stat: DEX, classic: 2, roll-under: 2, saves: 3, below: [8, -3], from: [11, 1]}
Automatic Pistol: {stat: DEX, classic: 3, roll-under: 2, saves: 3, below: [7, -2], from: [10, 1]}
Revolver:         {stat: DEX, classic: 3, roll-under: 2, saves: 3, below: [7, -2], from: [9, 1]}
Carbine:          {stat: DEX, classic: 3, roll-under: 2, saves: 4, below: [5, -1], from: [9, 1]}
Rifle:            {stat: DEX, classic: 3, roll-under: 2, saves: 4, below: [6, -2], from: [8, 1]}
Automatic Rifle:  {stat: DEX, classic: 3, roll-under: 2, saves: 4, below: [7, -2], from: [10, 2]}
Shotgun:          {stat: DEX, classic: 4, roll-under: 2, saves: 4, below: [4, -1], from: [9, 1]}
Submachine Gun:   {stat: DEX, classic: 3, roll-under: 2, saves: 3, below: [6, -2], from: [9, 2]}
Laser Carbine:    {stat: DEX, classic: 4, roll-under: 3, saves: 4, below: [6, -3], from: [10, 2]}
Laser Rifle:      {stat: DEX, classic: 5, roll-under: 3, saves: 4, below: [7, -3], from: [11, 2]}
# In no classic table.
Knife:            {stat: STR, roll-under: 1, saves: 2}
Pistol:           {stat: DEX, roll-under: 2, saves: 3}
