include: [saves/sheet, shared/fight]

parts:
  steps:
    - stack:
        - {stack: [{use: encounters}], heading: 1. Surprise and distance, gap: 10, keep_together: true}
        - {table: "{{ game.reactions }}", style: grid, heading: "2. Reaction, on two dice", gap: 10, keep_together: true}
        - {stack: [{use: fights}], heading: 3. The rounds, gap: 10, keep_together: true}
        - {stack: [{use: morale}], heading: "4. Morale, on two dice", gap: 10, keep_together: true}
        - text: >
            For anything else that is risky, throw two dice{{ " plus an ability" if rules.abilities else "" }}, and reach
            {{ rules.save }}, or {{ rules.advantage }} with advantage.
          heading: Saves
          gap: 10
          keep_together: true
