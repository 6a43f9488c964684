# The parts that this game's cards, blank cards and tents share.
parts:
  how_to_play:
    - list:
        Throw.: >
          Pick a characteristic and say why it fits. Add your best skill for the job.
          {% if rules.rotation %}Each serves once a game, win or lose, except in attacks. When all six are spent, all
          come back.{% endif %}
        Attack.: Shoot with DEX. Strike with STR or DEX, whichever is higher. Add your skill.
      heading: How to play
      keep_together: true
      style: fine
      gap: 4
    - text: >
        Take a whole hit on STR, DEX or END, and share any excess between the other two. Your targets fall too.
        {{ words.zeros }}{% if rules.bleeding %} While unconscious you lose 1 a round until treated.{% endif %}
      heading: Wounds
      keep_together: true
      style: fine
      gap: 4

  notes:
    - stack:
        - text: When the table agrees, gain a skill that you used, at level 1, or add 1 to a characteristic.
          style: fine
        - {writing_lines: 1}
      heading: Notes and advancement
      rule_spare_room: true
      gap: 4
