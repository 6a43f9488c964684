# The parts that this game's cards, blank cards and tents share.
parts:
  wounds:
    - text: >
        The first wound all comes off STR, DEX or END, at random. After that, you choose one for each die.
        {{ words.zeros }}
      heading: Wounds
      keep_together: true
      style: fine
      gap: 4
