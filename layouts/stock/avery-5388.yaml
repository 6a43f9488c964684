description: Three 3×5 index cards on Letter
paper: letter
unit: in
card: [5, 3]
columns: 1
rows: 3
origin: [1.75, 1]
pitch: [5, 3]
