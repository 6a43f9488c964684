# read by my dice bot. stats order = STR DEX END INT EDU SOC
pcs:
  jory:
    full_name: Jory Blackwater
    discord_id: 418273645509182734
    stats: [7, 10, 8, 7, 5, 6]
    career: Drifter
    age: 26
    skills: {streetwise: 2, gambling: 1, slug_pistol: 1, athletics: 0}
    money: 430
    inv: revolver, deck of cards, bedroll
  ilse:
    full_name: Ilse Navarre
    discord_id: 590144827361028846
    stats: [6, 8, 6, 9, 10, 11]
    career: Noble
    age: 30
    skills: {carousing: 2, leadership: 1, piloting: 1}
    money: 72000
    inv: foil, reflec

npcs:
  stroud:
    full_name: Mordecai Stroud
    hidden: true   # BBEG, not before arc 2
    stats: [8, 9, 9, 11, 9, 7]
    career: Agent
    skills: {recon: 3, energy_pistol: 2, bribery: 2}
    inv: laser pistol
    wants: the Navarre cipher ring
