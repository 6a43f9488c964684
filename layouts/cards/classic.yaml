extends: _card

wounds:
  - text: >
      The first wound all comes off STR, DEX or END, at random. After that, you choose one for each die.
      {{ zeros }}
    heading: Wounds
    whole: true
    style: fine
    gap: 4

dms:
  - stack:
      - {table: "{{ dm_grid }}", style: grid}
      - {text: Add one DM when the referee says so (a house rule). The % is your chance with none., style: fine, gap: 2}
    heading: Your DM, by the throw needed
    when: characteristic_dms
    whole: true
    gap: 4

back:
  - columns:
      - stack:
          - stack:
              - use: dms
              - text: Some feats ask for two dice at or under a characteristic.
                style: fine
                when: characteristic_throws not-tight
                gap: 2
            whole: true
          - use: wounds
          - use: glosses
          - use: history
    gap: 4

brief_back:
  - {columns: [{stack: [{use: dms}, {use: glosses}, {use: history}]}], gap: 4}

blank:
  - use: blank_head
  - list:
      "1.": >
        {% if quick %}Throw two dice for each box, in order.
        {% else %}Write 4, 5, 6, 7, 8 and 9 in any order. Add 2 to two of them, or 4 to one.{% endif %}
        {{ copy_hex }}
    style: fine
    gap: 3
  - use: blank_numbers
  - {rule: "", gap: 2}
  - columns:
      - stack:
          - list: {"2.": "Name {{ 'one or two things' if quick else 'three things' }} you are good at{{ '' if quick else ', best first' }}."}
            style: fine
          - {list: "{{ skill_lines }}", style: write}
      - stack:
          - {list: {"3.": "{{ cares }}"}, style: fine}
          - {room: 1}
          - {list: {"4.": "{{ honours }}"}, style: fine, gap: 3}
          - {room: 1}
        gap: 3
    least: 14
    gap: 3

blank_back:
  - {columns: [{stack: [{use: ideas}, {use: wounds}]}], gap: 4}
