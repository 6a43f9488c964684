include: [shared/sheet]

parts:
  formula:
    - {text: "Throw two dice, add any modifiers, and reach your number.", style: formula, align: centre, gap: 6}

  sections:
    - stack:
        - list:
            Name the number,: or throw two dice for it. Above 12, only modifiers can reach it.
            Add modifiers (DMs): >
              for skill, tools and help. Subtract for hurry, weather or a bad spot. Judge a tool yourself, or throw a die
              for it. Now and then, give +1 for a good idea.
            Do not throw: for a sure thing, or for the daily work of a trade. One throw can settle a whole conflict.
            Jack-of-all-Trades: counts as level 0 in any skill that someone lacks, and is never added.
          heading: Any task
          gap: 10
          keep_together: true
        - {table: "{{ game.chances }}", style: grid, heading: "Chance of success, in 100", gap: 10, keep_together: true}
        - stack:
            - {table: "{{ game.dms }}", style: grid}
            - {text: "When you say that a score helps, add its DM. Only one counts.", gap: 2}
          heading: DM from a score (house rule)
          when: rules.characteristic_dms
          gap: 10
          keep_together: true
        - stack:
            - text: >
                Throw two dice at or under the score. For an easy feat, add two scores; for a hard one, lower the
                target. A tool raises it.
            - {table: "{{ game.under }}", style: grid, gap: 1}
          heading: Throwing against a score
          when: rules.characteristic_throws
          gap: 10
          keep_together: true
        - list:
            To hit,: >
              throw two dice and reach the weapon’s number. {{ game.about_attacks }} Where a player has no table of ranges,
              adjust for range, armour and cover yourself. All attack together, once a round. {{ game.tiring }} At close
              range, a gun or blade kills the helpless with no throw.
            Wounds.: "{{ game.wounds | join(' ') }}"
          heading: Fights
          gap: 10
          keep_together: true
        - stack:
            - {table: "{{ game.reactions }}", style: grid}
            - text: >
                They help if a second throw is no higher than the first. Allow for a useful skill, and 1 more for shared
                service or {{ game.intelligence }} 9+. Each further plea allows 1 less.
              gap: 2
          heading: Reaction, on two dice
          gap: 10
          keep_together: true
        - stack:
            - text: >
                Throw each turn. Disaster strikes on {{ game.countdown_start }}+, then on {{ game.countdown_start - 1 }}+,
                and so on. A repair adds its skill to the first number. If you need a duration, throw one die.
            - {table: "{{ game.countdown }}", style: grid, gap: 1}
          heading: Countdown
          gap: 10
          keep_together: true
        - use: rulings
        - use: upp_key
