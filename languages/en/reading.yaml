# The words by which files are read. All are in lower case, and parted by commas.
# Every language's are in force in every file, and where two share a word, English has it.

# Labels that a file of our own shape may rely on: a wrong value under one is an error, and so is a misspelling of one.
firm_labels:
  name: character, character name, full name
  short_name: nickname
  player: player name, played by
  gender: sex
  profession: occupation, job, career, class, role
  upp: characteristics, stats, attributes
  str: strength
  dex: dexterity
  end: endurance
  int: intelligence, intellect
  edu: education
  soc: social, social standing, social status
  terms: term, terms served
  armour: armor
  skills: skill
  weapons: weapon
  gear: equipment, items, inventory, possessions, carries, benefits
  cash: credits, money, cr, funds
  pension: retirement pay
  notes: note, hook
  goal: goals
  bonds: bond
  secret: secrets
  portrait: picture, photo, image
  colour: color

# Further labels. A value that cannot be read under one of these never stops a run.
loose_labels:
  name: pc, char, traveller name, npc name, traveller, traveler, pregen, display name, crew member, crewmember, hero, who, adventurer, character sheet, character record, character profile
  first_name: first name, firstname, given name, forename, first, given
  last_name: last name, lastname, surname, family name, last
  short_name: callsign, call sign, handle, goes by
  player: owner, your name, real name of player
  profession: vocation, calling, concept, archetype, position, career path, careers served, assignment, crew role, ship role, career name
  service: branch, svc, service branch, branch of service, served in, served, prior service
  rank: title, rank number, rank title, rank name
  upp: >
    ucp, upp string, upp code, upp hex, hex, profile, universal personality profile, stat line, statline, stat block,
    scores, ability scores, chars, attrs, attribs, stat, characteristic, base stats, stat array
  str: st
  dex: dx
  end: en
  int: intel, in, iq
  edu: learning, ed
  soc: standing, soc standing, ss, so
  age: years old, years, age years
  terms: term count, number of terms, num terms, no of terms, terms of service, terms completed
  armour: wears, wearing, protection
  skills: training, skill list, skill levels, skillset, skill set, expertise, proficiencies, trained in, knows
  weapons: arms, armed with, sidearm, weaponry, armament, attacks, guns
  gear: >
    item, kit, stuff, belongings, carrying, carried, loadout, equip, eqpt, equipment list, benefit, muster, mustering out,
    mustering out benefits, muster out benefits, muster benefits, muster out, mustered out with, material benefits,
    assets, property, effects personal, personal effects, owns, has, inv, goods, tools, things, swag, loot
  cash: >
    savings, total credits, cash money, wealth, purse, wallet, bank, balance, bank balance, cash on hand, on hand, credit, creds, credit balance,
    coin, coins, crimps, cash cr, finances, starting cash, starting credits, mustering out cash, muster cash
  pension: retirement, annual pension, retirement income
  npc: is npc, gm only, referee only, hidden, is hidden, villain, is villain
  pc: is pc, is player, is player character, player character, playable
  kind: type, kind, pc npc, npc pc, pc or npc, side, category, group, tags, tag, visibility, actor type, faction, status
  goal: private goal, personal goal
  level: level, lvl, lv, skill level

# Words that may stand before a label and change nothing: "Former career".
label_qualifiers: >
  former, prior, previous, current, final, total, character, char, pc, npc, personal, other, known, notable, key, main,
  primary, secondary, highest, last, military, misc, additional, carried, worn, trained, basic, core, melee, ranged, service,
  background, career, education, combat, weapon, ship, my, your, the, noble, liquid, available, top, assigned

# Words that leave a label understood: "Gear (if any)", "What gear are you carrying?".
label_fillers: >
  a, an, and, or, of, in, on, to, if, any, as, it, is, are, do, does, you, have, got, what, which, how, list, etc, optional,
  required, please, one, per, line, each, all, comma, commas, separated, by, with, bought, owned, carry, bring, want, like,
  would, should, appear, card, game, ic, first, full, short, brief, kg, weight, qty, s, public, starting, person, hand,
  use, used, ready, equipped, issued, pocket, spending, spare, at, body, resources

# With one of these and any word that is a label, a label is for the referee: "Skills (covert)".
words_of_hiding: hide, hides, hiding, secretly, covert, concealed, undercover, withheld, unrevealed, reveal, revealed

# A label is for the referee if it has one of the first of these, and nothing else but the second.
words_of_secrecy: secret, secrets, hidden, private, confidential, twist, truth, true, real, classified
things_kept_secret: >
  the, a, and, dark, big, plot, top, character, personal, note, notes, info, information, section, stuff, details, only,
  agenda, goal, goals, objective, motive, motivation, mission, identity, name, role, allegiance, loyalty, background,
  backstory, history, past, story, facts, skill, skills, gear, upp, stats, is, her, his, their, hook, hooks, npcs, npc,
  aim, plan, plans, purpose, orders, employer, nature, self, your, my

# What a list of player characters is called.
player_groups: >
  pcs, pc, player characters, player character, players, party, crew, characters, pregens, pre gens, pregenerated
  characters, pre generated characters, travellers, travelers, members, roster, heroes, adventurers, cast

# Words before such a heading that change nothing, and that join two.
before_a_group: the, our, main, major, minor, key, other, notable, important, named, some
after_a_group: list
role_labels: role  # under which may stand a profession, or a word such as "villain"
words_for_and: and
# What an NPC is called, as in "Baron Kross (antagonist)".
npc_words: >
  npc, non player character, nonplayer character, foe, enemy, patron, villain, antagonist, opponent, adversary, hostile,
  bad guy, big bad, bbeg, nemesis, mook

# What a column of ticks holds for "no", beyond no, n, false, off and 0.
words_for_no: falsch, nein, nee, onwaar, faux, non, falso, none, n/a, pc, player, player character

# Values, and the words around them
values: {}  # by the English: yes, no, none, light, full, always, never, and the colours
articles: a, an
after_a_name: with, of, and, in, on, from  # as in "Rifle with scope"
opens_a_description: that, which, with, in, of, from, to, for, on  # as in "shell that whispers"
forms_of_address: sir, dame, lord, lady, captain, doctor, dr, brother, sister, the, old
feminine_words: she, her, female, f, woman  # as a pronoun or a gender
patron_words: patron
years_old: year, years, year old, years old, yr, yrs, yr., yrs.
terms_served: term, terms
credits: cr, crs, credit, credits, cred, creds
thousand: k, kcr, thousand
million: m, mcr, million
a_year: /year, / year, /yr, / yr, /annum, per year, per yr, per annum, a year, a yr, p.a, pa
counts_as: counts as, as
points_of_armour: armour, armor, stops, ar
questions: cares about, honours, believes in  # that our settings ask
# The main noun of something that is surely for fighting with, by the score that it calls on. "-gun" is any word's ending.
weapon_words:
  DEX: >
    -gun, -rifle, -pistol, -carbine, -revolver, -bow, musket, blaster, laser, cannon, launcher, flamer, flamethrower, stunner,
    taser, grenade, sling, fgmp, pgmp, acr
  STR: >
    -sword, -blade, -knife, -knives, -dagger, -axe, -spear, club, cudgel, mace, baton, prod, truncheon, bat, whip, lance, pike,
    harpoon, javelin, halberd, machete, cutlass, sabre, saber, rapier, katana, scimitar, hatchet, warhammer, quarterstaff,
    knuckles, bite, fang, talon, tusk, beak, tentacle
no_weapons: elbow, rainbow, crossword, password

# Words that mean something else in another language, or would without their accent. In English they keep their sense.
false_friends: cache, caches, garrote, karabiner

# Another language also has `markers`: see de/reading.yaml. Each counts wherever its English does.
