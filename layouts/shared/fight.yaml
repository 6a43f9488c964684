# The fight page, in any game. Include it after that game's sheet, whose parts it may use.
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
