# House rules that make the roll-under game harsher.
extends: roll-under
name: Roll under, after dark
equal_succeeds: false
bleeding: true
notes:
  - Whoever carries the light throws first.
