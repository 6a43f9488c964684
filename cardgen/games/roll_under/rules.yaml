description: Two dice, at or under a score plus a skill
name: Roll under
reminder: Throw two dice {{ "at or under" if equal_succeeds else "under" }} a score plus your skill.
equal_succeeds: true
rotation: true
zeros_to_die: 2
bleeding: false
