---
zofia:
  full_name: Zofia Marchetti
  role: pc
  background: ex-Marine, 3 terms
  age: 30
  stats: {str: 10, dex: 8, end: 9, int: 7, edu: 6, soc: 5}
  skills: Cutlass-2, Revolver-1, Tactics-1, Vacc Suit-1
  cash: Cr5,000
  equipment:
    - Cutlass
    - Revolver
  token: img/zofia_v3.png

the_broker:
  full_name: Emeric Thrale
  role: npc
  hidden: true   # reveal after the auction
  background: Merchant, 6 terms
  age: 42
  stats: {str: 4, dex: 6, end: 5, int: 12, edu: 10, soc: 9}
  skills: Bribery-2, Admin-2, Streetwise-2
  cash: Cr250,000
  motive: wants the Orrery of Kesh back before the insurers notice
