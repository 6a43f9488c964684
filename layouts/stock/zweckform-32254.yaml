description: Eight 70×105 mm cards on A4
paper: a4
unit: mm
card: [105, 70]
columns: 2
rows: 4
origin: [0, 8.5]
pitch: [105, 70]
