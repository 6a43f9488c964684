include: [shared/card, roll-under/common]

parts:
  back:
    - {columns: [{stack: [{use: how_to_play}, {use: glosses}, {use: history}]}], gap: 4}
