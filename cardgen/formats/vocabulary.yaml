# The words that people use about characters, for every format. All are in lower case, and parted by commas.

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
  name: pc, char, traveller, traveler, pregen, display name, crew member, crewmember, hero, who, adventurer
  first_name: first name, firstname, given name, forename, first, given
  last_name: last name, lastname, surname, family name, last
  short_name: callsign, call sign, handle, goes by
  player: owner, your name, real name of player
  profession: vocation, calling, concept, archetype, position, career path, crew role, ship role, career name
  service: branch, svc, service branch, branch of service, served in, served, prior service
  rank: title, rank title, rank name
  upp: >
    upp string, upp code, upp hex, hex, profile, universal personality profile, stat line, statline, stat block,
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
    savings, wealth, purse, wallet, bank, balance, bank balance, cash on hand, on hand, credit, creds, credit balance,
    coin, coins, crimps, cash cr, finances, starting cash, starting credits, mustering out cash, muster cash
  pension: retirement, annual pension, retirement income
  npc: is npc, gm only, referee only, hidden, is hidden, villain, is villain
  pc: is pc, is player, is player character, player character, playable
  kind: type, kind, pc npc, npc pc, pc or npc, side, category, group, tags, tag, visibility, actor type, faction, status
  level: level, lvl, lv, skill level

# Words that may stand before a label and change nothing: "Former career".
label_qualifiers: >
  former, prior, previous, current, final, total, character, char, pc, personal, other, known, notable, key, main,
  primary, secondary, highest, last, military, misc, additional, carried, worn, trained, basic, core, melee, ranged, service,
  background, combat, weapon, ship, my, your, the, noble, liquid, available, top
# With one of these before it, a label is about something else: "Rolled attributes".
label_changers: >
  rolled, initial, starting, original, true, real, old, base, homeworld, world, planet, starship, vessel, party, birth,
  apparent, cover, false, fake, file, campaign, patron, father, mother

# A label is for the referee if it has one of the first of these, and nothing else but the second.
words_of_secrecy: secret, secrets, hidden, private, confidential, twist, truth, true, real, classified
things_kept_secret: >
  the, a, and, dark, big, plot, top, character, personal, note, notes, info, information, section, stuff, details, only,
  agenda, goal, goals, objective, motive, motivation, mission, identity, name, role, allegiance, loyalty, background,
  backstory, history, past, story, facts, skill, skills, gear, upp, stats, is, her, his, their, hook, hooks, npcs, npc

# Labels whose mapping holds more of the same character's keys.
containers: >
  system, data, character, char, pc, sheet, info, bio, biography, identity, personal, personal data, personal info,
  basics, basic info, general, vitals, core, finances, finance, finance values, financial, wealth, money, profile,
  mustering out, muster out, benefits, background, attributes, characteristics, stats, scores, fields, properties,
  public, demographics, assets, overview, summary, service record, service history, history, prior service

# Labels that are common, and that no card prints.
unprinted_labels: >
  homeworld, home world, home, birthworld, birthplace, origin, species, race, sophont, height, weight, hair, eyes,
  appearance, description, personality, background, backstory, bio, born, birthdate, date of birth, motivation, quote,
  psi, psr, psionics, psionic strength, tl, tech level, xp, hp, ship, allies, contacts, enemies, rivals, debt, awards,
  decorations, languages, location, damage, initiative, move, morale, session, page, chapter, room, scene, table, part,
  act, deck, cabin, seat, day, week, year, round, turn, episode, adventure, book, supplement, figure, step, post, bounty
# Labels that programs add. They show that a file was written for another one.
program_labels: >
  id, uuid, guid, slug, seed, version, schema, schema version, generator, generated, generated at, generated by, created,
  created at, updated, updated at, modified, last updated, last modified, exported, exported at, export date, timestamp,
  date, author, campaign, meta, metadata, img, token, flags, folder, url, source, ruleset, edition, game, system, tool

# What lists of people are called, in headings and as keys.
player_groups: >
  pcs, pc, player characters, player character, players, party, crew, characters, pregens, pre gens, pregenerated
  characters, pre generated characters, travellers, travelers, members, roster, heroes, adventurers, cast
npc_groups: >
  npcs, non player characters, nonplayer characters, foes, enemies, patrons, villains, antagonists, opposition, bad guys,
  baddies, opponents, adversaries, hostiles, mooks, minions, threats, supporting cast, encounters
npc_words: >
  npc, non player character, nonplayer character, foe, enemy, patron, villain, antagonist, opponent, adversary, hostile,
  bad guy, big bad, bbeg, nemesis, mook, gm, referee, hidden, secret, gm only, referee only
acquaintance_groups: allies, contacts, rivals, others, extras
absent_groups: dead, deceased, retired, departed, inactive, archive, archived, templates, template, example, examples

# Words that headings have, and names do not.
heading_words: >
  the, of, and, for, to, a, an, in, at, on, with, crew, party, roster, characters, character, pcs, pregens, pregen,
  campaign, session, sessions, notes, traveller, cepheus, engine, classic, generator, generated, output, sheet, record,
  adventure, chapter, appendix, scenario, overview, summary, profile, stats, statistics, stat, block, vitals, details,
  background, backstory, biography, bio, history, life, early, appearance, description, personality, motivation,
  motivations, relationships, connections, contacts, allies, rivals, hooks, quotes, trivia, gallery, links, references,
  see, also, misc, miscellaneous, basics, info, information, glance, game, data, personal, ship, log, recap, timeline,
  todo, contents, introduction, intro, posted, re, edit, page, table, handout, club, convention, list, term, terms, form,
  mustering, benefits, skills, equipment, gear, finances, roleplaying, tips, about, quick, facts, combat, update
past_headings: history, term, terms, log, lifepath, events, timeline, chronology

# The last word of a career or a rank.
services: navy, naval, marine, marines, army, scout, scouts, merchant, merchants, other, iiss
ranks: >
  ensign, lieutenant, lt, sublieutenant, cmdr, cdr, commander, captain, capt, cpt, commodore, admiral, major, maj,
  colonel, col, brigadier, general, officer, sergeant, sgt, corporal, cpl, private, pvt, trooper, chief, mate, rating,
  midshipman, crewman, spacehand, marshal, cadet, starman
careers: >
  administrator, aerospace, agent, archaeologist, aristocrat, artist, assassin, astrogator, athlete, barbarian, belter,
  bodyguard, broker, bureaucrat, burglar, citizen, clerk, colonist, commando, cook, corsair, courier, criminal,
  deckhand, detective, dilettante, diplomat, doctor, drifter, driver, enforcer, engineer, entertainer, envoy, explorer,
  farmer, fixer, flyer, gambler, guard, gunner, hacker, hunter, infantry, inspector, investigator, journalist, lawyer,
  mechanic, medic, mercenary, merc, miner, navigator, noble, nomad, nurse, owner, performer, physician, pilot, pirate,
  police, priest, professor, prospector, psion, purser, ranger, reporter, researcher, rogue, sailor, scavenger, scholar,
  scientist, smuggler, sniper, soldier, spacer, specialist, spy, steward, surgeon, surveyor, technician, thief, thug,
  trader, veteran, wanderer, warrior, worker, defense, defence, enforcement, service, services, forces, corps, law
# Words that may stand before those.
career_qualifiers: >
  retired, ret, retd, ex, former, imperial, free, senior, junior, force, first, second, third, fourth, 1st, 2nd, 3rd, 4th,
  petty, warrant, lance, staff, gunnery, master, fleet, rear, vice, sub, ship's, ship’s, ships, star, space, system,
  maritime, surface, planetary, field, combat, corporate, bounty, flight, detached, duty, interstellar, able, leading, a,
  an, the, and, discharged, colonial, asteroid, belt, security, medical, science, intelligence, cargo

species: >
  human, humaniti, vilani, solomani, zhodani, darrian, vargr, aslan, droyne, hiver, k'kree, bwap, ithklur, avian,
  espers, insectan, merfolk, reptilian, android, robot, terran, uplift, elf, dwarf
species_traits: >
  acid resistance, amphibious, aquatic, armored, armoured, atmospheric requirements, bad first impression, caste,
  cold-blooded, engineered, fast metabolism, fast speed, feral, flyer, great leaper, heat endurance, heavy gravity
  adaptation, heightened senses, hive mentality, large, low gravity adaptation, low-light vision, natural pilot, natural
  swimmer, natural weapon, natural weapons, no fine manipulators, psionic, slow metabolism, slow speed, small, uplifted,
  water dependent, night vision

# Skills, beyond those of the party's setting and its weapons.
skills: >
  admin, advocate, air/raft, animals, archery, art, astrogation, athletics, atv, battle dress, blade combat, brawling,
  bribery, broker, carouse, carousing, comms, communications, computer, deception, demolitions, diplomat, drive,
  electronics, engineering, explosives, flyer, forgery, forward observer, gambler, gambling, grav vehicle, gravitics, gun
  combat, gunner, gunnery, heavy weapons, hunting, instruction, interrogation, investigate, jack-of-all-trades, language,
  leader, legal, liaison, linguistics, mechanical, medical, melee, melee combat, navigation, persuade, pilot, piloting,
  prospecting, recon, recruiting, remote operations, robotics, science, seafarer, sensors, ship tactics, ship's boat,
  stealth, steward, streetwise, survey, survival, tactics, trade, trader, vacc suit, vehicle, watercraft, zero-g

# The last word of something that is surely gear, beyond weapons and armour.
gear: >
  passage, psg, ticket, tas, society, membership, armour, armor, suit, kit, medkit, medikit, toolkit, toolset, set, tools,
  ship, trader, scoutship, yacht, share, comm, communicator, commlink, radio, computer, comp, binoculars, goggles, mask,
  respirator, torch, flashlight, lamp, rope, tent, rations, drug, dose, ammo, ammunition, magazine, round, clip, pack,
  backpack, bag, case, jacket, coat, vest, boots, helmet, uniform, watch, scanner, compass, camera, recorder, translator,
  cuffs, handcuffs, lockpicks, crowbar, canteen, flask, drone, raft, atv, cards, dice, map, chart, locator, slate
# A remark with one of these is not for a player's eyes.
spoilers: >
  secret, secretly, actually, really, spy, traitor, mole, saboteur, impostor, imposter, undercover, murderer, killer,
  betray, betrays, unknowingly, disguised, infiltrator, informant, hidden, wanted
