# Damage is in Hits. Where each weapon falls on the scale of 1 to 4 is our ruling.
Hands:            {stat: STR, damage: 1, skill: Brawling}
Club:             {stat: STR, damage: 1, skill: Brawling}
Dagger:           {stat: STR, damage: 2}
Blade:            {stat: STR, damage: 2}
Foil:             {stat: STR, damage: 2}
Sword:            {stat: STR, damage: 2}
Cutlass:          {stat: STR, damage: 2}
Broadsword:       {stat: STR, damage: 2}
Bayonet:          {stat: STR, damage: 2}
Spear:            {stat: STR, damage: 2}
Halberd:          {stat: STR, damage: 2}
Pike:             {stat: STR, damage: 2}
Cudgel:           {stat: STR, damage: 2}
Body Pistol:      {stat: DEX, damage: 3}
Automatic Pistol: {stat: DEX, damage: 3}
Revolver:         {stat: DEX, damage: 3}
Carbine:          {stat: DEX, damage: 4}
Rifle:            {stat: DEX, damage: 4}
Automatic Rifle:  {stat: DEX, damage: 4}
Shotgun:          {stat: DEX, damage: 4}
Submachine Gun:   {stat: DEX, damage: 3}
Laser Carbine:    {stat: DEX, damage: 4}
Laser Rifle:      {stat: DEX, damage: 4}
Knife:            {stat: STR, damage: 2}
Pistol:           {stat: DEX, damage: 3}
