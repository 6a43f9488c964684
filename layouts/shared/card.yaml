# A character's card, in any game.
include: [shared/common]

fallbacks:
  # A back gives up its general advice, in this order, before it takes a further card.
  back: [[back, notes], [back], [brief_back], [history]]

parts:
  head:
    - banner:
        - row:
            - {text: "{{ name }}", style: name, shrink: true}
            - {text: "{{ game.upp }}", style: upp, width: auto, when: game.upp}
          when: not-upright
        - {text: "{{ subtitle_and_upp }}", style: subtitle, when: not-upright}
        - {text: "{{ name }}", style: name, shrink: true, when: upright}
        - row:
            - {text: "{{ subtitle }}", style: subtitle}
            - {text: "{{ game.upp }}", style: upright_upp, width: auto, when: game.upp}
          when: upright not-portrait
        - {text: "{{ subtitle }}", style: subtitle, when: upright portrait}
        - {text: "{{ game.upp }}", style: upright_upp, when: upright portrait}

  # A portrait stands beside the head and the numbers, or on a narrow card beside the head alone.
  top:
    - {stack: [{use: head}, {use: numbers}], when: not-portrait}
    - row:
        - stack: [{use: head}, {use: numbers}]
        - {picture: "{{ portrait }}", width: 0.2}
      when: portrait not-narrow
    - row:
        - stack: [{use: head}]
        - {picture: "{{ portrait }}", width: 0.26}
      when: portrait narrow
    - {stack: [{use: numbers}], when: portrait narrow, gap: 3}
    - {rule: "", gap: 3}

  front:
    - use: top
    - columns:
        - stack:
            - {list: "{{ game.skills }}", style: skill, heading: "{{ skills_label }}", packed: true}
            - {writing_lines: 0, heading: "{{ skills_label }}", when: not-game.skills}
          gap: 4
        - stack:
            - {list: "{{ game.gear }}", style: gear, heading: "{{ gear_label }}"}
            - {writing_lines: 0, heading: "{{ gear_label }}", when: not-game.gear not-about not-notes}
          gap: 4
        - {list: "{{ about }}", style: item, gap: 4}
        - {text: "{{ notes }}", gap: 4}
      least_width: 14
      gap: 4
      rule_spare_room: true

  glosses:
    - {list: "{{ glosses }}", style: gloss, heading: What you are good at, gap: 4}

  history:
    - {list: "{{ history }}", style: gloss, heading: History, gap: 4}

  brief_back:
    - {columns: [{stack: [{use: glosses}, {use: history}]}], gap: 4}
