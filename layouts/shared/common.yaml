# The parts that characters' cards, blank cards and tents all use.
include: [shared/any_card]

parts:
  foot_words:
    - {text: "{{ foot.own_reminder }}", style: foot}
    - {text: "{{ foot.advice }}", style: foot, when: not-cramped}
    - {text: "{{ foot.short_advice }}", style: foot, when: cramped not-ruleless}

  # A character's card says what its numbers count.
  about_attacks: []

  front_foot:
    - {rule: "", gap: 3.5}
    - use: about_attacks
    - row:
        - stack: [{use: foot_words}]
        - {text: "{{ foot.player }}", style: foot, width: 0.23}
      align: bottom
      when: not-foot.occasion not-narrow
      gap: 1
    - stack:
        - use: foot_words
        - row:
            - {text: "{{ foot.occasion }}", style: foot}
            - {text: "{{ foot.player }}", style: foot, width: 0.23}
      when: foot.occasion not-narrow
      gap: 1
    - stack:
        - use: foot_words
        - {text: "{{ foot.occasion }}", style: foot}
        - {text: "{{ foot.player }}", style: foot, gap: 2}
      when: narrow
      gap: 1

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
