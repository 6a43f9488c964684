description: Four 4¼×5½ postcards on Letter
paper: letter
landscape: true
unit: in
card: [5.5, 4.25]
columns: 2
rows: 2
origin: [0, 0]
pitch: [5.5, 4.25]
