# A card to fill in by hand, in any game.
include: [shared/common]

styles:
  write: {times: 0.9, leading: 1.7, steady: true}
  question: {times: 0.8, leading: 1.8, steady: true}
  prompt: {times: 0.8, leading: 1.15}
  write_in: {size: number, times: 1.25, leading: 1, steady: true}

fallbacks:
  back: [[full_back], [how_to_play], [how_to_play_in_short]]
  back_without_rules: [[notes]]

parts:
  head:
    - banner:
        - row:
            - {text: "{{ name_line }}", style: write}
            - {text: "{{ game.upp }}", style: upp, width: auto, when: game.upp not-upright}
        - row:
            - {text: "{{ game.profession_line }}", style: write}
            - {text: "{{ upp_caption }}", style: foot, width: 0.29, align: right, when: upp_caption not-upright not-narrow}
        - row:
            - {text: "{{ upp_caption }}", style: foot}
            - {text: "{{ game.upp }}", style: upp, width: auto}
          when: game.upp upright not-narrow
          gap: 2
      is_written_on: true

  numbers:
    - {scores: "{{ game.scores }}", style: write_in, when: not-narrow, gap: 1.5}
    - {scores: "{{ game.scores }}", style: number, when: narrow, gap: 1.5}

  # For the games with a UPP.
  front:
    - use: head
    - {text: "{{ game.scores_prompt }}", style: prompt, when: not-narrow, gap: 3}
    - {text: "{{ game.short_scores_prompt }}", style: prompt, when: narrow, gap: 3}
    - use: numbers
    - {rule: "", gap: 2}
    - columns:
        - stack:
            - {text: "{{ game.skills_prompt }}", style: prompt}
            - {list: "{{ game.skill_lines }}", style: write}
        - list: "{{ game.questions }}"
          style: question
      least_width: 14
      rule_spare_room: true
      gap: 2.5

  ideas:
    - {text: "{{ professions }}", style: history, heading: Ideas for who you are, gap: 5, keep_together: true}
    - {text: "{{ skill_ideas }}", style: history, heading: Ideas for skills, gap: 5, keep_together: true}

  full_back:
    - columns:
        - use: how_to_play
        - {stack: [{use: ideas}, {use: notes}], gap: 5}
      rule_spare_room: true
      gap: 4
