# A theme for cardgen. Use it with --theme, or under "print:" in a party file.
# Keep only the lines that you change.
format: 1
extends: paper              # or little-black-book, mono, large-print

fonts:                      # fira, fira-bold, fira-italic, fira-mono, libertinus, zilla-slab,
                            # chakra-petch, dejavu, or a .ttf file
  text: fira
  bold: fira-bold
  italic: fira-italic
  # heading: fira-bold      # names and headings, which otherwise follow the setting
  upp: fira-mono

colours:                    # in quotes, or YAML takes the # for a comment
  ink: "#000000"
  quiet: "#000000"          # small print
  accent: "#0b5c8a"         # the referee's headings; and every card, if there are no seats
  line: "#787878"
  shade: "#edf3f7"          # every other row of a table, or none
  banner: none              # behind the name, or none
  banner_ink: "#ffffff"

seats: ["#0b5c8a", "#9b3322", "#0b8650", "#6541a3", "#936100", "#731f47"]   # a colour for each player in turn

sizes:                      # points on a 3x5 card; they follow the card's size and how full it is
  name: 20
  number: 17
  text: 9.5
  small: 7.5
  smallest: 7               # nothing goes under this
