extends: _earth
description: Ordinary people in a mystery or a horror story
currency: $
levels: plus
ages: 26-62
cash: 20-900
labels: {upp: Profile}

weapons:
  Knife: {like: Dagger}
  Pistol: {like: Automatic Pistol}
  Baton: {like: Club}
  Fire Axe: {like: Sword}

professions:
  Private detective:
    skills: [Investigation, Stealth, Streetwise, Locks, Revolver]
    gear: [Camera, Lockpicks, Stale sandwich]
    wants: [INT, DEX, END]
  Police officer:
    skills: [Law, Pistol, Driving, Interviewing, Brawling]
    gear: [Pistol, Stab vest, Handcuffs]
    wants: [END, DEX, STR]
    armour: light
    trained: true
  Crime reporter:
    skills: [Interviewing, Research, Streetwise, Photography, Persuasion]
    gear: [Press card, Voice recorder]
    wants: [INT, SOC, EDU]
  Paramedic:
    skills: [Medicine, Driving, Psychology, Athletics, Streetwise]
    gear: [Trauma bag, Foil blanket, Shears]
    wants: [DEX, EDU, END]
  History professor:
    skills: [History, Languages, Research, Occult, Persuasion]
    gear: [Archive pass, Magnifying glass]
    wants: [EDU, INT, SOC]
  Librarian:
    skills: [Research, History, Computers, Languages, Occult]
    gear: [Ring of keys, Index cards, Flask of tea]
    wants: [EDU, INT, DEX]
  Parish priest:
    skills: [Psychology, Occult, Persuasion, Languages, History]
    gear: [Prayer book, Candles, Old bicycle]
    wants: [SOC, EDU, END]
  Stage magician:
    skills: [Sleight of Hand, Locks, Deception, Occult, Psychology]
    gear: [Flash paper, Trick handcuffs]
    wants: [DEX, SOC, INT]
  Park ranger:
    skills: [Outdoors, Rifle, Medicine, Driving, Athletics]
    gear: [Radio, Map and compass, Rope]
    wants: [END, DEX, STR]
    tough: true
  Firefighter:
    skills: [Athletics, Fire Axe, Medicine, Repair, Driving]
    gear: [Fire axe, Heavy coat, Flashlight]
    wants: [STR, END, DEX]
    armour: light
    tough: true
  Night-shift nurse:
    skills: [Medicine, Psychology, Science, Persuasion, Stealth]
    gear: [First aid kit, Hospital pass, Penlight]
    wants: [END, EDU, INT]
  Car mechanic:
    skills: [Repair, Driving, Electronics, Locks, Brawling]
    gear: [Toolbox, Tow truck, Crowbar]
    wants: [DEX, STR, INT]
  Defence lawyer:
    skills: [Law, Persuasion, Interviewing, Research, Deception]
    gear: [Briefcase, A judge's number]
    wants: [SOC, EDU, INT]
  Antique dealer:
    skills: [Appraisal, History, Deception, Occult, Persuasion]
    gear: [Jeweller's loupe, Old van]
    wants: [INT, SOC, EDU]
  Army veteran:
    skills: [Rifle, Brawling, Outdoors, Stealth, Medicine]
    gear: [Knife, Kit bag, Binoculars]
    wants: [END, STR, DEX]
    trained: true
  Pathologist:
    skills: [Forensics, Medicine, Science, Law, Photography]
    gear: [Sample bags, Gloves, Scalpel]
    wants: [EDU, INT, DEX]
  Taxi driver:
    skills: [Driving, Streetwise, Interviewing, Repair, Languages]
    gear: [Taxi, Street atlas, Jump leads]
    wants: [DEX, END, INT]
  Radio host:
    skills: [Persuasion, Electronics, Interviewing, Occult, Research]
    gear: [Microphone, Box of listeners' letters]
    wants: [SOC, INT, EDU]
  Computer technician:
    skills: [Computers, Electronics, Research, Repair, Deception]
    gear: [Laptop, Tangle of cables]
    wants: [INT, EDU, DEX]

skills:
  Appraisal: Tell its age, worth and maker.
  Athletics: Run, climb, swim and carry.
  Brawling: Fight with fists or a club.
  Computers: Get in, and find the file.
  Deception: Lie with a straight face.
  Driving: Chase, tail and get away.
  Electronics: Wire, bug and unbug.
  Fire Axe: Get through doors, or worse.
  Forensics: Make the evidence talk.
  History: Know what happened here.
  Interviewing: Get people to say more.
  Investigation: See what does not fit.
  Languages: Read and speak many tongues.
  Law: Know the rules and the loopholes.
  Locks: Open what is shut.
  Medicine: Treat wounds and sickness.
  Occult: Know the rites and legends.
  Outdoors: Track, camp and find the way.
  Persuasion: Bring people round.
  Photography: Catch it on film.
  Pistol: Shoot a handgun.
  Psychology: Read people, and calm them.
  Repair: Fix what has moving parts.
  Research: Find it in the records.
  Revolver: Shoot a six-shot handgun.
  Rifle: Shoot well at long range.
  Science: Test it, and explain it.
  Sleight of Hand: Palm things, pick pockets.
  Stealth: Go unseen and unheard.
  Streetwise: Know who to ask after dark.

questions:
  honours:
    ask: What do you believe in?
    label: Believes in
    answers:
      - A rational explanation
      - The faith of your childhood
      - This town, in spite of it all
      - A fair trial for anyone
      - Looking after your own
      - The public's right to know
      - Second chances
      - Doing the job properly
      - Signs and portents
      - The union
      - Letting the dead rest
      - Never paying for parking

epithets: >
  Disgraced, Retired, Sleepless, Penniless, Small-town, Overworked, Widowed, Sceptical, Superstitious, Haunted,
  Once-famous, Unlucky, Big-city, Soft-hearted

keepsakes:
  - Stopped watch
  - Motel key
  - Unlabelled cassette
  - Wedding ring
  - Duct tape
  - Box of matches
  - Torn photograph
  - Dog whistle
  - Cough drops
  - Stick of chalk
  - Old school tie
  - Tarot card
  - Pocket mirror
  - Saint's medal
  - Spare batteries
  - Crossword book
  - Black umbrella
  - Baby monitor

hooks:
  - Your sister vanished ten years ago. Yesterday she left you a voicemail.
  - You inherited a house with one more window outside than in.
  - You appear in a photograph taken in 1931. Find out who took it.
  - You gave evidence that jailed the wrong man. Put it right.
  - Someone at this table saved your life. Choose who; they have forgotten.
  - You wake at 3:12 each night with mud on your shoes.
  - There is always a sensible explanation. Offer one, however bad it gets.
  - Your late partner's notebook ends with this address.
  - You are writing a true-crime book, and the advance is already spent.
  - Your daughter's imaginary friend knows things about your work.
  - You were the only one to walk out of the woods that summer.
  - A stranger paid off your debts and has not yet said why.
  - You promised a dying neighbour never to let the cellar light go out.
  - You get a postcard every year from a town that was flooded for a dam.
  - You cannot leave a question unasked, above all a rude one.
  - Pick someone here. You dreamed of their funeral, and mean to prevent it.
  - You died for four minutes, and came back humming a tune. Name it.
  - Your dog will no longer enter your kitchen. Neither will you.
  - You found a key in your father's ashes.
  - You need this to be a hoax, since you have bet your savings on it.
  - You keep meeting the same old woman in different cities.
  - You once drove past someone who needed help. Never again.
  - Your name is in the visitors' book of a place you have never been.
  - You left a quiet little church in a hurry. They still send birthday cards.
  - You must be home by morning, or miss the custody hearing.
  - You bought a locked trunk at auction. Three people have offered double.
  - Your old teacher phoned to apologise, and would not say for what.
  - You count the people in every room. Lately there is one too many.
  - You are five years sober, and the one who keeps a clear head.
  - Your twin died at birth. Someone has been using the name.
  - You know which council member owns the empty houses. Find out why.
  - You record everything. Play it back when things go quiet.
  - A patient in a locked ward asks for you by name. You have never met.
  - You lost a whole Tuesday last March and would like it back.
  - Your grandmother taught you rules about salt and doors. You follow them.
  - You want to see a ghost, just once, because then she might be one too.
  - You took something from a crime scene, and it will not stay thrown away.
  - The case that ended your friend's career has begun again.
  - You make jokes when you are frightened. Tonight you will be very funny.
  - You hold the spare keys for your whole street, and one you cannot place.
  - Your obituary was printed by mistake. It is dated next Friday.
  - You swore to your mother that you would bring your brother home.
  - A late-night station reads out numbers. Last night they were your birthday.
  - You grew up here and swore never to return. Everyone remembers you.
  - You owe a dangerous man money, and this job would just cover it.
  - You never forget a face, and someone here used to have a different one.
  - You were told to drop the matter. That is why you brought a shovel.
  - Your spouse came back from a conference left-handed.
  - You feed a stray cat that brings you small, old, valuable things.
  - You are the last living member of your school chess club. Find out why.
  - Children trust you at once, and tell you what the adults will not.
  - You have a month to live, by one opinion. Take the risks for the others.
  - You sketch in your sleep: always the same staircase, one step lower.
  - An insurer pays you to prove that nothing strange happened here.
  - You heard the confession of a crime that has not happened yet.
  - You never split up. Say so, every time that someone suggests it.
  - Your best friend joined a wellness retreat and now signs letters oddly.
  - You were a child star of a show that nobody else remembers.
  - The lighthouse keeper left you everything, on one condition.
  - You saw the thing in the reservoir. You want one other witness.
  - Somebody is returning everything that you ever lost, in order.
  - You have your predecessor's desk, coat and, it seems, enemies.
