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

power_packs: {Laser Carbine: 1000, Laser Rifle: 1500}

armour: {Cloth armour: 250, Mesh armour: 150, Jack armour: 50, Ablat armour: 75, Reflec armour: 1500}

# The rest is our own. By service: the weapons bought by those who have none, and what each is likely to wear.
usual_weapons:
  Navy: [Automatic Pistol, Revolver, Body Pistol, Foil, Dagger]
  Marines: [Revolver, Carbine, Cutlass, Blade, Dagger]
  Army: [Carbine, Automatic Pistol, Shotgun, Bayonet, Dagger]
  Scouts: [Carbine, Revolver, Shotgun, Blade, Dagger]
  Merchants: [Shotgun, Revolver, Automatic Pistol, Cudgel, Dagger]
  Other: [Body Pistol, Revolver, Shotgun, Blade, Dagger]
usual_armour:
  Navy: {Cloth armour: 2, Mesh armour: 2, Reflec armour: 2, Ablat armour: 1, "": 3}
  Marines: {Cloth armour: 6, Mesh armour: 2, Ablat armour: 2}
  Army: {Cloth armour: 6, Mesh armour: 3, Jack armour: 1}
  Scouts: {Cloth armour: 2, Mesh armour: 3, Jack armour: 4, "": 1}
  Merchants: {Cloth armour: 2, Mesh armour: 2, Jack armour: 3, "": 3}
  Other: {Cloth armour: 1, Mesh armour: 3, Jack armour: 3, "": 3}

tools:
  Medical: {Medical kit: 1000}
  Mechanical: {Mechanical tool set: 1000}
  Electronics: {Electronic tool set: 2000}
  Computer: {Hand computer: 1000}
  Vacc Suit: {Vacc suit: 10000}
  Forward Observer: {Binoculars: 75}
  Navigation: {Position finder: 1200, Magnetic compass: 10}
  Streetwise: {Lock pick set: 10}
