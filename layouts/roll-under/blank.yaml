include: [shared/blank, roll-under/common]

parts:
  front:
    - use: blank_head
    - {list: {"1.": "Throw two dice for each box, in order. {{ game.copy_hex }}"}, style: fine, gap: 3}
    - use: blank_numbers
    - {rule: "", gap: 2}
    - columns:
        - stack:
            - {list: {"2.": Name one thing that you are expert in.}, style: fine}
            - {list: "{{ game.skill_lines }}", style: write}
        - stack:
            - {list: {"3.": What do you carry?}, style: fine}
            - {writing_lines: 1}
          gap: 3
      least_width: 14
      gap: 3
      rule_spare_room: true

  back:
    - {columns: [{stack: [{use: ideas}, {use: how_to_play}]}], gap: 4}
