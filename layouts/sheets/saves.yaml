extends: _sheet

formula:
  - text: 2D{{ " + ability" if abilities else "" }} ≥ {{ save }}, or ≥ {{ advantage }} with advantage
    style: formula
    align: centre
    gap: 6

sections:
  - stack:
      - stack:
          - {table: "{{ chances }}", style: grid}
          - {text: "Advantage comes from background, skill or excellent gear, and does not stack.", gap: 2}
        heading: Chance to save, %
        gap: 10
        whole: true
      - list:
          A round.: >
            Declare, slowest first. Then {% if initiative == "sides" %}each side throws 1D, and the higher acts
            first; a tie is simultaneous.{% else %}all act at once, the fallen too.{% endif %}
          Attacks need no throw.: >
            They deal 1 (improvised, untrained), 2 (knife, sword, trained), 3 (pistol, very dangerous) or 4 (rifle,
            lethal): the higher of weapon and fighter, and 1 more for a long burst.
          An effect.: The attacker may name one, and the victim chooses between it and the Hits.
          At 0 Hits: "{{ at_zero_words }}"
          Grip: >
            {% if grip %}starts at {{ base_grip }}, and goes up to {{ most_grip }}. Fright costs Grip unless it is
            played out. At 0 the character is out of the player’s hands until cared for, or plays a new
            agenda.{% endif %}
        heading: Fights
        gap: 10
        whole: true
      - list:
          Background.: About three words.
          Abilities.: "{% if abilities %}2D for each of {{ abilities | join(', ') }}: {{ ability_key }}.{% endif %}"
          Hits.: >
            {{ base_hits }}; +1 for armour or a shield, or +2 for full armour; +1 if tough; +1 if trained by a
            soldier’s or brawler’s past.
          Items.: Each character carries {{ slots }}.
        heading: Characters
        gap: 10
        whole: true
      - list:
          Throw: only when the answer is not obvious.
          Surprise.: >
            1D a side, plus what you allow for cover or numbers. A side that wins by {{ surprise_by }} or more
            ({{ surprise }}% on bare dice) slips away, or ambushes and keeps the edge until found.
          Distance.: Add those two bare dice. Times 10, that is feet indoors or yards outdoors.
        heading: Encounters
        gap: 10
        whole: true
      - {table: "{{ reactions }}", style: grid, heading: "Reaction, also to offers", gap: 10, whole: true}
      - {table: "{{ morale }}", style: grid, heading: Morale, gap: 10, whole: true}
