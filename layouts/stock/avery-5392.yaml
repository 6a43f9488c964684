description: Six 3×4 badge inserts on Letter
paper: letter
unit: in
card: [4, 3]
columns: 2
rows: 3
origin: [0.25, 1]
pitch: [4, 3]
