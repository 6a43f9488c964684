Name: Sir Peregrine Ashdown
Forum handle: tweedjacket
Thread: 48213
Background: Noble, 3 terms
Age: 30
STR: 6
DEX: 8
END: 5
INT: 7
EDU: 9
SOC: B
Skills:
  - Foil 2
  - Carousing 2
  - Hunting 1
Cash on hand: 75,000 Cr
Possessions:
  - Foil
  - Evening clothes
---
Name: Odile Marsh
Forum handle: quietengine
Thread: 48220
Background: Flyer, 4 terms
Age: 34
STR: 7
DEX: A
END: 8
INT: 9
EDU: 7
SOC: 5
Skills:
  - Grav Vehicle 3
  - Mechanical 1
  - Auto Pistol 1
Cash on hand: 5,200 Cr
Possessions:
  - Auto Pistol
  - Wrist watch
Private (ref eyes only): >
  Paid by the Dowager to report on Peregrine every month.
