include: [shared/tent]

parts:
  skills:
    - columns:
        - list: "{{ game.fight }}"
        - list: "{{ game.skills }}"
      gap: 4
    - {stack: [{use: foot_words}], gap: 4}
