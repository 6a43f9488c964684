extends: _earth
description: Hackers, fixers and hired muscle under the towers
currency: ¥
levels: plus
ages: 22-46
cash: 100-4000
labels: {upp: Profile, soc: Status}

weapons:
  Knife: {like: Dagger}
  Pistol: {like: Automatic Pistol}
  Monoblade: {like: Cutlass}
  Shock Baton: {like: Club}

professions:
  Net diver:
    skills: [Hacking, Electronics, Data Mining, Security, Streetwise]
    gear: [Custom deck, Skull jack, Stimulants]
    wants: [INT, EDU, DEX]
  Blade for hire:
    skills: [Monoblade, Athletics, Intimidation, Submachine Gun, Stealth]
    gear: [Monoblade, Armoured coat, Wired reflexes]
    wants: [DEX, STR, END]
    armour: light
    trained: true
  Fixer:
    skills: [Negotiation, Streetwise, Corporate, Forgery, Pistol]
    gear: [Six phones, Book of favours]
    wants: [SOC, INT, EDU]
  Street surgeon:
    skills: [Medicine, Implants, Chemistry, Streetwise, Knife]
    gear: [Surgical kit, Cooler of spare parts]
    wants: [EDU, DEX, INT]
  Drone wrangler:
    skills: [Drones, Electronics, Repair, Surveillance, Driving]
    gear: [Two small drones, Control visor]
    wants: [INT, DEX, EDU]
  Rooftop courier:
    skills: [Athletics, Stealth, Streetwise, Driving, Brawling]
    gear: [Locked satchel, Grip gloves, Zip line]
    wants: [END, DEX, STR]
  Corporate defector:
    skills: [Corporate, Negotiation, Data Mining, Deception, Body Pistol]
    gear: [Expensive suit, Expired tower pass]
    wants: [SOC, EDU, INT]
  Pirate journalist:
    skills: [Investigation, Surveillance, Performance, Data Mining, Deception]
    gear: [Camera eye, Pocket transmitter]
    wants: [INT, SOC, EDU]
  Bodyguard:
    skills: [Pistol, Brawling, Surveillance, Driving, Medicine]
    gear: [Pistol, Skin armour, Mirror shades]
    wants: [END, DEX, STR]
    armour: light
    trained: true
  Getaway driver:
    skills: [Driving, Repair, Streetwise, Shotgun, Electronics]
    gear: [Tuned van, Spare plates]
    wants: [DEX, INT, END]
  Scrap tinker:
    skills: [Repair, Electronics, Implants, Demolitions, Negotiation]
    gear: [Tool arm, Bag of salvage]
    wants: [INT, DEX, END]
  Club singer:
    skills: [Performance, Deception, Streetwise, Negotiation, Knife]
    gear: [Voice implant, Light-up jacket]
    wants: [SOC, DEX, INT]
  Precinct detective:
    skills: [Investigation, Revolver, Intimidation, Streetwise, Surveillance]
    gear: [Revolver, Badge, Wet raincoat]
    wants: [INT, END, DEX]
    trained: true
  Identity forger:
    skills: [Forgery, Hacking, Deception, Corporate, Data Mining]
    gear: [Blank ID chips, Fingerprint printer]
    wants: [INT, DEX, EDU]
  Cage fighter:
    skills: [Brawling, Intimidation, Athletics, Performance, Implants]
    gear: [Steel knuckles, Pain blockers]
    wants: [STR, END, DEX]
    tough: true
    trained: true
  Tower burglar:
    skills: [Security, Stealth, Athletics, Electronics, Deception]
    gear: [Chameleon suit, Glass cutter]
    wants: [DEX, INT, END]
  Kitchen chemist:
    skills: [Chemistry, Demolitions, Medicine, Streetwise, Negotiation]
    gear: [Gas mask, Smoke bombs, Sleep patches]
    wants: [EDU, INT, END]
  Union organiser:
    skills: [Leadership, Negotiation, Streetwise, Brawling, Corporate]
    gear: [Loudhailer, Bolt cutters]
    wants: [SOC, END, INT]
    tough: true
  Contract soldier:
    skills: [Automatic Rifle, Demolitions, Leadership, Drones, Athletics]
    gear: [Automatic rifle, Combat armour, Night optics]
    wants: [END, DEX, STR]
    armour: full
    trained: true

skills:
  Athletics: Run, climb and jump the gap.
  Automatic Rifle: Fire a rifle in bursts.
  Body Pistol: Shoot a tiny, hidden gun.
  Brawling: Fight with fists or a club.
  Chemistry: Cook cures, fumes and acids.
  Corporate: Speak the towers' language.
  Data Mining: Find anyone's trail.
  Deception: Lie with a straight face.
  Demolitions: Set and defuse charges.
  Driving: Chase, tail and get away.
  Drones: Fly them, or steal them.
  Electronics: Wire, mend and trick circuits.
  Forgery: Make a new person on paper.
  Hacking: Break into systems.
  Implants: Fit, tune and jam hardware.
  Intimidation: Win without a fight.
  Investigation: See what does not fit.
  Knife: Fight close and quick.
  Leadership: Get people to follow you.
  Medicine: Patch up flesh.
  Monoblade: Cut through nearly anything.
  Negotiation: Close the deal.
  Performance: Hold a crowd.
  Pistol: Shoot a handgun.
  Repair: Fix what has moving parts.
  Revolver: Shoot a six-shot handgun.
  Security: Beat locks and alarms.
  Shotgun: Shoot hard at short range.
  Stealth: Slip past eyes and cameras.
  Streetwise: Know who sells what.
  Submachine Gun: Spray bullets up close.
  Surveillance: Watch, and spot watchers.

questions:
  honours:
    ask: What would you never sell out?
    label: Stands for
    answers:
      - The block where you were born
      - Free information
      - A deal, once made
      - The last public library
      - Clean water for all
      - The ghost in the network
      - Your crew, right or wrong
      - The right to repair
      - The general strike, one day
      - Style
      - Staying mostly human
      - The shrine on level nine

epithets: >
  Disgraced, Burnt-out, Wanted, Indebted, Unregistered, Blacklisted, Rebuilt, Undercity, Idealistic, Once-famous,
  Unlucky, Sleepless, Cut-price, Vat-grown

keepsakes:
  - One real orange
  - Paper photograph
  - Dead friend's chip
  - Wind-up watch
  - Spray paint
  - Robot goldfish
  - Noodle coupons
  - Vinyl record
  - Brass door key
  - Tomato seeds
  - Signal jammer
  - Glowing umbrella
  - Plastic saint
  - Spare eye
  - Arcade token
  - Paper crane
  - Burner phone
  - Fountain pen

hooks:
  - Your eyes are leased, and the adverts begin if you miss a payment.
  - You sold a year of your memory. Now you need to know what was in it.
  - Your block will be demolished on Friday unless someone loses a file.
  - A copy of you works for the other side, and is doing better.
  - Someone at this table saved your life. Choose who; they have forgotten.
  - There is a locked file in your head. It has started counting down.
  - Your sister signed a lifetime contract. Buy it, or burn it.
  - A vending machine has fallen in love with you, and hears things.
  - You are legally dead, which is cheap but lonely. Get your name back.
  - You want to see real stars. The ticket costs one big job.
  - Your second-hand arm knows a door code that you do not.
  - You sold out your last crew. One of them has just been released.
  - You feed forty people on your stairwell. Take anything edible.
  - Pick someone here. You were paid to watch them, and have come to like them.
  - Your dead partner's account is still posting, and the news is fresh.
  - You own the city's last live cat. Collectors are circling.
  - You never kill. Find the other way, and make the others wait for it.
  - A chief executive has your face. One of you is the original.
  - You wrote the code that ruined your district. Nobody knows yet.
  - You owe three gangs the same money. Keep them from meeting.
  - Your mother thinks you work in insurance. She calls at the worst times.
  - An escaped program lives in your phone. You promised it the sea.
  - You want your name on every wall in the city. Leave your mark on each job.
  - The recall notice for your spine came this morning.
  - You saw who cut the power on the night of the flood.
  - You trust nothing with a battery, and carry paper copies.
  - A child hired you with a jar of coins to find her father.
  - You grew up in a tower, and still have a bedroom on floor 200.
  - You have one clean identity left. Decide who deserves it.
  - Your rival streams every job, and has more fans. Steal the show.
  - The police forecast says that you will commit a murder on Sunday.
  - You tend a secret garden on a roof that has just been sold.
  - You always read the terms and conditions. Quote them.
  - Someone is buying up all your debts. Find out what they want.
  - Your old band's song is now a jingle. You want the master erased.
  - You were a test subject, number six. Find the other five.
  - You cannot turn down a dare when people are watching.
  - Your grandmother runs the noodle stall where every deal is made. Protect it.
  - Cameras do not see you. You did not arrange this, and it worries you.
  - You promised to quit after this job. Someone is waiting at the station.
  - A delivery drone left you a parcel meant for an assassin. You opened it.
  - You remember a childhood that belongs to someone else. Return it.
  - You are saving to wake your brother from cold storage.
  - You take one souvenir from each job, and it is never a wise one.
  - The gang that raised you wants you back, as its leader.
  - You know that the water company is lying. You need one more document.
  - Your therapist is a pirated program with some unusual advice.
  - You won a luxury flat in a lottery that you never entered.
  - You lost a fight on purpose once. You want it back.
  - Your voice was sold to the transit system. It has begun sending you messages.
  - You keep a list of five names. Two are crossed out, and forgiven.
  - You have never left this district. Tonight you will have to.
  - A guard let you go once, and lost everything. Repay him.
  - You can hear the network, even when you are unplugged.
  - You insist on a plan, a spare plan and a hot meal before any job.
  - Your insurer will send a rescue team, once. You are saving it.
  - Your ex designed the security at every place worth robbing.
  - You teach street children to read, and they tell you everything.
  - You found a door in the undercity with daylight behind it.
  - There is a price on your head, and it is insultingly low. Raise it.
  - You carry the only copy of a dead poet. She is good company.
  - Your landlord is an algorithm. You have almost taught it mercy.
