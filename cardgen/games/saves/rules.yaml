description: 9+ to save, or 7+ with advantage; Hits and items in place of a UPP
name: Saves
reminder: >
  Save on two dice{{ " + ability" if abilities else "" }}:
  {{ save }}+, or {{ advantage }}+ if background or gear helps.
save: 9
advantage: 7
abilities: [STR, DEX, WIL]
at_zero: save
grip: false
initiative: simultaneous
slots: 10
