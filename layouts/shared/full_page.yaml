# A character's whole page: who they are, how they fight, how to play, and what only their player knows.
include: [shared/any_page]

styles:
  hook: {font: italic, times: 1.08, leading: 1.2}
  weapons: {times: 0.84, leading: 1.24, padding: 0.22}
  blows: {times: 0.94, leading: 1.3}
  goal: {font: italic, times: 0.98, leading: 1.2}
  bonds: {times: 0.86, leading: 1.22, padding: 0.16, striped: false}

parts:
  page:
    - banner:
        - row:
            - {picture: "{{ character.portrait }}", width: 0.14, when: character.portrait}
            - {emblem: "{{ emblem }}", width: 0.105, when: emblem not-character.portrait}
            - stack:
                - row:
                    - {text: "{{ name }}", style: name, shrink: true}
                    - {text: "{{ game.upp }}", style: upp, width: auto, when: game.upp}
                - row:
                    - {text: "{{ subtitle }}", style: subtitle}
                    - {text: "{{ upp_caption }}", style: foot, width: auto, when: upp_caption}
          align: middle
    - {stack: [{use: numbers}], gap: 6}
    - {quote: "{{ character.notes }}", style: hook, gap: 9}
    - use: page_body
    - {columns: [{list: "{{ about }}", style: item}], gap: 4}
    - use: page_fight
    - columns:
        - stack:
            - {text: "{{ private.character.goal }}", style: goal, heading: For your eyes only, when: private}
            - {table: "{{ private.bonds }}", style: bonds, heading: The others, when: private, keep_together: true, gap: 5}
            - {list: "{{ history }}", style: history, heading: Your past, keep_together: true, gap: 5}
      gap: 9
    - {text: How to play, style: heading, gap: 9}
    - columns:
        - stack:
            - {list: "{{ game.steps.full }}", style: steps}
            - {text: "{{ foot.own_reminder }}", style: steps, gap: 3}
      gap: 3
    - use: page_notes

  page_body:
    - columns:
        - stack:
            - use: skills
            - {text: "{{ game.bare_hands }}", style: item}
        - {stack: [{use: gear}], gap: 5}
      gap: 9

  page_fight:
    - {text: "{{ game.about_attacks }}", style: foot, when: not-game.weapon_table.rows, gap: 4}
    - stack:
        - {text: "{{ game.about_attacks }}", style: foot}
        - {table: "{{ game.weapon_table }}", style: weapons, gap: 2}
        - {text: "{{ game.blows }}", style: blows, gap: 3}
      heading: To hit, by range and the target’s armour
      when: game.weapon_table.rows
      gap: 9
