extends: _space_lists
description: Free traders, scouts and veterans among the stars
currency: Cr
careers: true
ages: 24-50
cash: 200-6000
describing_words:
  int: {0: instinctive, 4: practical, 6: sensible, 8: sharp, 10: astute, 12: brilliant, 14: visionary}
  edu: {0: unschooled, 4: ship-taught, 6: schooled, 8: qualified, 10: well read, 12: scholarly, 14: eminent}
  soc: {0: rootless, 4: dockside, 6: citizen, 8: respected, 10: prominent, 11: titled, 13: high noble}

professions:
  Marine:
    emblem: crossed-sabres
    skills: [Rifle, Cutlass, Vacc Suit, Tactics, Demolitions, Leader]
    gear: [Rifle, Flak jacket, Field radio]
    wants: [STR, END, DEX]
    armour: light
    trained: true
  Army trooper:
    emblem: kevlar-vest
    skills: [Automatic Rifle, Recon, ATV, Forward Observer, Survival, Gambling]
    gear: [Flak jacket, Binoculars, Folding spade]
    wants: [DEX, END, STR]
    armour: light
    trained: true
  Naval officer:
    emblem: captain-hat-profile
    skills: [Leader, Navigation, Tactics, Gunnery, Admin, Revolver]
    gear: [Dress uniform, Pocket computer]
    wants: [SOC, EDU, INT]
  Scout:
    emblem: ringed-planet
    skills: [Pilot, Jack-of-all-Trades, Survival, Navigation, Vacc Suit, Carbine]
    gear: [Survey charts, Air tester, Filter mask]
    wants: [END, INT, DEX]
    tough: true
  Free trader:
    emblem: trade
    skills: [Broker, Bribery, Pilot, Admin, Streetwise, Shotgun]
    gear: [Case of samples, Blank cargo forms]
    wants: [INT, SOC, EDU]
  Shuttle pilot:
    emblem: spaceship
    skills: [Ship's Boat, Pilot, Air/Raft, Navigation, Vacc Suit, Carousing]
    gear: [Flight jacket, Headset]
    wants: [DEX, INT, END]
  Ship's engineer:
    emblem: auto-repair
    skills: [Engineering, Mechanical, Electronics, Vacc Suit, Brawling]
    gear: [Tool roll, Hull patches, Hand lamp]
    wants: [EDU, INT, STR]
  Ship's doctor:
    emblem: stethoscope
    skills: [Medical, Science, Admin, Computer, Carousing]
    gear: [Medical kit, Sedatives]
    wants: [EDU, DEX, INT]
  Navigator:
    emblem: compass
    skills: [Navigation, Computer, Pilot, Electronics, Gambling]
    gear: [Star atlas, Pocket computer]
    wants: [INT, EDU, DEX]
  Turret gunner:
    emblem: sentry-gun
    skills: [Gunnery, Electronics, Vacc Suit, Brawling, Automatic Pistol]
    gear: [Range finder, Ear defenders]
    wants: [DEX, END, INT]
    trained: true
  Liner steward:
    emblem: martini
    skills: [Steward, Liaison, Carousing, Streetwise, Medical]
    gear: [White jacket, Master key, Good brandy]
    wants: [SOC, DEX, INT]
  Belt miner:
    emblem: dig-dug
    skills: [Prospecting, Vacc Suit, Demolitions, Ship's Boat, Mechanical]
    gear: [Patched spacesuit, Cutting torch, Map of the asteroid belt]
    wants: [STR, END, DEX]
    tough: true
  Smuggler:
    emblem: domino-mask
    skills: [Streetwise, Bribery, Forgery, Pilot, Body Pistol]
    gear: [False-bottomed case, Three passports]
    wants: [INT, DEX, SOC]
  Bounty hunter:
    emblem: human-target
    skills: [Recon, Streetwise, Revolver, Brawling, Interrogation]
    gear: [Revolver, Mesh vest, Handcuffs]
    wants: [END, DEX, INT]
    armour: light
    trained: true
  Field scientist:
    emblem: microscope
    skills: [Science, Computer, Survival, Electronics, Medical]
    gear: [Sample jars, Pocket microscope]
    wants: [EDU, INT, END]
  Envoy:
    emblem: shaking-hands
    skills: [Liaison, Admin, Carousing, Leader, Foil]
    gear: [Letter of introduction, Phrase book]
    wants: [SOC, EDU, INT]
  Card sharp:
    emblem: poker-hand
    skills: [Gambling, Carousing, Streetwise, Forgery, Body Pistol]
    gear: [Marked deck, One fine suit]
    wants: [DEX, INT, SOC]
  Salvage diver:
    emblem: astronaut-helmet
    skills: [Vacc Suit, Mechanical, Electronics, Engineering, Demolitions]
    gear: [Spacesuit, Pry bar, Long safety line]
    wants: [DEX, END, STR]
    tough: true
  Colony rancher:
    emblem: western-hat
    skills: [Survival, Rifle, ATV, Mechanical, Medical]
    gear: [Dust coat, Coil of rope, Water bottle]
    wants: [END, STR, DEX]
    tough: true
  Port inspector:
    emblem: stamper
    skills: [Admin, Interrogation, Streetwise, Computer, Automatic Pistol]
    gear: [Badge, Rubber stamp, Pocket X-ray]
    wants: [INT, EDU, SOC]
  Cargo handler:
    emblem: cargo-crate
    skills: [Cargo, Brawling, Mechanical, Streetwise, Vacc Suit]
    gear: [Cargo straps, Hover trolley, Work gloves]
    wants: [STR, END, DEX]
    tough: true
  Bodyguard:
    emblem: shield
    skills: [Brawling, Automatic Pistol, Recon, Tactics, Medical, Air/Raft]
    gear: [Automatic Pistol, Armoured coat, Earpiece]
    wants: [STR, DEX, END]
    armour: light
    trained: true
  Rescue worker:
    emblem: life-buoy
    skills: [Rescue, Vacc Suit, Medical, Ship's Boat, Mechanical]
    gear: [Bolt cutters, Spare air bottle, Fire blanket]
    wants: [STR, END, EDU]
    tough: true
  Reformed pirate:
    emblem: pirate-hook
    skills: [Cutlass, Vacc Suit, Gunnery, Streetwise, Carousing, Shotgun]
    gear: [Cutlass, Magnetic boots, Framed pardon]
    wants: [STR, DEX, END]
    trained: true
  Rocket racer:
    emblem: rocket
    skills: [Pilot, Grav Vehicle, Engineering, Gambling, Carousing]
    gear: [Scorched helmet, Stopwatch]
    wants: [DEX, END, SOC]
  Terraformer:
    emblem: sprout
    skills: [Ecology, ATV, Survival, Demolitions, Mechanical]
    gear: [Seed case, Soil tester, Rain gauge]
    wants: [END, EDU, STR]
    tough: true
  Mail courier:
    emblem: envelope
    skills: [Navigation, Pilot, Survival, Streetwise, Admin, Revolver]
    gear: [Locked mailbag, Queue-jumping pass]
    wants: [END, DEX, INT]
  Wildlife ranger:
    emblem: dinosaur-rex
    skills: [Animals, Recon, Survival, Rifle, Air/Raft, Medical]
    gear: [Rifle, Folding net, Bag of bait]
    wants: [END, DEX, INT]
    tough: true
  Robot mechanic:
    emblem: vintage-robot
    skills: [Robotics, Electronics, Computer, Mechanical, Jack-of-all-Trades]
    gear: [Pocket drone, Soldering iron, Spare robot hand]
    wants: [INT, DEX, EDU]
  Codebreaker:
    emblem: radar-dish
    skills: [Computer, Signals, Electronics, Languages, Forgery]
    gear: [Pocket computer, Folding aerial]
    wants: [INT, EDU, DEX]
  Archaeologist:
    emblem: ancient-ruins
    skills: [History, Languages, Prospecting, Survival, Vacc Suit]
    gear: [Trowel, Metal detector, Dig permit]
    wants: [EDU, END, INT]
  Alien interpreter:
    emblem: alien-stare
    skills: [Languages, Liaison, Science, Signals, History]
    gear: [Voice recorder, Picture cards, Box of small gifts]
    wants: [EDU, INT, SOC]
  Frontier lawyer:
    emblem: scales
    skills: [Law, Admin, Interrogation, Broker, Bribery]
    gear: [Thick law book, Blank contracts]
    wants: [EDU, SOC, INT]
  Wandering noble:
    emblem: queen-crown
    skills: [Carousing, Leader, Foil, Liaison, Gambling, History]
    gear: [Foil, Signet ring, Chequebook]
    wants: [SOC, EDU, DEX]
  Touring singer:
    emblem: microphone
    skills: [Performance, Carousing, Liaison, Streetwise, Electronics]
    gear: [Pocket amplifier, Glittering coat]
    wants: [SOC, DEX, END]
  News reporter:
    emblem: video-camera
    skills: [Interrogation, Liaison, Streetwise, Recon, Computer]
    gear: [Press pass, Hovering camera]
    wants: [SOC, INT, EDU]

skills:
  Admin: get forms and officials moving
  Air/Raft: fly an open anti-gravity car
  Animals: track and calm alien beasts
  ATV: drive over any ground
  Automatic Pistol: shoot a fast handgun
  Automatic Rifle: fire a rifle in bursts
  Bayonet: fight with a fixed blade
  Blade: fight with a long knife
  Body Pistol: shoot a tiny, hidden gun
  Brawling: fight with fists or a club
  Bribery: know who has a price
  Broadsword: swing a two-handed sword
  Broker: buy low and sell high
  Carbine: shoot a short, light rifle
  Cargo: lift, stow and hide any load
  Carousing: make friends over drinks
  Computer: program, search and break in
  Cudgel: fight with a staff
  Cutlass: fight with a boarding sword
  Dagger: fight with a small knife
  Demolitions: set and defuse charges
  Ecology: make barren ground grow
  Electronics: wire, mend and trick circuits
  Engineering: run and mend ship drives
  Foil: duel with a light sword
  Forgery: fake papers, and spot fakes
  Forward Observer: call fire from afar
  Gambling: win at cards; spot a cheat
  Grav Vehicle: fly anti-gravity craft
  Gunnery: fire a ship's weapons
  Halberd: fight with a pole axe
  Helicopter: fly rotor craft
  History: read ruins and date relics
  Hovercraft: skim over swamp and sea
  Interrogation: get the truth out
  Jack-of-all-Trades: have a go at anything
  Jet Aircraft: fly fast planes
  Languages: talk with almost anything
  Large Watercraft: captain a ship at sea
  Laser Carbine: shoot a light beam gun
  Laser Rifle: shoot a heavy beam gun
  Law: argue a case; find a loophole
  Leader: get people to follow you
  Liaison: smooth things between peoples
  Mechanical: fix what has moving parts
  Medical: treat wounds and sickness
  Navigation: plot a course to any star
  Performance: hold a crowd spellbound
  Pike: fight with a very long spear
  Pilot: take a starship's helm
  Propeller Aircraft: fly small planes
  Prospecting: find what is worth digging
  Recon: see without being seen
  Rescue: get people out alive
  Revolver: shoot a six-shot handgun
  Rifle: shoot well at long range
  Robotics: build, mend and command robots
  Science: work out the unknown
  Ship's Boat: fly shuttles and launches
  Shotgun: shoot hard at short range
  Signals: trace, jam and decode messages
  Small Watercraft: handle a boat
  Spear: fight at a pole's length
  Steward: cook, serve and soothe
  Streetwise: find what the law forbids
  Submachine Gun: spray bullets up close
  Submersible: steer under the sea
  Survival: live off a strange land
  Sword: fight with a long blade
  Tactics: plan a fight and win it
  Tracked Vehicle: drive tanks and crawlers
  Vacc Suit: live and work in a spacesuit
  Wheeled Vehicle: drive cars and trucks

questions:
  honours:
    answers:
      - Every distress call
      - The old Emperor
      - Free ports and free trade
      - The ancestors, in a small jar
      - A signed contract
      - Home rule for the Belt
      - The Lady of Safe Landings
      - Finding out
      - Leaving nobody behind
      - The dockers' union
      - Luck, who must be tipped
      - The rights of machines

foes:
  Dock thug: {skills: [Club, Brawling, Streetwise], gear: [Stolen pass, Bag of spare bolts], wants: [STR, END]}
  Company guard: {skills: [Carbine, Recon, Admin], gear: [Flak jacket, Door pass], wants: [DEX, END], armour: light, trained: true}
  Boarding raider: {skills: [Cutlass, Vacc Suit, Demolitions], gear: [Vacc suit, Cutting torch], wants: [STR, DEX], armour: light, trained: true}
  Hired sniper: {skills: [Laser Rifle, Recon, Survival], gear: [Reflec, Spotting scope], wants: [DEX, INT], armour: light, trained: true}
  Shock trooper: {skills: [Automatic Rifle, Tactics, Vacc Suit], gear: [Combat armour, Helmet radio], wants: [DEX, STR], armour: full, trained: true}
  Debt collector: {skills: [Cudgel, Interrogation, Streetwise], gear: [Mesh vest, List of debtors], wants: [STR, INT], armour: light}
  Syndicate boss: {skills: [Automatic Pistol, Leader, Bribery], gear: [Armoured coat, Roll of banknotes], wants: [DEX, SOC], armour: light}
  Claim jumper: {skills: [Shotgun, Prospecting, ATV], gear: [Forged deed, Marker beacons], wants: [DEX, END]}
  Saboteur: {skills: [Dagger, Demolitions, Electronics], gear: [Borrowed overalls, Wire cutters], wants: [STR, EDU]}
  Undercover agent: {skills: [Body Pistol, Forgery, Signals], gear: [False papers, Listening bug], wants: [DEX, INT]}
  Mutineer: {skills: [Blade, Engineering, Leader], gear: [Captain's keys], wants: [STR, END]}
  Hijacker: {skills: [Revolver, Pilot, Computer], gear: [One-way ticket, Signal jammer], wants: [DEX, EDU]}

patrons:
  Shipping agent: {skills: [Broker, Cargo, Admin], gear: [Sheaf of cargo lists, Two telephones], wants: [INT, SOC]}
  Colony governor: {skills: [Leader, Admin, Ecology], gear: [Seal of office, Muddy boots], wants: [SOC, EDU]}
  Insurance assessor: {skills: [Law, Interrogation, Mechanical], gear: [Claim forms, Pocket camera], wants: [INT, EDU]}
  Museum curator: {skills: [History, Languages, Forgery], gear: [Padded case, Cotton gloves], wants: [EDU, SOC]}
  Union organiser: {skills: [Leader, Cargo, Law], gear: [Loudhailer, Strike fund tin], wants: [END, SOC]}
  Exiled minister: {skills: [Liaison, History, Bribery], gear: [Faded sash, Draft memoirs], wants: [SOC, INT]}
  Starport bar owner: {skills: [Carousing, Steward, Streetwise], gear: [Book of unpaid tabs], wants: [INT, END]}
  Mining magnate: {skills: [Prospecting, Broker, Leader], gear: [Ore sample, Platinum credit chip], wants: [SOC, END]}
  Nervous inventor: {skills: [Science, Robotics, Electronics], gear: [Humming prototype, Burnt notes], wants: [INT, EDU]}
  Relief coordinator: {skills: [Medical, Rescue, Admin], gear: [Vaccine cooler, Ration cards], wants: [EDU, END]}
  Traffic controller: {skills: [Signals, Navigation, Computer], gear: [Headset, Unedited flight log], wants: [INT, DEX]}
  Scrapyard dealer: {skills: [Mechanical, Broker, Engineering], gear: [Ring of ship keys, Welding goggles], wants: [INT, STR]}

owns:
  High Passage: a first-class starship ticket
  Middle Passage: a standard starship ticket
  Low Passage: a risky ticket to travel frozen
  TAS membership: a place in a travellers' club
  Scout Ship: a small starship, yours to fly
  Free Trader: a small cargo starship
  Hover trolley:
