# The parts that this game's cards, blank cards and tents share.
parts:
  hits:
    - {text: "{{ game.hits_label }}", style: label}
    - {text: "{{ game.hits }}", style: hits}

  grip:
    - {text: "{{ game.grip_label }}", style: label}
    - {text: "{{ game.grip_boxes }}", style: boxes_large}

  numbers:
    - row:
        - {scores: "{{ game.scores }}", style: number, width: 0.42, when: game.scores}
        - stack: [{use: hits}]
        - {stack: [{use: grip}], width: 0.19, when: rules.grip}
      when: not-narrow
      gap: 3
    - stack:
        - {scores: "{{ game.scores }}", style: number}
        - row: [{stack: [{use: hits}]}, {stack: [{use: grip}], width: 0.38, when: rules.grip}]
          gap: 2
      when: narrow
      gap: 3

  fight:
    - list:
        Attacks always land.: "Unarmed, you deal {{ game.unarmed }}. If the attacker names an effect, the victim chooses: that or the Hits."
        At 0 Hits: "{{ words.at_zero_words }}"
      style: fine

  items:
    - columns:
        - {list: "{{ game.first_slots }}", style: slot, heading: "{{ gear_label }}"}
        - {list: "{{ game.last_slots }}", style: slot, heading: "{{ game.purse }}"}
        - {stack: [{use: fight}], heading: In a fight}
      across: 3
      least_width: 12
      when: not-narrow
      gap: 3
    - columns:
        - {list: "{{ game.first_slots }}", style: slot, heading: "{{ gear_label }}"}
        - {list: "{{ game.last_slots }}", style: slot, heading: "{{ game.purse }}"}
      least_width: 9
      when: narrow
      gap: 3
    - {stack: [{use: fight}], when: narrow, gap: 3}

  how_to_play:
    - list:
        Saves.: >
          When it is risky, throw two dice{{ " and add the ability that fits" if rules.abilities else "" }}. You need
          {{ rules.save }}+ ({{ words.save_chance }}%), or {{ rules.advantage }}+ ({{ words.advantage_chance }}%) if your background, a skill
          or excellent gear helps. Advantages do not stack.
        Rounds.: >
          The slowest says first what they do. Then
          {{ "all act at once, even the fallen" if rules.initiative == "simultaneous" else "each side throws a die, and the higher acts first" }}.
      heading: How to play
      keep_together: true
      style: fine
      gap: 4
    - list:
        Hits.: >
          Tick a box for each. Attacks deal 1 if improvised, 2 with a blade or training, and 3 or 4 with the
          deadliest weapons.
        At 0 Hits: "{{ words.at_zero_words }}"
        Grip.: >
          {% if rules.grip %}Fright costs Grip unless you play it out. At 0 you are out of your own hands until cared
          for, or take up a new agenda.{% endif %}
      heading: Wounds
      keep_together: true
      style: fine
      gap: 4
