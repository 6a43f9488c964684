include: [shared/sheet, shared/fight]

parts:
  steps:
    - stack:
        - list:
            Each side throws one die.: >
              Add 1 each if anyone on it has Leader skill, Tactics skill, or a past in the army, navy or marines, or if
              they are beasts that pounce, and 2 for battle dress. Each counts once for a side. Beasts are a side of their own, unless someone commands them;
              with three sides, take each pair apart.
              Subtract 1 each for being in a vehicle, or for being 8 or more people or 10 or more beasts.
            With a lead of {{ game.figures.surprise_lead }} or more,: >
              a side may slip away, or attack round after round while the others neither move, attack nor parry.
              That ends after the round in which a
              loud shot is fired, a victim stays conscious, or a witness sees one fall ({{ game.figures.witness_throw }}+
              on two dice). Foes who win it but are outnumbered choose to slip away on
              {{ game.figures.avoid_throw }}+; beasts go by their own throws to attack and flee instead. Weapons start in hand only for those who expect trouble.
          heading: 1. Surprise
          gap: 10
          keep_together: true
        - stack:
            - text: >
                Choose it, or throw two dice for each side that the party meets, and add for the ground. Count less than 1 as 1, and more than 12 as 12.
                The ground is: {{ game.terrain }}.
            - {table: "{{ game.ranges }}", style: grid, gap: 2}
          heading: 2. Range
          gap: 10
          keep_together: true
        - text: >
            Before anyone attacks, a side gets away on two dice, at the throw for its range above. Later, it must get
            more than {{ game.figures.bands_to_escape }} bands away.
          heading: 3. Escape
          gap: 10
          keep_together: true
        - list:
            A round: >
              is {{ game.figures.round_seconds }} seconds. All move, and then each attacks one target. Nobody goes
              first, so those who fall still attack. Anyone may draw a weapon in place of attacking, with no penalty later.
              Picking one up from their own band counts as drawing it.
              A weapon parries from the round in which it is drawn.
            Stand, walk or run.: >
              A walk is one band of {{ game.figures.band_metres }} m, nearer or farther; walking in ends at short range. Between
              short and close is another walk. Move the party’s counters first, and then the foes’, as each said they would. A run is two walks; it uses up one blow, and
              the runner does not attack.
            Or evade,: >
              with no attack and no parry. Attacks on an evader get the modifier for their range above. Reloading
              counts as evading.
          heading: 4. Each round, all move
          gap: 10
          keep_together: true
        - stack:
            - text: >
                Throw two dice, and reach the number in the weapon’s table, on the player’s paper or under Foes. It
                counts skill, build, armour and range, so it overrules the rough number on a character’s card. Armour
                only makes a hit less likely. “Hit” and “miss” need no throw. {{ game.about_brackets }} Add to the dice
                whatever else applies:
            - {table: "{{ game.modifiers }}", style: grid, gap: 2}
          heading: 5. Then all attack
          gap: 10
          keep_together: true
        - list:
            Parry.: >
              Subtract the target’s skill with the hand weapon that they hold from every blow, but from no shot. The
              skill for a club or bare hands is Brawling. A parry costs nothing. “The party” and “Foes” list all who can parry.
            Blows.: >
              There is a circle for each point of starting {{ game.endurance }}. {{ game.blows_rule }} gets the weapon’s
              modifier under Tired. Half an hour’s rest clears them all. Shooters and beasts never tire.
            A burst: >
              takes {{ game.figures.burst_shots }} shots. Throw twice at the target, and once at
              −{{ -game.figures.burst_neighbour_dm }} at each of two neighbours who are not evading. Each hit is a wound.
            Pellets: >
              also attack up to three people beside the target, and get +{{ game.figures.flier_dm }} against fliers. For both,
              a neighbour is anyone within a couple of metres, friend or foe.
            The helpless,: who are unconscious, bound or have given up, are killed with no throw by a gun or blade at close range. Fists and clubs must throw.
          heading: Blows, parries and bursts
          gap: 10
          keep_together: true
        - text: "{{ game.wounds | join(' ') }}"
          heading: 6. Wounds land as the round ends
          gap: 10
          keep_together: true
        - text: >
            Once a quarter of a side is unconscious or dead, it throws two dice after every round, surprise rounds too, and
            stays on
            {{ game.figures.morale_throw }}+. Otherwise it runs or gives up, and is out of the fight unless someone
            gives chase. Add 1 each if it is a military unit, if its
            leader, whom it names as the fight starts, is with it and conscious, and if that leader has Tactics. Subtract 2 for the two rounds after the leader is killed.
            Subtract 2 if over half are down. You may let players choose for themselves.
          heading: 7. Morale
          gap: 10
          keep_together: true
        - list:
            The lightly wounded: >
              {% if rules.zeros_to_die == 3 %}(with no more than one score at 0){% endif %} get back half of what each score lost, rounded down, when they wake or the fight ends. The rest takes three
              days, or half an hour each with Medical-1 and a kit.
            The seriously wounded: >
              {% if rules.zeros_to_die == 3 %}wake with nothing healed, but each 0 becomes 1. They need Medical-3, a
              medical facility, and 5 to 30 days.{% endif %}
          heading: 8. Afterwards
          gap: 10
          keep_together: true

  bands:
    - stack:
        - {track: "{{ game.bands }}", across: 11}
        - text: >
            Start the party’s counters on band 0, and each other side’s on any band of its range from the party. If
            someone backs off the end, slide all counters along. The range between two
            counters is the one named on the band whose number is their difference. In one band they are at short
            range, or close if they touch.
          gap: 2
      heading: Range bands
      gap: 10
      keep_together: true

  party:
    - {table: "{{ game.party }}", style: roster, heading: The party, gap: 10}

  weapons:
    - stack:
        - {table: "{{ game.weapons }}", style: grid}
        - text: >
            For a throw that no card gives, such as with a borrowed gun, add skill and these modifiers for score,
            armour and range, and reach {{ game.to_hit }}. Player characters have level 0 in
            every weapon.
          gap: 2
      heading: Any weapon in other hands
      gap: 10
      keep_together: true
