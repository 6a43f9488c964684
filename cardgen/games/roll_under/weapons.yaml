# Damage is in dice: 1 for hand weapons, 2 for firearms, and by our ruling 3 for lasers.
Hands:            {stat: STR, damage: 1, skill: Brawling}
Club:             {stat: STR, damage: 1, skill: Brawling}
Dagger:           {stat: STR, damage: 1}
Blade:            {stat: STR, damage: 1}
Foil:             {stat: STR, damage: 1}
Sword:            {stat: STR, damage: 1}
Cutlass:          {stat: STR, damage: 1}
Broadsword:       {stat: STR, damage: 1}
Bayonet:          {stat: STR, damage: 1}
Spear:            {stat: STR, damage: 1}
Halberd:          {stat: STR, damage: 1}
Pike:             {stat: STR, damage: 1}
Cudgel:           {stat: STR, damage: 1}
Body Pistol:      {stat: DEX, damage: 2}
Automatic Pistol: {stat: DEX, damage: 2}
Revolver:         {stat: DEX, damage: 2}
Carbine:          {stat: DEX, damage: 2}
Rifle:            {stat: DEX, damage: 2}
Automatic Rifle:  {stat: DEX, damage: 2}
Shotgun:          {stat: DEX, damage: 2}
Submachine Gun:   {stat: DEX, damage: 2}
Laser Carbine:    {stat: DEX, damage: 3}
Laser Rifle:      {stat: DEX, damage: 3}
Knife:            {stat: STR, damage: 1}
Pistol:           {stat: DEX, damage: 2}
