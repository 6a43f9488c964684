include: [shared/blank, classic/common]

parts:
  front:
    - use: blank_head
    - list:
        "1.": >
          {% if quick %}Throw two dice for each box, in order.
          {% else %}Write 4, 5, 6, 7, 8 and 9 in any order. Add 2 to two of them, or 4 to one.{% endif %}
          {{ game.copy_hex }}
      style: fine
      gap: 3
    - use: blank_numbers
    - {rule: "", gap: 2}
    - columns:
        - stack:
            - list: {"2.": "Name {{ 'one or two things' if quick else 'three things' }} you are good at{{ '' if quick else ', best first' }}."}
              style: fine
            - {list: "{{ game.skill_lines }}", style: write}
        - stack:
            - {list: {"3.": "{{ game.cares }}"}, style: fine}
            - {writing_lines: 1}
            - {list: {"4.": "{{ game.honours }}"}, style: fine, gap: 3}
            - {writing_lines: 1}
          gap: 3
      least_width: 14
      gap: 3

  back:
    - {columns: [{stack: [{use: ideas}, {use: wounds}]}], gap: 4}
