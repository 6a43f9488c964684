extends: _card

wounds:
  - text: >
      The first wound all comes off STR, DEX or END, at random. After that, you choose one for each die.
      {{ zeros }}
    heading: Wounds
    style: fine
    gap: 4

back:
  - columns:
      - stack:
          - stack:
              - {table: "{{ dm_grid }}", style: grid}
            heading: Your DM, by the throw needed
            when: characteristic_dms
            whole: true
            gap: 4
          - text: A DM adds to your dice. Take one, when the referee says that it applies (a house rule).
            style: fine
            when: characteristic_dms not-tight
            gap: 2
          - text: Some feats ask for two dice at or under a characteristic.
            style: fine
            when: characteristic_throws not-tight
            gap: 2
          - use: wounds
          - use: glosses
          - use: history
    gap: 4
  - use: notes

blank:
  - use: blank_head
  - list:
      "1": >
        {% if quick %}Throw two dice for each box, in order.
        {% else %}Write 4, 5, 6, 7, 8 and 9 in any order. Add 2 to two of them, or 4 to one.{% endif %}
        {{ copy_hex }}
    style: fine
    gap: 3
  - {characteristics: "{{ scores }}", style: write_in, gap: 2}
  - {rule: "", gap: 2}
  - columns:
      - stack:
          - list: {"2": "Name {{ 'one or two things' if quick else 'three things' }} that you are good at."}
            style: fine
          - {list: "{{ skill_lines }}", style: write}
      - stack:
          - {list: {"3": "{{ cares }}"}, style: fine}
          - {room: 1}
          - {list: {"4": "{{ honours }}"}, style: fine, gap: 3}
          - {room: 1}
        gap: 3
    gap: 3

blank_back:
  - {columns: [{stack: [{use: ideas}, {use: wounds}]}], gap: 4}
  - use: notes
