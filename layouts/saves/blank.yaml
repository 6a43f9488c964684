include: [shared/blank]

styles:
  hits: {size: number, times: 1.05, leading: 1.1, steady: true}

parts:
  abilities:
    - {text: "{{ game.abilities_prompt }}", style: prompt}
    - use: numbers

  hits:
    - {text: "{{ game.hits_prompt }}", style: prompt}
    - {text: "{{ game.hits }}", style: hits, gap: 2}
    - {text: "{{ game.grip_line }}", style: label, gap: 1}

  front:
    - use: head
    - columns:
        - stack: [{use: abilities}]
        - {stack: [{use: hits}], gap: 3}
      least_width: 14
      gap: 3
    - {rule: "", gap: 3}
    - stack:
        - {text: "{{ game.gear_prompt }}", style: prompt}
        - {writing_lines: 1}
      rule_spare_room: true
      gap: 3

  ideas:
    - {text: "{{ professions }}", style: history, heading: Ideas for a background, gap: 5, keep_together: true}
