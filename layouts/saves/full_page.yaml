include: [saves/card, shared/full_page]

styles:
  hits: {size: number, times: 1.25, leading: 1.1, steady: true}
  grip: {size: number, times: 0.62, leading: 1.9, steady: true}
  slots: {times: 0.94, leading: 1.75}

parts:
  page_body:
    - columns:
        - stack:
            - {list: "{{ game.fight }}", style: item, heading: In a fight}
            - {text: "{{ game.about_attacks }}", style: foot, gap: 2}
            - {stack: [{use: skills}], gap: 9}
        - stack:
            - use: gear
            - {text: "{{ game.free_slots }}", style: slots}
          gap: 5
      gap: 9

  page_fight: []
