description: 2D at or under characteristic plus skill
name: Roll under
reminder: >
  Throw two dice: {{ "characteristic + skill, or less" if equal_succeeds else "under characteristic + skill" }}.
  {{ "Each serves once: fill its circle." if rotation else "" }}
equal_succeeds: true
rotation: true
zeros_to_die: 2
bleeding: false
