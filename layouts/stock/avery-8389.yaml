description: Two 4×6 postcards on Letter, apart
paper: letter
unit: in
card: [6, 4]
columns: 1
rows: 2
origin: [1.25, 1.25]
pitch: [6, 4.5]
