include: [shared/sheet]

parts:
  formula:
    - {text: "2D + DMs ≥ throw value", style: formula, align: centre, gap: 6}

  sections:
    - stack:
        - {table: "{{ game.chances }}", style: grid, heading: "Chance of success, %", gap: 10, keep_together: true}
        - stack:
            - {table: "{{ game.dms }}", style: grid}
            - {text: "One for each throw, and only when you say that it applies.", gap: 2}
          heading: DM from a characteristic (house rule)
          when: rules.characteristic_dms
          gap: 10
          keep_together: true
        - stack:
            - {table: "{{ game.under }}", style: grid}
            - text: 2D at or under it. If easy, add two characteristics; if hard, lower the target. A tool raises it.
              gap: 2
          heading: Characteristic throw
          when: rules.characteristic_throws
          gap: 10
          keep_together: true
        - use: upp_key
        - list:
            Value.: Pick one, or let 2D pick. Above 12 it takes DMs to succeed.
            DMs.: >
              Plus for skill, tools or help; minus for hurry, weather or a bad spot. Rate a tool by eye, or on 1D. Now
              and then, give +1 for a good idea.
            No throw: >
              for a sure thing, or for the daily work of one’s own trade. A single throw can decide an entire
              conflict.
          heading: Situation throw
          gap: 10
          keep_together: true
        - stack:
            - {table: "{{ game.reactions }}", style: grid}
            - text: >
                Will they help? Throw 2D again, no higher than the reaction. Raise it by a useful skill, and by 1 for
                shared service or INT 9+. Each further plea is −1.
              gap: 2
          heading: Reaction, 2D
          gap: 10
          keep_together: true
        - stack:
            - text: >
                Throw each turn for disaster: first {{ game.countdown_start }}+, then {{ game.countdown_start - 1 }}+, one lower
                each time. Repairs add their skill to the first number. How long? Throw 1D.
            - {table: "{{ game.countdown }}", style: grid, gap: 1}
          heading: Countdown
          gap: 10
          keep_together: true
        - list:
            Hit on {{ words.to_hit }}+,: >
              adding the total on the card: skill plus that weapon’s STR or DEX DM{{ " (no other characteristic DM)"
              if rules.characteristic_dms else "" }}. Hands and club use Brawling. You judge armour, range and cover. The
              helpless are simply hit.
            Damage: >
              lowers STR, DEX or END. Chance picks one to take the whole first wound; later the victim places each
              die, unsplit. Wounds change no DM during the fight. {{ words.zeros }}
          heading: Fights
          gap: 10
          keep_together: true
