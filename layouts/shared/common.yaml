# The parts that characters' cards, blank cards and tents all use.
include: [shared/any_card]

parts:
  numbers:
    - {scores: "{{ game.scores }}", style: number, hint: "{{ game.hint }}", gap: 3}

  footer:
    - {rule: "", gap: 3}
    - row:
        - {text: "{{ foot.reminder }}", style: foot}
        - {text: "{{ foot.player }}", style: foot, width: 0.28}
      when: not-foot.occasion not-narrow
      gap: 3
    - stack:
        - {text: "{{ foot.reminder_and_player }}", style: foot}
        - {text: "{{ foot.occasion }}", style: foot}
      when: narrow
      gap: 3
    - stack:
        - {text: "{{ foot.reminder }}", style: foot}
        - row:
            - {text: "{{ foot.occasion }}", style: foot}
            - {text: "{{ foot.player }}", style: foot, width: 0.32}
      when: foot.occasion not-narrow
      gap: 2.5

  front_foot:
    - use: footer

  back_head:
    - banner:
        - row:
            - {text: "{{ short_name }}", style: small_name, shrink: true}
            - {text: "{{ game.upp }}", style: small_upp, width: auto, when: game.upp}

  further_head:
    - banner:
        - row:
            - {text: "{{ short_name }}", style: small_name, shrink: true}
            - {text: continued, style: subtitle, width: auto}

  notes:
    - {writing_lines: 1, heading: Notes and advancement, rule_spare_room: true, gap: 4}

  spare_back:
    - use: notes
