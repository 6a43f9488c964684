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
        - {stack: [{use: morale}], heading: "Morale, on two dice", gap: 10, keep_together: true}
        - use: rulings

  fights:
    - list:
        Rounds.: "{{ game.order_of_a_round }} You judge who is slowest, and who is in reach; a move is 30 feet with an attack, or 60 without."
        Attacks always land,: >
          on anyone in reach and not wholly behind cover, once a round. No save stops one. They deal Hits: {{ game.damage }}. A trained fighter deals at least 2. Cards and foes show the
          result, and armour is already counted in Hits.{{ " A long burst deals 1 more." if game.has_bursts else "" }}
          Judge the rest: a tool deals 1, very dangerous 3, and lethal 4.
        Another fate.: "{{ game.victims_choice }}"
        With no Hits left,: "{{ game.fate_at_zero }} Settle it once, as the round ends. A foe with none is out of the fight. Rest and care bring back what was lost, as you judge."
        Grip: "{% if rules.grip %}starts at {{ game.starting_grip }}. You say what is frightening, and no save helps. {{ game.grip_rule }}{% endif %}"

  morale:
    - text: Throw when foes have cause to waver, such as a first death or a fallen leader.
    - {table: "{{ game.morale }}", style: grid, gap: 2}

  encounters:
    - list:
        Throw: only when the answer is not obvious.
        For surprise,: >
          each side throws a die. Beasts are a side; with three, take each pair apart. Add what you like for cover or numbers. With a lead of {{ game.surprise_by }} or
          more ({{ game.surprise }}% on bare dice), a side can leave unseen, or attack from hiding, unanswered,
          until you judge that it is spotted: usually after one round.
        For distance,: add those two bare dice and multiply by 10. That is feet indoors, or yards outdoors.
