include: [roll-under/sheet, shared/fight]

parts:
  steps:
    - stack: [{use: fights}]
