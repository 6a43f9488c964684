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

armour: {Cloth armour: 250, Mesh armour: 150, Jack armour: 50}  # the best first

tools:
  Medical: {Medical kit: 1000}
  Mechanical: {Mechanical tool set: 1000}
  Electronics: {Electronic tool set: 2000}
  Computer: {Hand computer: 1000}
  Vacc Suit: {Vacc suit: 10000}
  Forward Observer: {Binoculars: 75}
  Navigation: {Inertial locator: 1200, Magnetic compass: 10}
  Streetwise: {Lock pick set: 10}
