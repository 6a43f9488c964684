# A ship, a clue, a patron or an item.
include: [shared/any_card]

styles:
  story: {times: 1.04, leading: 1.18, padding: 0.3}
  detail: {leading: 1.22, hang: 0.8}

parts:
  titles:
    - {text: "{{ label }}", style: name, shrink: true}
    - {text: "{{ subtitle }}", style: subtitle}

  front:
    - banner:
        - row:
            - {picture: "{{ picture }}", width: 0.22, when: picture}
            - {emblem: "{{ emblem }}", width: 0.108, when: emblem not-picture not-bare not-upright}
            - {emblem: "{{ emblem }}", width: 0.19, when: emblem not-picture not-bare upright}
            - stack: [{use: titles}]
          align: middle
    - {list: "{{ paragraphs }}", style: story, gap: 6}
    - {columns: [{list: "{{ details }}", style: detail}], least_width: 14, gap: 5}
    - {writing_lines: 0, rule_spare_room: true, gap: 2}
