# A party for cardgen. Print it with: cardgen print party.yaml
format: 1
title: The Drift at Kestrel Station
event: Saturday 14:00, table 12
rules: classic              # or cepheus, roll-under, saves, or a file from "cardgen new rules"
setting: space              # or fantasy, modern, cyberpunk, or a file from "cardgen new setting"
# language: de              # or fr, es: the one that you type in, and that it prints in
# print: {paper: a4, backs: fold}
# defaults: {gear: [vacc suit]}     # for every character

# Give at least a name or a UPP. The card leaves blanks for the rest.
characters:
  - name: Ann Lee
    profession: Scout
    upp: 79A875             # or six keys: str, dex, end, int, edu, soc
    age: 30
    skills: Pilot-2, Vacc Suit-1, Carbine-1
    gear: [Carbine, survey charts]
    cash: Cr2,500
    details: {Cares about: Her old survey partner}
    notes: You know the way to a wreck, and need a crew to trust.
    secret: Has already sold the map once.      # only on the referee's sheet
    # goal: Reach the wreck first.              # only for this player
    # bonds: {Tomas Okafor: owes you his life.}
    # portrait: ann.jpg
    # emblem: compass       # one of: cardgen list emblems
    # colour: teal

  - name: Tomas Okafor
    profession: Ship's engineer
    upp: A678B6
    skills: Engineering-2, Brawling-1

# Foes and patrons get no cards. They go on the referee's pages, ready for a fight.
npcs:
  - {name: Customs sergeant, upp: 987654, skills: Revolver-1}
  # - {name: Dock thug, count: 8, upp: 977544, skills: Club-1, armour: mesh}

# Cards for a ship, a clue, a patron or an item.
# handouts:
#   - {title: The Marigold, subtitle: Your ship, emblem: spaceship, text: A free trader.}
