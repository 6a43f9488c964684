extends: paper
description: Nothing under 11 pt; best on 4x6 or A6
colours: {quiet: "#262626", accent: "#a50d25", line: "#8c8c8c"}
sizes: {name: 18, number: 18, text: 11.5, small: 11, smallest: 11}
