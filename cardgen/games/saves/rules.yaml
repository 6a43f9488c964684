description: 9+ to save, or 7+ with advantage; Hits and items in place of six scores
name: Saves
reminder: >
  For a risk, throw two dice{{ " and add the score that fits" if abilities else "" }}. You need {{ save }}, or
  {{ advantage }} if your trade, a skill or fine gear helps.
save: 9
advantage: 7
abilities: [STR, DEX, WIL]
at_zero: save
grip: false
initiative: simultaneous
slots: 10
