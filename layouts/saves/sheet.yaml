include: [shared/sheet]

parts:
  formula:
    - text: >
        Throw two dice{{ " plus an ability" if rules.abilities else "" }}, and reach {{ rules.save }}, or
        {{ rules.advantage }} with advantage.
      style: formula
      align: centre
      gap: 6

  sections:
    - stack:
        - stack:
            - {table: "{{ game.chances }}", style: grid}
            - {text: "A fitting background, a skill or fine gear gives advantage. Two reasons are no better than one.", gap: 2}
          heading: Chance to save, in 100
          gap: 10
          keep_together: true
        - stack: [{use: fights}]
          heading: Fights
          gap: 10
          keep_together: true
        - list:
            A background: is about three words.
            Abilities: >
              {% if rules.abilities %}are {{ rules.abilities | join(", ") }}. Throw two dice for each:
              {{ game.ability_key }}.{% endif %}
            Hits: >
              start at {{ game.base_hits }}. Armour or a shield adds 1, or 2 if it is full armour. Being tough adds 1,
              and so does training as a soldier or brawler.
            Each character: carries {{ rules.slots }} items.
          heading: Characters
          gap: 10
          keep_together: true
        - stack: [{use: encounters}]
          heading: Encounters
          gap: 10
          keep_together: true
        - {table: "{{ game.reactions }}", style: grid, heading: "Reaction, on two dice; also to offers", gap: 10, keep_together: true}
        - {table: "{{ game.morale }}", style: grid, heading: "Morale, on two dice", gap: 10, keep_together: true}

  fights:
    - list:
        Each round,: >
          everyone says what they do, from slowest to fastest. Then {% if rules.initiative == "sides" %}each side
          throws a die, and the higher acts first. On a tie they act together.{% else %}all act together, even those
          who drop.{% endif %}
        Attacks always land.: >
          They deal 1 Hit if makeshift or untrained, 2 with a blade or training, 3 with a pistol or from something
          very dangerous, and 4 with a rifle or from something lethal. Take the higher of weapon and fighter. A long
          burst deals 1 more.
        An attacker may offer an effect,: and the victim then chooses between that and the Hits.
        With no Hits left,: "{{ game.fate_at_zero }}"
        Grip: >
          {% if rules.grip %}starts at {{ game.base_grip }}, and goes up to {{ game.most_grip }}. Fright costs Grip
          unless the player acts the fear. With none left, they take on a new agenda, or lose control until someone
          looks after them.{% endif %}

  encounters:
    - list:
        Throw: only when the answer is not obvious.
        For surprise,: >
          each side throws a die. Add what you like for cover or numbers. With a lead of {{ game.surprise_by }} or
          more ({{ game.surprise }}% on bare dice), a side can leave unseen, or strike from hiding and stay ahead
          until it is spotted.
        For distance,: add those two bare dice and multiply by 10. That is feet indoors, or yards outdoors.
