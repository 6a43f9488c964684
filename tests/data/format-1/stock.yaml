paper: a4          # or letter
landscape: false
unit: mm           # or cm, in
card: [105, 70]    # across, down
columns: 2
rows: 4
origin: [0, 8.5]   # the first card's top left corner
pitch: [105, 70]   # from one card to the next; the card's size if left out
