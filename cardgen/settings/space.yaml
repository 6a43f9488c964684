extends: _earth
description: Free traders, scouts and veterans among the stars
currency: Cr
careers: true
ages: 24-50
cash: 200-6000
titles: {11: [Sir, Dame], 12: [Baron, Baroness], 13: [Marquis, Marchioness], 14: [Count, Countess], 15: [Duke, Duchess]}

professions:
  Marine:
    skills: [Rifle, Cutlass, Vacc Suit, Tactics, Brawling, Demolitions, Recon, Medical, Leader]
    gear: [Rifle, Flak jacket, Field radio]
    wants: [END, STR, DEX]
    armour: light
    trained: true
  Army trooper:
    skills: [Automatic Rifle, Recon, ATV, Forward Observer, Survival, Gambling]
    gear: [Flak jacket, Binoculars, Folding spade]
    wants: [DEX, END, STR]
    armour: light
    trained: true
  Naval officer:
    skills: [Leader, Navigation, Tactics, Gunnery, Admin, Revolver]
    gear: [Dress uniform, Pocket computer]
    wants: [SOC, EDU, INT]
  Scout:
    skills: [Pilot, Jack-of-all-Trades, Survival, Navigation, Vacc Suit, Carbine]
    gear: [Survey charts, Air tester, Filter mask]
    wants: [END, INT, DEX]
    tough: true
  Free trader:
    skills: [Broker, Bribery, Pilot, Admin, Streetwise, Shotgun]
    gear: [Sample case, Blank cargo forms]
    wants: [INT, SOC, EDU]
  Shuttle pilot:
    skills: [Ship's Boat, Pilot, Air/Raft, Navigation, Vacc Suit, Carousing]
    gear: [Flight jacket, Headset]
    wants: [DEX, INT, END]
  Ship's engineer:
    skills: [Engineering, Mechanical, Electronics, Vacc Suit, Brawling]
    gear: [Tool roll, Hull patches, Hand lamp]
    wants: [EDU, INT, STR]
  Ship's doctor:
    skills: [Medical, Science, Admin, Computer, Carousing]
    gear: [Medical kit, Sedatives]
    wants: [EDU, DEX, INT]
  Navigator:
    skills: [Navigation, Computer, Pilot, Electronics, Gambling]
    gear: [Star atlas, Pocket computer]
    wants: [INT, EDU, DEX]
  Turret gunner:
    skills: [Gunnery, Electronics, Vacc Suit, Brawling, Automatic Pistol]
    gear: [Range finder, Ear defenders]
    wants: [DEX, END, INT]
    trained: true
  Liner steward:
    skills: [Steward, Liaison, Carousing, Streetwise, Medical]
    gear: [White jacket, Master key, Good brandy]
    wants: [SOC, DEX, INT]
  Belt miner:
    skills: [Prospecting, Vacc Suit, Demolitions, Ship's Boat, Mechanical]
    gear: [Patched vacc suit, Cutting torch]
    wants: [END, STR, DEX]
    tough: true
  Smuggler:
    skills: [Streetwise, Bribery, Forgery, Pilot, Body Pistol]
    gear: [False-bottomed case, Three passports]
    wants: [INT, DEX, SOC]
  Bounty hunter:
    skills: [Recon, Streetwise, Revolver, Brawling, Interrogation]
    gear: [Revolver, Mesh vest, Handcuffs]
    wants: [DEX, END, INT]
    armour: light
    trained: true
  Field scientist:
    skills: [Science, Computer, Survival, Electronics, Medical]
    gear: [Sample jars, Hand scanner]
    wants: [EDU, INT, END]
  Envoy:
    skills: [Liaison, Admin, Carousing, Leader, Foil]
    gear: [Sealed credentials, Translator]
    wants: [SOC, EDU, INT]
  Card sharp:
    skills: [Gambling, Carousing, Streetwise, Forgery, Body Pistol]
    gear: [Marked deck, One fine suit]
    wants: [INT, DEX, SOC]
  Salvage diver:
    skills: [Vacc Suit, Mechanical, Electronics, Engineering, Demolitions]
    gear: [Vacc suit, Pry bar, Long tether]
    wants: [DEX, END, STR]
    tough: true
  Colony rancher:
    skills: [Survival, Rifle, ATV, Mechanical, Medical]
    gear: [Dust coat, Coil of rope, Water still]
    wants: [END, STR, DEX]
    tough: true
  Port inspector:
    skills: [Admin, Interrogation, Streetwise, Computer, Automatic Pistol]
    gear: [Badge, Cargo seals, Hand scanner]
    wants: [INT, EDU, SOC]

skills:
  Admin: Get forms and officials moving.
  Air/Raft: Fly an open anti-gravity car.
  ATV: Drive over any ground.
  Automatic Pistol: Shoot a fast handgun.
  Automatic Rifle: Fire a rifle in bursts.
  Bayonet: Fight with a fixed blade.
  Blade: Fight with a long knife.
  Body Pistol: Shoot a tiny, hidden gun.
  Brawling: Fight with fists or a club.
  Bribery: Know who has a price.
  Broadsword: Swing a two-handed sword.
  Broker: Buy low and sell high.
  Carbine: Shoot a short, light rifle.
  Carousing: Make friends over drinks.
  Computer: Program, search and break in.
  Cudgel: Fight with a staff.
  Cutlass: Fight with a boarding sword.
  Dagger: Fight with a small knife.
  Demolitions: Set and defuse charges.
  Electronics: Wire, mend and trick circuits.
  Engineering: Run and mend ship drives.
  Foil: Duel with a light sword.
  Forgery: Fake papers, and spot fakes.
  Forward Observer: Call fire from afar.
  Gambling: Win at cards; spot a cheat.
  Grav Vehicle: Fly anti-gravity craft.
  Gunnery: Fire a ship's weapons.
  Halberd: Fight with a pole axe.
  Helicopter: Fly rotor craft.
  Hovercraft: Skim over swamp and sea.
  Interrogation: Get the truth out.
  Jack-of-all-Trades: Have a go at anything.
  Jet Aircraft: Fly fast planes.
  Large Watercraft: Captain a ship at sea.
  Laser Carbine: Shoot a light beam gun.
  Laser Rifle: Shoot a heavy beam gun.
  Leader: Get people to follow you.
  Liaison: Smooth things between peoples.
  Mechanical: Fix what has moving parts.
  Medical: Treat wounds and sickness.
  Navigation: Plot a course to any star.
  Pike: Fight with a very long spear.
  Pilot: Take a starship’s helm.
  Propeller Aircraft: Fly small planes.
  Prospecting: Find what is worth digging.
  Recon: See without being seen.
  Revolver: Shoot a six-shot handgun.
  Rifle: Shoot well at long range.
  Science: Work out the unknown.
  Ship's Boat: Fly shuttles and launches.
  Shotgun: Shoot hard at short range.
  Small Watercraft: Handle a boat.
  Spear: Fight at a pole's length.
  Steward: Cook, serve and soothe.
  Streetwise: Find what the law forbids.
  Submachine Gun: Spray bullets up close.
  Submersible: Steer under the sea.
  Survival: Live off a strange land.
  Sword: Fight with a long blade.
  Tactics: Plan a fight and win it.
  Tracked Vehicle: Drive tanks and crawlers.
  Vacc Suit: Live and work in a spacesuit.
  Wheeled Vehicle: Drive cars and trucks.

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

epithets: >
  Disgraced, Retired, Wanted, Penniless, Homesick, Self-taught, Runaway, Decorated, Blacklisted, Stranded,
  Frontier, Once-famous, Unlucky, Hard-bitten

keepsakes:
  - Jar of home soil
  - Harmonica
  - Half a star chart
  - Real coffee beans
  - Unmarked key card
  - Child's drawing
  - Lucky wrench
  - Alien coin
  - Paper novel
  - Potted fern
  - Magnetic chess set
  - Somebody's medal
  - Hip flask
  - Hull tape
  - Pawn ticket
  - Signal flare
  - Brass compass
  - Clockwork beetle

hooks:
  - Your old ship was sold for scrap. Last week you saw it in port.
  - You owe a crime boss one favour, and the message has just arrived.
  - Your sister's survey team is a year overdue. Ask after her everywhere.
  - You carry a sealed letter for someone who died before you were born.
  - The records say you are dead. Find out who is drawing your pay.
  - You have never seen an ocean, and mean to before this job is done.
  - Someone at this table saved your life. Choose who; they have forgotten.
  - You want a ship of your own. Ask the price of every one you see.
  - You slept eleven years in a cold berth. Find whoever mislaid you.
  - You swore never again to leave a crewmate behind.
  - A duke's heir looks just like you. This is sometimes useful.
  - You know the way to a wreck full of iridium, and need a crew to trust.
  - Your home colony needs a new water plant. Every spare credit goes there.
  - You heard a voice on an empty channel. It knew your name.
  - You took the blame for your captain, who is now an admiral. Collect.
  - You are writing a guide to starport bars. Research is never finished.
  - A robot you once freed still sends you warnings. One came today.
  - You cannot pass a distress call, even one that is plainly a trap.
  - You won a moon at cards. You would like to find out where it is.
  - Your mother thinks you command a liner. She is coming to visit.
  - You saw what really happened at Port Sorrow. Find someone who will listen.
  - You smuggled one egg through customs. It has begun to tick.
  - A rival from training beats you to everything. Not this time.
  - You promised a dying pilot to take her ashes to a blue sun.
  - You hate jump space, and talk the whole way through it.
  - You have a map tattooed on your back and no memory of getting it.
  - Your family's cargo was seized on a lie. Get the proof.
  - You are banned from three starports. Try not to make it four.
  - You once beat a pirate queen at chess. She wants a rematch.
  - Pick someone here. You promised their father to keep them alive.
  - You need one great discovery to put your name on.
  - You signed two contracts for the same month. Keep both bosses happy.
  - A child stowed away in your luggage once, and still writes for advice.
  - You never lie, but you are very good at changing the subject.
  - Your new heart is leased. The next payment falls due in nine days.
  - You sold a fake relic to a museum. It has turned out to be real.
  - You are the last speaker of your world's language. Teach someone a word.
  - You left a fortune in a locker, on a station now under quarantine.
  - You trust machines more than people, and thank every door.
  - Someone pays your bar bill in every port. Find out who, and why.
  - You deserted on the eve of a massacre. One day you will testify.
  - You collect a pebble from each world. Get one here, whatever it takes.
  - A fortune teller named the world where you will die. It is the next stop.
  - Your partner left with the ship and the cat. You want the cat.
  - You were raised on a liner and find open sky alarming.
  - You hold one share in a megacorporation, and mean to be heard.
  - You opened the wrong crate once. Its owners are still looking for you.
  - You want to be captain. Give an order now and then, and see who obeys.
  - An alien trader adopted you as kin. The duties are still unclear.
  - You bet a year's pay that you would reach the frontier by new year.
  - You carry seeds from a dead world, and seek somewhere to plant them.
  - Your teacher vanished after sending you six numbers.
  - You failed the academy by one mark. Prove them wrong, loudly.
  - You were a hero in a war that your side has agreed to forget.
  - This is your last job before you retire. So were the last three.
  - You can sleep only near a running engine, and notice when one falters.
  - You are travelling on a dead friend's ticket, and finishing her errands.
  - You know that the mail ships are being robbed, and who looks away.
  - A reporter made you famous for something you did not do. Live up to it.
  - You spent forty days in a lifeboat. You always know where the exits are.
  - Your brother joined the pirates. Bring him home before the Navy finds him.
  - You cannot resist a locked door or a button marked Do Not Press.
