extends: _sheet

formula:
  - text: 2D {{ "≤" if equal_succeeds else "<" }} characteristic + skill
    style: formula
    align: centre
    gap: 6

sections:
  - stack:
      - stack:
          - {table: "{{ chances }}", style: grid}
          - {text: "Find the characteristic above, and skill plus modifiers at the side.", gap: 2}
        heading: Chance of success, %
        gap: 10
        whole: true
      - list:
          The player: picks a characteristic and says why it fits.
          The target: >
            moves by the best one skill and by your modifiers; a plus always helps. An equal throw
            {{ "succeeds" if equal_succeeds else "fails" }}. No throw succeeds or fails automatically.
          Skills: >
            are few and low: 1 is a specialist, 2 is rare, 3 legendary. A player may name one during play.
          Rotation.: >
            {% if rotation %}Each characteristic serves once a game, succeed or fail. Attacks are exempt. When all
            six are spent, all come back.{% endif %}
        heading: A throw
        gap: 10
        whole: true
      - stack:
          - text: DEX to shoot, or the better of STR and DEX in melee, plus skill and any bonus from the weapon.
          - {table: "{{ damage }}", style: grid, gap: 2}
        heading: Attack
        gap: 10
        whole: true
      - list:
          The victim: >
            takes all of a hit on one of STR, DEX and END, and shares any excess between the other two. Targets
            fall with it. {{ zeros }}
          Bleeding.: "{% if bleeding %}The unconscious lose 1 a round until treated.{% endif %}"
          Example.: "{{ example }}"
        heading: Wounds
        gap: 10
        whole: true
      - text: "When the table agrees: a skill that was used, at level 1, or +1 to a characteristic."
        heading: Advancement
        gap: 10
        whole: true
      - use: upp_key
