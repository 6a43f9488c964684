include: [roll-under/sheet, shared/fight]

parts:
  steps:
    - stack:
        - text: >
            This game has no throw for surprise, range or who goes first. Let the story decide, and turn any advantage
            into a modifier. A plus raises the target, and always helps the attacker.
          heading: 1. Set the scene
          gap: 10
          keep_together: true
        - stack:
            - text: >
                Throw two dice {{ "at or under" if rules.equal_succeeds else "under" }} {{ game.dexterity }} for a shot,
                or the higher of that and {{ game.strength }} for a blow, plus skill. Cards and foes give the highest throw
                that hits.{{ " An attack fills no circle." if rules.rotation else "" }} A hit deals these wounds:
            - {table: "{{ game.damage }}", style: grid, gap: 2}
          heading: 2. Attack
          gap: 10
          keep_together: true
        - stack: [{use: wounds}]
          heading: 3. Wounds
          gap: 10
          keep_together: true
        - list:
            Each point lost: from the score behind an attack lowers its number by 1.
            A beast: >
              attacks as if its scores were {{ game.beast_score }}, and has one track. It falls at the end of the first
              part, and dies at the end of the second.
            Armour and morale: have no rules, and are yours to judge.
          heading: 4. Go on
          gap: 10
          keep_together: true
