# A character's card, in any game.
include: [shared/common, shared/private_words]

styles:
  wide_steps: {times: 0.88, leading: 1.15, padding: 0.34}

fallbacks:
  # Before a back takes a further card, it gives up its ruled lines, and then its rules. What was typed always stays.
  back: [[full_back], [steps_and_history], [short_steps_and_history], [shortest_steps, private_words, history]]
  back_without_rules: [[private_words, history, glosses], [private_words, history]]

parts:
  front:
    - use: head
    - use: numbers
    - {rule: "", gap: 2.5, recurs: true}
    - use: body
    - {columns: [{list: "{{ about }}", style: item}], least_width: 14, rule_each_column: true, when: about, gap: 2}
    - use: rules_of_a_continued_front
    - {quote: "{{ character.notes }}", style: hook, sinks: true, gap: 3.5}

  rules_of_a_continued_front:
    - {text: "{{ game.about_attacks }}", style: foot, when: continued, gap: 2}

  head:
    - banner:
        - row:
            - {picture: "{{ character.portrait }}", width: 0.125, when: character.portrait}
            - {emblem: "{{ emblem }}", width: 0.108, when: emblem not-character.portrait not-bare}
            - stack:
                - row:
                    - {text: "{{ name }}", style: name, shrink: true}
                    - {text: "{{ game.upp }}", style: upp, width: auto, when: game.upp}
                - row:
                    - {text: "{{ subtitle }}", style: subtitle}
                    - {text: "{{ upp_caption }}", style: foot, width: auto, when: upp_caption not-cramped}
          align: middle
          when: not-upright
        - row:
            - {picture: "{{ character.portrait }}", width: 0.22, when: character.portrait}
            - {emblem: "{{ emblem }}", width: 0.19, when: emblem not-character.portrait not-bare}
            - stack:
                - {text: "{{ name }}", style: name, shrink: true}
                - {text: "{{ calling }}", style: subtitle}
                - row:
                    - {text: "{{ particulars }}", style: subtitle}
                    - {text: "{{ game.upp }}", style: small_upp, width: auto, when: game.upp}
          align: middle
          when: upright

  first_words_at_foot:
    - {stack: [{use: foot_words}], when: not-continued}

  last_words_at_foot:
    - {stack: [{use: foot_words}], when: continued}
    - {text: "{{ game.about_attacks }}", style: foot, when: not-ruleless not-continued}

  numbers:
    - {scores: "{{ game.scores }}", style: number, gap: 3}

  skills:
    - {list: "{{ game.skills }}", style: item, heading: "{{ skills_label }}", when: not-packed}
    - {list: "{{ game.packed_skills }}", style: item, heading: "{{ skills_label }}", when: packed}

  gear:
    - {list: "{{ game.gear }}", style: item, heading: "{{ game.gear_heading }}", when: not-packed}
    - {text: "{{ game.packed_gear }}", style: paragraph, heading: "{{ game.gear_heading }}", when: packed not-cramped}
    - {text: "{{ game.cramped_gear }}", style: paragraph, heading: "{{ game.gear_heading }}", when: packed cramped}
    - {writing_lines: 0, heading: "{{ game.gear_heading }}", when: not-game.gear game.cash}
    - {writing_lines: 0, heading: "{{ game.gear_label }}", when: not-game.gear not-game.cash not-about not-cramped}

  body:
    - columns:
        - stack:
            - use: skills
            - {writing_lines: 0, heading: "{{ skills_label }}", when: not-game.skills not-about not-cramped}
        - {stack: [{use: gear}], gap: 2.5}
        # These go wherever there is most room.
        - {text: "{{ game.bare_hands }}", style: item, when: not-ruleless, recurs: true}
        - {text: "{{ game.blows }}", style: item, when: not-ruleless, recurs: true}
      least_width: 14
      rule_each_column: true
      gap: 3

  back_head:
    - banner:
        - row:
            - {emblem: "{{ emblem }}", width: 0.052, when: emblem not-character.portrait not-narrow not-bare}
            - stack: [{use: short_name_and_upp}]
          align: middle

  history:
    - {list: "{{ history }}", style: history, heading: Your past, gap: 5}

  glosses:
    - {list: "{{ glosses }}", style: history, heading: Your skills, when: packed, gap: 5}

  full_back:
    - columns:
        - use: how_to_play
        - stack:
            - use: private_words
            - use: history
            - use: glosses
            - use: notes
          gap: 5
      rule_spare_room: true
      when: has_more_than_steps
      gap: 4
    # With nothing to stand beside them, the steps take the whole width, in larger type.
    - columns:
        - stack:
            - {list: "{{ game.steps.full }}", style: wide_steps, heading: How to play}
            - use: glosses
            - use: notes
      across: 1
      rule_spare_room: true
      when: not-has_more_than_steps
      gap: 4

  steps_and_history:
    - {columns: [{stack: [{use: how_to_play}, {use: private_words}, {use: history}, {use: glosses}]}], gap: 4}

  short_steps_and_history:
    - columns: [{stack: [{use: how_to_play_in_short}, {use: private_words}, {use: history}, {use: glosses}]}]
      gap: 4

  shortest_steps:
    - {text: "{{ game.steps.shortest }}", style: steps, gap: 4}
