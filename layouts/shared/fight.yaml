# The fight page, in any game. Include it after that game's sheet, whose parts it may use.
styles:
  foes: {times: 0.95, leading: 1.26, padding: 0.3}

parts:
  head:
    - banner:
        - row:
            - {text: Running a fight, style: title, width: auto}
            - {text: "{{ occasion }}", style: subtitle, align: right}

  further_head:
    - banner:
        - row:
            - {text: Running a fight, style: small_name, width: auto}
            - {text: "{{ occasion }}", style: subtitle, align: right}

  # Each game gives its `steps`.
  main:
    - use: head
    - {columns: [{use: steps}], least_width: 26, when: upright, gap: 8}
    - {columns: [{use: steps}], across: 3, least_width: 26, when: not-upright, gap: 6}

  foes:
    - {table: "{{ foes }}", style: foes, heading: Foes, gap: 10}
