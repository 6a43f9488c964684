# What each file in write-ups/ should give. The people are invented, and these values are model-labelled.
# A key that ends in _has gives text that the value must hold. No player's card may show what is never_on_card.
markdown.md:
  characters:
  - name: Ilse Varnhagen
    upp: 7A8B96
    profession_has: Scout
    skills: {Pilot: 2, Vacc Suit: 1, Mechanical: 1}
    age: 34
    cash: 14000
    gear_has: [Carbine, Survey drone]
  - name: Tomas Okwuosa
    upp: A8B675
    profession_has: Marine
    skills: {Cutlass: 2, Tactics: 1}
    age: 30
  never_on_card: [worldbuilding, '**']
name-lost.txt:
  characters:
  - name: Odalys Brennecke
    upp: 6B8A94
    profession_has: Scout
    skills: {Pilot: 2, Navigation: 1, Shotgun: 1}
    age: 42
    cash: 31000
  - name: Kwabena Lindqvist
    upp: '987869'
    profession_has: Major
    skills: {Rifle: 2, Leader: 1, Tactics: 1}
    age: 34
    cash: 8000
nested-objects.json:
  characters:
  - name: Sunniva Rask
    upp: 697BA8
    profession_has: Navy
    skills: {Navigation: 2, Computer: 1, Vacc Suit: 0}
    age: 34
    cash: 18500
    gear_has: [Hand computer, Revolver]
  never_on_card: [7f3e21, quantity]
other-wrapper.yaml:
  characters:
  - name: Bastien Oyelowo
    upp: 8879A6
    profession_has: Merchant
    skills: {Pilot: 1, Bribery: 2}
    age: 38
    cash: 21000
  - name: Hedda Maruyama
    upp: A9B675
    profession_has: Marine
    skills: {Cutlass: 1, Auto Rifle: 2}
    age: 26
  never_on_card: [quillfeather]
ordinary-column.csv:
  characters:
  - name: Perpetua Nakagawa
    upp: 78A985
    profession_has: Scout
    skills: {Pilot: 2, Medical: 1}
    age: 30
    cash: 9000
  - name: Lorcan Mbeki
    upp: '868975'
    profession_has: Navy
    skills: {Engineering: 3, Gunnery: 1}
    age: 34
    cash: 15000
  never_on_card: ['2023-11-04']
text-touching-skills.txt:
  characters:
  - name: Ysolde Karimi
    upp: 678A97
    profession_has: Captain
    skills: {Steward: 2, Admin: 1, Body Pistol: 1}
    age: 34
    cash: 11000
  - name: Pavel Anyango
    upp: A9A664
    profession_has: Sergeant
    skills: {Cutlass: 2, Vacc Suit: 1, Tactics: 1}
    age: 30
    cash: 2000
  never_on_card: [embezzling, Deserted, Corvath]
sentence-statline.txt:
  characters:
  - name_has: Calloway Ndlovu
    upp: 8A7965
    skills: {Engineering: 2, Mechanical: 1, Revolver: 1}
    age: 34
  never_on_card: [saboteur, suspects, wreck]
score-layout.txt:
  characters:
  - name: Marisol Ekdahl
    upp: 796BA8
    profession_has: Navy
    skills: {Navigation: 2, Computer: 1}
  - name: Gideon Parata
    upp: A8C654
    profession_has: Army
    skills: {Rifle: 2, Recon: 1}
  - name: Aurelio Finch
    upp: 6A9875
    profession_has: Scout
    skills: {Pilot: 1, Survival: 2}
wrong-profession.txt:
  characters:
  - name: Zofia Tremaine
    upp: 7897A6
    profession_has: Scout
    skills: {Pilot: 1, Electronics: 2}
    age: 30
    cash: 16000
  - name: Gharrek Oun
    upp: 6B7954
    profession_has: Corsair
    skills: {Gunnery: 1, Blade: 2}
    age: 26
    cash: 4000
other-labels.txt:
  characters:
  - name: Leocadia Frost
    upp: 787A96
    profession_has: Merchant
    skills: {Steward: 2, Bribery: 1, Shotgun: 1}
    age: 38
    cash: 27000
    gear_has: [Shotgun, Cloth, Sample case, Middle passage]
annotated-value.txt:
  characters:
  - name: Evander Sokolova
    upp: 676A98
    profession_has: Navy
    skills: {Pilot: 2, Navigation: 1}
    age: 46
    cash: 33000
  never_on_card: [787A98]
gear-line.txt:
  characters:
  - name: Severin Achebe
    upp: 9A8776
    profession_has: Captain
    skills: {Rifle: 2, Tactics: 1, Leader: 1}
    age: 34
    cash: 12000
    gear_has: [Rifle, cloth armour, slow drug, Aid Society]
  - name: Annika Delacroix
    upp: 68A9A5
    profession_has: Lieutenant
    skills: {Pilot: 2, Vacc Suit: 1}
    age: 30
    cash: 20000
    gear_has: [Dagger, Low passage]
foundry-actor.json:
  characters:
  - name: Tamsin Okonkwo
    upp: 7A89B6
    skills: {Pilot: 2, Mechanics: 1, Comms: 0}
    age: 34
    cash: 12500
    gear_has: [Auto Pistol, Mesh]
  never_on_card: [mystery-man, driftwood, kQ3vN8wZr1TbXy5a]
two-careers.txt:
  characters:
  - name: Sszara Vekh
    upp: 9A7865
    profession_has: Rogue
    skills: {Athletics: 1, Piloting: 1, Recon: 2, Streetwise: 2}
    age: 38
    cash: 18000
    gear_has: [Blade, Mid passage]
copied-from-pdf.txt:
  characters:
  - name: Cyra Vollan
    upp: 9A8776
    skills: {Pilot: 2, Admin: 1}
    cash: 500
    gear_has: [Rifle]
  - name: Dov Ashgrove
    upp: 9A8776
    skills: {Gunnery: 2, Jack-of-All-Trades: 1}
    gear_has: [Cloth armor, Auto Pistol, Medkit]
tabbed-text.txt:
  characters:
  - name: Ria Holt
    upp: 9A8776
    skills: {Rifle: 2, Leader: 1}
    notes: Hates the cold
career-in-name.txt:
  characters:
  - name: Ria Holt
    upp: 9A8776
    profession_has: Officer
    skills: {Rifle: 2, Vacc Suit: 1}
  - name: Annika Delacroix
    upp: 68A9A5
    profession_has: Scout
    skills: {Pilot: 1}
  never_on_card: ['&#']
