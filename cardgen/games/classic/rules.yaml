description: 2D plus modifiers, to reach the referee's number
name: Classic throws
reminder: Throw two dice, add your skill, and reach the referee’s number.
characteristic_dms: true
characteristic_throws: true
zeros_to_die: 3
