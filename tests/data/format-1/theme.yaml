# A theme for cardgen. Use it with --theme, or under "print:" in a party file.
# Keep only the lines that you change.
format: 1
extends: paper              # or little-black-book, mono, large-print

fonts:                      # fira, fira-bold, fira-italic, fira-mono, libertinus, dejavu, or a .ttf file
  text: fira
  bold: fira-bold
  italic: fira-italic
  heading: fira-bold        # names and headings
  upp: fira-mono

colours:                    # in quotes, or YAML takes the # for a comment
  ink: "#000000"
  quiet: "#4d4d4d"          # labels and small print
  accent: "#0b5c8a"
  line: "#b3b3b3"
  shade: "#edf3f7"          # every other row of a table, or none
  banner: none              # behind the name, or none
  banner_ink: "#ffffff"

sizes:                      # points on a 3x5 card; they follow the card's size and how full it is
  name: 18
  number: 17
  text: 9
  small: 7.5
  smallest: 7               # nothing goes under this
