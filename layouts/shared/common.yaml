# The parts that characters' cards, blank cards and tents all use.
include: [shared/any_card]

parts:
  foot_words:
    - {text: "{{ foot.own_reminder }}", style: foot}
    - {text: "{{ foot.advice }}", style: foot, when: not-cramped}
    - {text: "{{ foot.short_advice }}", style: foot, when: cramped}

  # The last words stand beside the player's name.
  first_words_at_foot: []
  last_words_at_foot: [{use: foot_words}]

  # On a crowded narrow card, a line for the player's name gives way before the rules do.
  front_foot:
    - {rule: "", gap: 3, recurs: true}
    - {stack: [{use: first_words_at_foot}], gap: 2, recurs: true}
    - row:
        - stack: [{use: last_words_at_foot}]
        - {text: "{{ foot.player }}", style: foot, width: 0.18}
      align: bottom
      when: not-foot.occasion not-narrow
      gap: 0.7
      recurs: true
    - stack:
        - use: last_words_at_foot
        - row:
            - {text: "{{ foot.occasion }}", style: foot}
            - {text: "{{ foot.player }}", style: foot, width: 0.18}
      when: foot.occasion not-narrow
      gap: 0.7
      recurs: true
    - stack:
        - use: last_words_at_foot
        - {text: "{{ foot.occasion }}", style: foot}
        - {text: "{{ foot.player }}", style: foot, when: not-cramped, gap: 2}
        - {text: "{{ foot.player }}", style: foot, when: cramped foot.names_the_player}
      when: narrow
      gap: 0.7

  short_name_and_upp:
    - row:
        - {text: "{{ short_name }}", style: small_name, shrink: true}
        - {text: "{{ game.upp }}", style: small_upp, width: auto, when: game.upp}

  back_head:
    - banner: [{use: short_name_and_upp}]

  further_head:
    - banner:
        - row:
            - {text: "{{ short_name }}", style: small_name, shrink: true}
            - {text: continued, style: label, width: auto}

  how_to_play:
    - {list: "{{ game.steps.full }}", style: steps, heading: How to play, gap: 5}

  how_to_play_in_short:
    - {list: "{{ game.steps.short }}", style: steps, heading: How to play, gap: 5}
