include: [shared/card]

styles:
  hits: {size: number, times: 0.95, leading: 1.05, steady: true}
  slots: {times: 0.76, leading: 1.45}
  item: {times: 0.84, leading: 1.13, hang: 0.8}
  hook: {font: italic, times: 0.88, leading: 1.12}
  grip: {size: number, times: 0.62, leading: 1.4, steady: true}

parts:
  rules_of_a_continued_front: []
  first_words_at_foot: []
  last_words_at_foot: [{use: foot_words}]

  hits:
    - {text: "{{ game.hits_label }}", style: label}
    - {text: "{{ game.hits }}", style: hits}

  grip:
    - {text: Grip, style: label}
    - {text: "{{ game.grip }}", style: grip}

  numbers:
    - row:
        - {scores: "{{ game.scores }}", style: number, width: 0.38, when: game.scores}
        - stack: [{use: hits}]
        - {stack: [{use: grip}], width: 0.2, when: game.grip}
      when: not-narrow
      gap: 3
    - stack:
        - {scores: "{{ game.scores }}", style: number}
        - {stack: [{use: hits}], gap: 2}
        - {stack: [{use: grip}], when: game.grip, gap: 2}
      when: narrow
      gap: 3
    - {text: "{{ game.at_zero }}", style: foot, when: not-ruleless, gap: 2}

  body:
    - columns:
        - stack:
            - {list: "{{ game.fight }}", style: item, heading: In a fight}
            - {text: "{{ game.about_attacks }}", style: foot, when: not-ruleless, gap: 1}
            - {stack: [{use: skills}], gap: 2.5}
        - stack:
            - use: gear
            - {text: "{{ game.free_slots }}", style: slots, when: not-cramped}
          gap: 2.5
      least_width: 14
      rule_each_column: true
      gap: 3
