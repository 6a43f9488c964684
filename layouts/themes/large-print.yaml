extends: paper
description: Nothing under 11 pt; best on 4x6 or A6
colours: {line: "#666666"}
sizes: {name: 20, number: 18, text: 11.5, small: 11, smallest: 11}
