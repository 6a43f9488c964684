extends: _sheet

formula:
  - {text: "2D + DMs ≥ throw value", style: formula, align: centre, gap: 6}

sections:
  - stack:
      - {table: "{{ chances }}", style: grid, heading: "Chance of success, %", gap: 10, whole: true}
      - stack:
          - {table: "{{ dms }}", style: grid}
          - {text: "One for each throw, and only when you say that it applies.", gap: 2}
        heading: DM from a characteristic (house rule)
        when: characteristic_dms
        gap: 10
        whole: true
      - stack:
          - {table: "{{ under }}", style: grid}
          - text: 2D at or under it. If easy, add two characteristics; if hard, lower the target. A tool raises it.
            gap: 2
        heading: Characteristic throw
        when: characteristic_throws
        gap: 10
        whole: true
      - use: upp_key
      - list:
          Value.: Name it, or throw 2D for it. Past 12, only DMs can reach it.
          DMs.: >
            Skills, tools and help add; haste, weather and bad conditions subtract. Guess a tool’s worth, or throw
            1D. A player’s good detail is +1, sparingly.
          No throw: >
            if the outcome is obvious, or for a profession’s routine work. One throw may settle a whole conflict.
        heading: Situation throw
        gap: 10
        whole: true
      - stack:
          - {table: "{{ reactions }}", style: grid}
          - text: >
              They help on a second 2D at or under their reaction. Add a fitting skill’s level, and 1 for shared
              service or INT 9+. Each repeated request is −1.
            gap: 2
        heading: Reaction, 2D
        gap: 10
        whole: true
      - stack:
          - text: >
              Disaster strikes on {{ countdown_start }}+ this turn, {{ countdown_start - 1 }}+ the next, and so on.
              A repair raises the start by its skill level. An unknown duration is 1D.
          - {table: "{{ countdown }}", style: grid, gap: 1}
        heading: Countdown
        gap: 10
        whole: true
      - list:
          Hit on {{ to_hit }}+,: >
            with skill and the weapon’s own DM for STR or DEX{{ ", in place of the characteristic DM" if
            characteristic_dms else "" }}; the cards add these up. Brawling serves hands and club. Armour, range and
            cover are your call. A helpless foe needs no throw.
          Damage: >
            comes off STR, DEX and END. The first wound is all on one, at random; after that, each die goes whole
            on the one that the victim picks. DMs stay as printed until the fight ends. {{ zeros }}
        heading: Fights
        gap: 10
        whole: true
