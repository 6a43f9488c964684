include: [shared/sheet]

parts:
  formula:
    - text: 2D {{ "≤" if rules.equal_succeeds else "<" }} characteristic + skill
      style: formula
      align: centre
      gap: 6

  sections:
    - stack:
        - stack:
            - {table: "{{ game.chances }}", style: grid}
            - {text: "Find the characteristic above, and skill plus modifiers at the side.", gap: 2}
          heading: Chance of success, %
          gap: 10
          keep_together: true
        - list:
            The player: picks a characteristic and says why it fits.
            The target: >
              moves by the best one skill and by your modifiers; a plus always helps. An equal throw
              {{ "succeeds" if rules.equal_succeeds else "fails" }}. No throw succeeds or fails automatically.
            Skills: >
              stay small. Level 1 makes an expert, few reach 2, and 3 is a legend. Each player can name one mid-game.
            Rotation.: >
              {% if rules.rotation %}Any throw but an attack spends its characteristic for the game, win or lose. Spending the sixth restores them all.{% endif %}
          heading: A throw
          gap: 10
          keep_together: true
        - stack:
            - text: Shots use DEX; blows use STR or DEX, whichever is higher. Add skill and the weapon’s bonus.
            - {table: "{{ game.damage }}", style: grid, gap: 2}
          heading: Attack
          gap: 10
          keep_together: true
        - list:
            The victim: >
              picks STR, DEX or END to bear the whole hit. What it cannot bear is split over the other two. Later
              throws use the lowered values. {{ words.zeros }}
            Bleeding.: "{% if rules.bleeding %}Out cold and untended: 1 more damage each round.{% endif %}"
            Example.: "{{ game.example }}"
          heading: Wounds
          gap: 10
          keep_together: true
        - text: "If everyone agrees, raise a characteristic by 1, or learn at level 1 a skill tried in play."
          heading: Advancement
          gap: 10
          keep_together: true
        - use: upp_key
