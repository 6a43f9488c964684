include: [shared/card, saves/common]

parts:
  front:
    - use: top
    - stack:
        - {text: "{{ notes }}"}
        - {text: "{{ game.skill_line }}"}
        - {list: "{{ about }}", style: item}
      gap: 3
    - use: items
    - {writing_lines: 0, rule_spare_room: true}

  back:
    - {columns: [{stack: [{use: how_to_play}, {use: glosses}, {use: history}]}], gap: 4}
