description: Black on white with one red accent, and little ink
fonts: {text: fira, bold: fira-bold, italic: fira-italic, heading: fira-bold, upp: fira-mono}
colours:
  ink: "#000000"
  quiet: "#4d4d4d"
  accent: "#c8102e"
  line: "#b3b3b3"
  shade: "#f0f0f0"
  banner: none
  banner_ink: "#ffffff"
sizes: {name: 18, number: 17, text: 9, small: 7.5, smallest: 7}
