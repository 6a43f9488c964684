# Prices in credits from Books 1 and 3, as public fan sources give them. Which skill a tool serves is our pairing.
weapons:
  Dagger: 10
  Blade: 50
  Foil: 100
  Sword: 150
  Cutlass: 100
  Broadsword: 300
  Bayonet: 10
  Spear: 10
  Halberd: 75
  Pike: 40
  Cudgel: 10
  Body Pistol: 500
  Automatic Pistol: 200
  Revolver: 150
  Carbine: 200
  Rifle: 200
  Automatic Rifle: 1000
  Shotgun: 150
  Submachine Gun: 500
  Laser Carbine: 2500
  Laser Rifle: 3500

power_packs: {Laser Carbine: {Carbine power pack: 1000}, Laser Rifle: {Rifle power pack: 1500}}

armour: {cloth armour: 250, mesh armour: 150, jack armour: 50, ablat armour: 75, reflec armour: 1500}

# The rest is our own. By service: the weapons bought by those who have none, and what each is likely to wear.
usual_weapons:
  navy: [Automatic Pistol, Revolver, Body Pistol, Foil, Dagger]
  marines: [Revolver, Carbine, Cutlass, Blade, Dagger]
  army: [Carbine, Automatic Pistol, Shotgun, Bayonet, Dagger]
  scouts: [Carbine, Revolver, Shotgun, Blade, Dagger]
  merchants: [Shotgun, Revolver, Automatic Pistol, Cudgel, Dagger]
  other: [Body Pistol, Revolver, Shotgun, Blade, Dagger]
usual_armour:
  navy: {cloth armour: 2, mesh armour: 2, reflec armour: 2, ablat armour: 1, "": 3}
  marines: {cloth armour: 6, mesh armour: 2, ablat armour: 2}
  army: {cloth armour: 6, mesh armour: 3, jack armour: 1}
  scouts: {cloth armour: 2, mesh armour: 3, jack armour: 4, "": 1}
  merchants: {cloth armour: 2, mesh armour: 2, jack armour: 3, "": 3}
  other: {cloth armour: 1, mesh armour: 3, jack armour: 3, "": 3}

tools:
  Medical: {medical kit: 1000}
  Mechanical: {mechanical tool set: 1000}
  Electronics: {electronic tool set: 2000}
  Computer: {hand computer: 1000}
  Vacc Suit: {vacc suit: 10000}
  Forward Observer: {binoculars: 75}
  Navigation: {position finder: 1200, magnetic compass: 10}
  Streetwise: {lock pick set: 10}
