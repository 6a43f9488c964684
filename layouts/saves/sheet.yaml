include: [shared/sheet]

parts:
  formula:
    - text: 2D{{ " + ability" if rules.abilities else "" }} ≥ {{ rules.save }}, or ≥ {{ rules.advantage }} with advantage
      style: formula
      align: centre
      gap: 6

  sections:
    - stack:
        - stack:
            - {table: "{{ game.chances }}", style: grid}
            - {text: "A fitting background, a skill or fine gear gives advantage. Two reasons are no better than one.", gap: 2}
          heading: Chance to save, %
          gap: 10
          keep_together: true
        - list:
            A round.: >
              From slowest to fastest, say what you do. Then {% if rules.initiative == "sides" %}each side throws 1D, and
              the higher acts first; a tie is simultaneous.{% else %}all act together, even those who drop.{% endif %}
            Attacks always land.: >
              Rate weapon and fighter, and deal the higher in Hits. Makeshift or untrained: 1. Blade or trained: 2.
              Pistol or very dangerous: 3. Rifle or lethal: 4. A long burst deals one more.
            An effect.: If the attacker offers one, the victim may take it instead of the Hits.
            At 0 Hits: "{{ words.at_zero_words }}"
            Grip: >
              {% if rules.grip %}starts at {{ game.base_grip }}, and goes up to {{ game.most_grip }}. Fright costs Grip, or the player
              acts the fear. With none left, they take on a new agenda, or lose control until someone looks after
              them.{% endif %}
          heading: Fights
          gap: 10
          keep_together: true
        - list:
            Background.: About three words.
            Abilities.: "{% if rules.abilities %}2D for each of {{ rules.abilities | join(', ') }}: {{ words.ability_key }}.{% endif %}"
            Hits.: >
              Start with {{ words.base_hits }}. Armour or a shield adds 1 (full armour, 2). Being tough adds 1, and so does
              training as a soldier or brawler.
            Items.: Each character carries {{ rules.slots }}.
          heading: Characters
          gap: 10
          keep_together: true
        - list:
            Throw: only when the answer is not obvious.
            Surprise.: >
              Both sides throw 1D; add what you like for cover or numbers. With a lead of {{ game.surprise_by }} or more
              ({{ game.surprise }}% on bare dice), a side can leave unseen, or strike from hiding and stay ahead until
              spotted.
            Distance.: Add those two bare dice. Times 10, that is feet indoors or yards outdoors.
          heading: Encounters
          gap: 10
          keep_together: true
        - {table: "{{ game.reactions }}", style: grid, heading: "Reaction, also to offers", gap: 10, keep_together: true}
        - {table: "{{ game.morale }}", style: grid, heading: Morale, gap: 10, keep_together: true}
