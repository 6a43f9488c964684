include: [shared/blank, saves/common]

parts:
  front:
    - use: blank_head
    - row:
        - {stack: [{use: throw_abilities}], when: rules.abilities}
        - stack: [{use: count_hits}]
      when: not-narrow
      gap: 3
    - {stack: [{stack: [{use: throw_abilities}], when: rules.abilities}, {use: count_hits}], when: narrow, gap: 3}
    - {rule: "", gap: 3}
    - use: items

  throw_abilities:
    - {list: {Abilities.: "Throw two dice for each: {{ words.ability_key }}."}, style: fine}
    - use: blank_numbers

  count_hits:
    - list:
        Hits.: >
          Keep {{ words.base_hits }} boxes; +1 for armour or a shield, or +2 if full; +1 if tough; +1 if trained.
      style: fine
      gap: 2
    - {text: "{{ game.hits }}", style: hits, gap: 1}
    - {text: "{{ game.grip_line }}", style: label, when: rules.grip, gap: 1}

  back:
    - columns:
        - stack:
            - {text: "{{ professions }}", style: fine, heading: Ideas for a background, gap: 4, keep_together: true}
            - use: how_to_play
      gap: 4
