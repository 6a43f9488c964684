# Every score, skill, weapon, armour and possession that cardgen knows. The key is the thing, and is the same in every
# language. After it stands its name, or else a mapping of its forms:
#
#   name         as it opens a line
#   in_sentence  where the middle of a sentence is not as language.yaml's rule would have it
#   short        for a score
#   also         other names that people type, which are read and never printed
#
# No name may stand for two things. Vacc Suit and Battle Dress are both a skill and a thing to wear.

scores:
  STR: {name: Strength, short: STR}
  DEX: {name: Dexterity, short: DEX}
  END: {name: Endurance, short: END}
  INT: {name: Intelligence, short: INT, also: [Intellect, Intel]}
  EDU: {name: Education, short: EDU}
  SOC: {name: Social, short: SOC, also: [Social Standing, Social Status, Soc Standing, Soc Status]}
  WIL: {name: Will, short: WIL}
  CHA: {name: Charisma, short: CHA}
skills:
  ATV: ATV
  Acrobatics: Acrobatics
  Acting: Acting
  Admin: {name: Admin, also: [Administration]}
  Advocate: Advocate
  Air/Raft: Air/Raft
  Alchemy: Alchemy
  Animals: Animals
  Appraisal: Appraisal
  Archery: Archery
  Athletics: Athletics
  Battle Dress: Battle Dress
  Beasts: Beasts
  Blade Combat: {name: Blade Combat, also: [Blade Cbt]}
  Bludgeoning Weapons: Bludgeoning Weapons
  Boats: Boats
  Brawling: {name: Brawling, also: [Brawl]}
  Bribery: Bribery
  Broker: Broker
  Building: Building
  Cargo: Cargo
  Carousing: Carousing
  Charms: Charms
  Chemistry: Chemistry
  Climbing: Climbing
  Command: Command
  Comms: Comms
  Computer: {name: Computer, also: [Computers]}
  Cooking: Cooking
  Corporate: Corporate
  Courtesy: Courtesy
  Data Mining: Data Mining
  Deception: Deception
  Delving: Delving
  Demolitions: Demolitions
  Digging: Digging
  Disguise: Disguise
  Drawing: Drawing
  Driving: Driving
  Drones: Drones
  Ecology: Ecology
  Electronics: {name: Electronics, also: [Electronic]}
  Energy Pistol: Energy Pistol
  Energy Rifle: Energy Rifle
  Engineering: {name: Engineering, also: [Engineer]}
  Falconry: Falconry
  Farming: Farming
  Foraging: Foraging
  Forensics: Forensics
  Forgery: Forgery
  Forward Observer: {name: Forward Observer, also: [Fwd Obs, Fwd Obsv, Fwd Observer]}
  Gambling: Gambling
  Genetics: Genetics
  Gossip: Gossip
  Grav Vehicle: Grav Vehicle
  Gravitics: Gravitics
  Gun Combat: {name: Gun Combat, also: [Gun Cbt]}
  Gunnery: Gunnery
  Hacking: Hacking
  Haggling: Haggling
  Healing: Healing
  Heavy Lifting: Heavy Lifting
  Heavy Weapons: Heavy Weapons
  Helicopter: Helicopter
  Heraldry: Heraldry
  Herbs: Herbs
  High Society: High Society
  History: History
  Hovercraft: Hovercraft
  Implants: Implants
  Insight: Insight
  Interrogation: Interrogation
  Interviewing: Interviewing
  Intimidation: Intimidation
  Inventing: Inventing
  Investigation: Investigation
  Jack-of-all-Trades: {name: Jack-of-all-Trades, also: [Jack-o-T, JoT, JoaT, Jack of Trades, Jack-o-Trades]}
  Jet Aircraft: Jet Aircraft
  Languages: Languages
  Large Watercraft: Large Watercraft
  Law: Law
  Leader: {name: Leader, also: [Leadership]}
  Liaison: Liaison
  Life Sciences: Life Sciences
  Lifting: Lifting
  Light Fingers: Light Fingers
  Linguistics: Linguistics
  Locks: Locks
  Machine Minds: Machine Minds
  Mechanical: {name: Mechanical, also: [Mechanic, Mechanics]}
  Medical: {name: Medical, also: [Medic, Medicine]}
  Melee: Melee
  Melee Combat: Melee Combat
  Monsters: Monsters
  Motorboats: Motorboats
  Music: Music
  Natural Weapons: Natural Weapons
  Navigation: {name: Navigation, also: [Nav]}
  Negotiation: Negotiation
  Occult: Occult
  Ocean Ships: Ocean Ships
  Old Lore: Old Lore
  Omens: Omens
  Outdoors: Outdoors
  Performance: Performance
  Performing: Performing
  Persuasion: Persuasion
  Photography: Photography
  Physical Sciences: Physical Sciences
  Piercing Weapons: Piercing Weapons
  Pilot: Pilot
  Piloting: Piloting
  Plants: Plants
  Prayer: Prayer
  Propeller Aircraft: Propeller Aircraft
  Prospecting: Prospecting
  Psychology: Psychology
  Puzzles: Puzzles
  Recon: Recon
  Repair: Repair
  Rescue: Rescue
  Research: Research
  Riding: Riding
  Robotics: Robotics
  Rotor Aircraft: Rotor Aircraft
  Rumours: Rumours
  Running: Running
  Sailing: Sailing
  Sailing Ships: Sailing Ships
  Science: Science
  Searching: Searching
  Security: Security
  Ship's Boat: Ship's Boat
  Signals: Signals
  Slashing Weapons: Slashing Weapons
  Sleight of Hand: Sleight of Hand
  Slug Pistol: Slug Pistol
  Slug Rifle: Slug Rifle
  Small Watercraft: Small Watercraft
  Smithing: Smithing
  Smuggling: Smuggling
  Social Sciences: Social Sciences
  Song: Song
  Sorcery: Sorcery
  Space Sciences: Space Sciences
  Spirits: Spirits
  Stealth: Stealth
  Steward: Steward
  Storytelling: Storytelling
  Street Art: Street Art
  Streetwise: Streetwise
  Submarine: Submarine
  Submersible: Submersible
  Surveillance: Surveillance
  Survival: Survival
  Swimming: Swimming
  Tactics: Tactics
  Tracked Vehicle: Tracked Vehicle
  Tracking: Tracking
  Traps: Traps
  Tunnels: Tunnels
  Turret Weapons: Turret Weapons
  Vacc Suit: {name: Vacc Suit, also: [Vac Suit, Vacc]}
  Vehicle: Vehicle
  Veterinary Medicine: Veterinary Medicine
  Watchfulness: Watchfulness
  Watercraft: Watercraft
  Wayfinding: Wayfinding
  Wheeled Vehicle: Wheeled Vehicle
  Winged Aircraft: Winged Aircraft
  Wrestling: Wrestling
  Zero-G: Zero-G
weapons:
  Hands: {name: Hands, also: [Unarmed, Fists]}
  Club: Club
  Dagger: Dagger
  Blade: Blade
  Foil: Foil
  Sword: Sword
  Cutlass: Cutlass
  Broadsword: Broadsword
  Bayonet: Bayonet
  Spear: Spear
  Halberd: Halberd
  Pike: Pike
  Cudgel: Cudgel
  Body Pistol: Body Pistol
  Automatic Pistol: {name: Automatic Pistol, also: [Auto Pistol]}
  Revolver: Revolver
  Carbine: Carbine
  Rifle: Rifle
  Automatic Rifle: {name: Automatic Rifle, also: [Auto Rifle]}
  Shotgun: Shotgun
  Submachine Gun: {name: Submachine Gun, also: [SMG]}
  Laser Carbine: Laser Carbine
  Laser Rifle: Laser Rifle
  Claws: Claws
  Teeth: Teeth
  Horns: Horns
  Hooves: Hooves
  Stinger: Stinger
  Thrasher: Thrasher
  Knife: Knife
  Pistol: Pistol
  Snub Pistol: Snub Pistol
  Assault Rifle: Assault Rifle
  Accelerator Rifle: Accelerator Rifle
  Advanced Combat Rifle: Advanced Combat Rifle
  Gauss Rifle: Gauss Rifle
  Bow: Bow
  Crossbow: Crossbow
  Laser Pistol: Laser Pistol
  Axe: Axe
  Longsword: Longsword
  Shortsword: Shortsword
  Greatsword: Greatsword
  Rapier: Rapier
  Battleaxe: Battleaxe
  Warhammer: Warhammer
  Quarterstaff: Quarterstaff
  Mace: Mace
  Staff: Staff
  Harpoon: Harpoon
  Longbow: Longbow
  Shortbow: Shortbow
  Sling: Sling
  Baton: Baton
  Fire Axe: Fire Axe
  Monoblade: Monoblade
  Steel Knuckles: Steel Knuckles
  Shock Baton: Shock Baton
armour:
  Jack: Jack
  Mesh: Mesh
  Cloth: Cloth
  Reflec: Reflec
  Ablat: Ablat
  Combat armour: Combat armour
  Spacesuit: Spacesuit
  Flak jacket: Flak jacket
  Ballistic vest: Ballistic vest
  Armoured coat: Armoured coat
  Mesh vest: Mesh vest
  Leather armour: Leather armour
  Mail: Mail
  Mail shirt: Mail shirt
  Chain mail: Chain mail
  Plate armour: Plate armour
  Plate mail: Plate mail
  Full plate: Full plate
  Shield: Shield
  Wooden shield: Wooden shield
  Round shield: Round shield
  Riot shield: Riot shield
  Buckler: Buckler
  Patched spacesuit: Patched spacesuit
  Padded coat: Padded coat
  Hide coat: Hide coat
  Stab vest: Stab vest
  Heavy coat: Heavy coat
  Leather jacket: Leather jacket
  Skin armour: Skin armour
  Padded jacket: Padded jacket
  Gang jacket: Gang jacket
  Fireproof coat: Fireproof coat
  Cloth armour: Cloth armour
  Mesh armour: Mesh armour
  Jack armour: Jack armour
  Ablat armour: Ablat armour
  Reflec armour: Reflec armour
owned:
  Ship: Ship
  Starship: Starship
  Yacht: Yacht
  Boat: Boat
  Car: Car
  Van: Van
  Truck: Truck
  Motorbike: Motorbike
  Cart: Cart
  Wagon: Wagon
  Horse: Horse
  Warhorse: Warhorse
  Pony: Pony
  Mule: Mule
  House: House
  High Passage: High Passage
  Middle Passage: Middle Passage
  Low Passage: Low Passage
  TAS membership: TAS membership
  Scout Ship: Scout Ship
  Free Trader: Free Trader
  Hover trolley: Hover trolley
  Old warhorse: Old warhorse
  Swift pony: Swift pony
  Clever dog: Clever dog
  Ferret: Ferret
  Falcon: Falcon
  Caged finch: Caged finch
  Strongbox: Strongbox
  Old bicycle: Old bicycle
  Old van: Old van
  Taxi: Taxi
  Tow truck: Tow truck
  Muddy pickup truck: Muddy pickup truck
  Hearse: Hearse
  Minibus: Minibus
  Fast van: Fast van
  Electric motorbike: Electric motorbike
  Silent motorboat: Silent motorboat
  Two small drones: Two small drones
  Camera drone: Camera drone
  Trained rat: Trained rat
  Luminous mouse: Luminous mouse
  Brain socket: Brain socket
  Boosted reflexes: Boosted reflexes
  Camera eye: Camera eye
  Telescopic eye: Telescopic eye
  Tool arm: Tool arm
  Steel arms: Steel arms
  Voice implant: Voice implant
  Designer face: Designer face
