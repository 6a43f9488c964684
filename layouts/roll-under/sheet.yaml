include: [shared/sheet]

parts:
  formula:
    - text: Throw two dice {{ "at or under" if rules.equal_succeeds else "under" }} a score plus a skill.
      style: formula
      align: centre
      gap: 6

  sections:
    - stack:
        - list:
            The player: picks a score and says why it fits.
            The target: >
              is that score, plus the best one skill and your modifiers. A plus always helps. A throw equal to it
              {{ "succeeds" if rules.equal_succeeds else "fails" }}, and a 2 or a 12 is nothing special.
            Skills: >
              stay small. Level 1 makes an expert, few reach 2, and 3 is a legend. Each player may choose one during play; one for a weapon raises its number.
            Each score: >
              {% if rules.rotation %}can be picked only once, win or lose, until all six have been. Attacks do not
              count.{% endif %}
          heading: Any task
          gap: 10
          keep_together: true
        - stack:
            - {table: "{{ game.chances }}", style: grid}
            - {text: "Find the score along the top, and skill plus modifiers at the side.", gap: 2}
          heading: Chance of success, in 100
          gap: 10
          keep_together: true
        - use: fights
        - text: If everyone agrees, a player raises a score by 1, or learns at level 1 a skill that they tried in play.
          heading: Advancement
          gap: 10
          keep_together: true
        - use: rulings
        - use: upp_key

  fights:
    - list:
        Each round,: >
          everyone moves, and then attacks or does one other thing. The players go first, in any order, unless they are surprised.
        Let the story decide: >
          surprise, range, people’s reactions, morale, waking and healing. Armour has no rule. Turn any advantage into a modifier: a plus raises the
          attacker’s number.
      heading: The rounds
      gap: 10
      keep_together: true
    - stack:
        - text: >
            Throw the weapon’s number or less on two dice. It already counts skill. A shot uses {{ game.dexterity }}, and a
            blow that or {{ game.strength }}, whichever is higher at the time.{{ " Attacks fill no circle." if rules.rotation else "" }}
            A tool or anything makeshift counts as hands. A hit deals these wounds:
        - {table: "{{ game.damage }}", style: grid, gap: 2}
      heading: Attacks
      gap: 10
      keep_together: true
    - text: "{{ game.wounds }} For example, {{ game.example }}"
      heading: Wounds
      gap: 10
      keep_together: true
