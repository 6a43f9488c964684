# The referee's pages, in any game.
styles:
  title: {font: heading, size: name, times: 1.17, leading: 1.1, steady: true}
  small_name: {font: heading, size: name, times: 0.68, steady: true}
  subtitle: {colour: quiet, steady: true}
  formula: {font: bold, size: name, times: 0.68}
  lead: {times: 0.95, colour: quiet}
  credit: {size: small, times: 0.9, colour: quiet, steady: true}
  heading: {font: heading, times: 0.86, colour: accent, tone_colours: {aside: quiet}, tracking: 0.07, capitals: true, leading: 1.4, underline: ink}
  text: {times: 0.95, leading: 1.19, padding: 0.22}
  grid: {times: 0.95, leading: 1.19, padding: 0.12}
  npcs: {times: 0.95, leading: 1.26, padding: 0.3}
  roster: {times: 0.95, leading: 1.26, padding: 0.24}

parts:
  head:
    - banner:
        - row:
            - {text: Referee’s throws, style: title, width: auto}
            - {text: "{{ occasion }}", style: subtitle, align: right}

  further_head:
    - banner:
        - row:
            - {text: Referee’s pages, style: small_name, width: auto}
            - {text: "{{ occasion }}", style: subtitle, align: right}

  # Each game gives its `formula` and its `sections`.
  main:
    - use: head
    - use: formula
    - {text: "{{ in_force }}", style: lead, align: centre}
    - {columns: [{use: sections}], least_width: 26, when: upright, gap: 8}
    - {columns: [{use: sections}], across: 3, least_width: 26, when: not-upright, gap: 6}

  upp_key:
    - text: "{{ game.upp_key }}"
      heading: Reading a {{ upp_label }}
      gap: 10
      keep_together: true

  house_rules:
    - {list: "{{ rules_notes }}", heading: House rules, gap: 10}

  roster:
    - stack:
        - {table: "{{ roster }}", style: roster, when: upright roomy}
        - {table: "{{ short_roster }}", style: roster, when: upright not-roomy}
        - {table: "{{ short_roster }}", style: roster, when: not-upright}
      heading: "{{ roster_heading }}"
      gap: 10

  patrons:
    - {table: "{{ patrons }}", style: npcs, heading: Patrons and others, gap: 10}

  foes:
    - stack:
        - {table: "{{ foes }}", style: npcs}
        - {text: "{{ beast_rules }}", gap: 3}
      heading: Foes
      gap: 10

  rulings:
    - {list: "{{ rulings }}", heading: In this setting, gap: 10, keep_together: true}

  kept_from_handouts:
    - {list: "{{ kept_from_handouts }}", heading: Not on the handouts, gap: 10}

  foot:
    - {text: "{{ credit }}", style: credit, align: centre, gap: 3}

  spare_room:
    - {writing_lines: 0, rule_spare_room: true, gap: 2}
