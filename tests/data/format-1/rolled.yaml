format: 1
rules: rules.yaml
setting: setting.yaml
print: {backs: long-edge, stock: stock.yaml, theme: theme.yaml}
rolled:
  seed: 1
  method: career
  need: [Pilot]
  terms: 3
  fair: true

characters:
  - name: Goran Halvorsen
    profession: Scout
    service: Scouts
    upp: '889973'
    age: 30
    terms: 3
    skills: {Electronics: 1, Gunnery: 1, Jack-of-all-Trades: 1, Medical: 1, Pilot: 1, Wheeled Vehicle: 1}
    gear: [Bayonet]
    cash: 50000
    details: {Homeworld: A garden world}
    notes: You know that the mail ships are being robbed, and who looks away.
    history:
    - '18–22: joined the Scouts'
    - '22–26: learned Electronics'
    - '26–30: learned Gunnery, left'

  - name: Jin Qumaq
    profession: Safecracker
    service: Other
    upp: 255D97
    age: 30
    terms: 3
    skills: {Carbine: 1, Computer: 1, Electronics: 1, Jack-of-all-Trades: 1}
    gear: [Carbine]
    cash: 50000
    details: {Homeworld: An ice moon}
    notes: A rival from training beats you to everything. Not this time.
    history:
    - '18–22: joined the underworld'
    - '22–26: learned Electronics'
    - '26–30: learned Computer, left'
