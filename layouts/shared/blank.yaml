# A card to fill in by hand, in any game.
include: [shared/common]

fallbacks:
  back: [[back, notes], [back], [notes]]

parts:
  blank_head:
    - banner:
        - row:
            - {text: "{{ name_line }}", style: write}
            - {text: "{{ game.upp }}", style: upp, width: auto, when: game.upp not-upright}
        - {text: "{{ game.profession_line }}", style: write}
        - {text: "{{ game.upp }}", style: upright_upp, when: upright game.upp, gap: 2}

  blank_numbers:
    - {scores: "{{ game.scores }}", style: write_in, when: not-narrow, gap: 2}
    - {scores: "{{ game.scores }}", style: number, when: narrow, gap: 2}

  front_foot:
    - {stack: [{use: footer}], when: not-narrow}

  ideas:
    - {text: "{{ professions }}", style: fine, heading: Ideas for who you are, gap: 4, keep_together: true}
    - {text: "{{ skill_ideas }}", style: fine, heading: Ideas for skills, gap: 4, keep_together: true}
