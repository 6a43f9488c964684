extends: _card

how_to_play:
  - list:
      Throw.: >
        Pick a characteristic and say why it fits. Add your best skill for the job.
        {% if rotation %}Each serves once a game, win or lose, except in attacks. When all six are spent, all
        come back.{% endif %}
      Attack.: Shoot with DEX. Strike with STR or DEX, whichever is higher. Add your skill.
    heading: How to play
    whole: true
    style: fine
    gap: 4
  - text: >
      Take a whole hit on STR, DEX or END, and share any excess between the other two. Your targets fall too.
      {{ zeros }}{% if bleeding %} While unconscious you lose 1 a round until treated.{% endif %}
    heading: Wounds
    whole: true
    style: fine
    gap: 4

back:
  - {columns: [{stack: [{use: how_to_play}, {use: glosses}, {use: history}]}], gap: 4}

notes:
  - stack:
      - text: When the table agrees, gain a skill that you used, at level 1, or add 1 to a characteristic.
        style: fine
      - {room: 1}
    heading: Notes and advancement
    ruled: true
    gap: 4

blank:
  - use: blank_head
  - {list: {"1.": "Throw two dice for each box, in order. {{ copy_hex }}"}, style: fine, gap: 3}
  - use: blank_numbers
  - {rule: "", gap: 2}
  - columns:
      - stack:
          - {list: {"2.": Name one thing that you are expert in.}, style: fine}
          - {list: "{{ skill_lines }}", style: write}
      - stack:
          - {list: {"3.": What do you carry?}, style: fine}
          - {room: 1}
        gap: 3
    least: 14
    gap: 3
    ruled: true

blank_back:
  - {columns: [{stack: [{use: ideas}, {use: how_to_play}]}], gap: 4}
