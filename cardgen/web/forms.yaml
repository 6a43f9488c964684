# The page's forms. A form is a list of sections, and a section is a list of fields.
#
#   section  title, folded, under (where in the page's party its keys are; else they are the chosen entry's)
#   field    key, label, hint, kind (line if left out), width (in twelfths), default, choices, choices_from
#            only_with   it shows only in a game with this, or when it holds something
#            is_rare     it shows only when it holds something
#            when        it shows only while another key of the section has one of these values
#
# A key of a character, a handout or the party has its field in its declaration, so here its name only gives it a place.
# One that is given no place ends its form.

_first_choices:
  grades: [{value: "", label: By their gear}, {value: none, label: None}, {value: light, label: Light}, {value: full, label: Full}]
  emblems: [{value: "", label: The usual one}, {value: none, label: No emblem}]
  colours: [{value: "", label: By seat}]

_scores:
  - &upp {key: upp, only_with: upp}
  - &str {key: str, kind: score, width: 2, only_with: upp}
  - &dex {key: dex, kind: score, width: 2, only_with: upp}
  - &end {key: end, kind: score, width: 2, only_with: upp}
  - &int {key: int, kind: score, width: 2, only_with: upp}
  - &edu {key: edu, kind: score, width: 2, only_with: upp}
  - &soc {key: soc, kind: score, width: 2, only_with: upp}

characters:
  - fields: [name, profession, *upp, *str, *dex, *end, *int, *edu, *soc, abilities, skills, gear, age, cash, player, notes,
             emblem, colour, portrait]
  - title: Goal, bonds and secret
    folded: true
    fields: [goal, bonds, secret]
  - title: More about them
    folded: true
    fields: [short_name, pronouns, gender, service, rank, terms, pension, armour, hits, grip, tough, trained]

npcs:
  - fields:
      - name
      - profession
      - {key: count, is_rare: false}
      - {key: hits, kind: line, width: 9, only_with: "", hint: "A beast with 21/9 falls at 21 points, and dies at 9 more. In the saves game, one number."}
      - {key: attack, is_rare: false, hint: "For a beast: a throw, or words."}
      - {key: flee, is_rare: false}
      - {key: speed, is_rare: false, hint: "Times a person's, to 4."}
      - *upp
      - *str
      - *dex
      - *end
      - *int
      - *edu
      - *soc
      - abilities
      - skills
      - gear
      - armour
      - tough
      - trained
      - {key: notes, label: Notes, choices_from: ""}
      - {key: goal, label: What they want, hint: "", choices_from: ""}
      - secret
      - details
      - age
      - cash
  - title: More about this foe
    folded: true
    fields: [short_name, pronouns, gender, service, rank, terms, pension, grip]

handouts:
  - fields: [title, subtitle, text, details]

roll:
  - under: [settings]
    fields:
      - {key: rules, label: Game, kind: choice, width: 6, default: classic, choices_from: rules}
      - {key: setting, label: Setting, kind: choice, width: 6, default: space, choices_from: settings}
  - under: [settings, rolled]
    fields:
      - key: method
        label: Method
        kind: choice
        default: quick
        choices:
          - {value: quick, label: Quick, note: "Scores by the dice, and a profession to suit them"}
          - {value: array, label: Array, note: "Everyone has the same six scores, in an order of their own"}
          - {value: career, label: Career, note: "Veterans of the six services, rolled term by term"}
  - under: [roll]
    fields:
      - {key: count, label: Characters at the table, kind: number, width: 6}
      - {key: seed, label: "Seed, to repeat a roll", kind: number, width: 6}
  - title: Wishes
    under: [settings, rolled]
    fields:
      - {key: profession, label: Only these professions, kind: list, choices_from: professions, when: {method: [quick, array]}}
      - key: service
        label: Only these services
        kind: list
        when: {method: [career]}
        choices: [{value: Navy}, {value: Marines}, {value: Army}, {value: Scouts}, {value: Merchants}, {value: Other}]
      - {key: terms, label: Terms served, width: 6, hint: "Such as 3, or 2-5.", when: {method: [career]}}
      - key: edition
        label: Career tables
        kind: choice
        width: 6
        default: "1981"
        when: {method: [career]}
        choices: [{value: "1981"}, {value: "1977"}]
      - {key: need, label: Skills that someone must have, kind: list, choices_from: skills}
      - {key: skill, label: Skills for every newcomer, kind: list, choices_from: skills}
      - {key: fair, label: Keep their scores about equal, kind: tick}
      - {key: bonds, label: "Give each a private goal, and bonds with two others", kind: tick}
      - {key: equip, label: Veterans buy gear with their cash, kind: tick, default: "yes", when: {method: [career]}}
      - {key: npcs, label: Foes and patrons to add, kind: number, width: 6, default: "0"}
      - {key: beasts, label: Beasts or monsters to add, kind: number, width: 6, default: "0"}

print:
  - under: [settings]
    fields: [title, event]
  - under: [settings, print]
    fields:
      - key: parts
        label: What to print
        kind: ticks
        default: cards, sheet
        choices_from: parts
      - {key: size, label: Card size, kind: choice, width: 6, default: 3x5, choices_from: sizes, when: {stock: [""]}}
      - key: paper
        label: Paper
        kind: choice
        width: 6
        when: {stock: [""]}
        choices:
          - {value: letter, label: Letter}
          - {value: a4, label: A4}
          - {value: card, label: A page to each card}
      - key: sheet_paper
        label: Paper for all but the cards
        kind: choice
        width: 6
        when: {paper: [card], stock: [""]}
        choices: [{value: letter, label: Letter}, {value: a4, label: A4}]
      - key: backs
        label: Backs
        kind: choice
        width: 6
        default: none
        choices:
          - {value: none, label: No backs, note: Goals and bonds get a second card}
          - {value: fold, label: Fold over, note: "How to play, on any printer"}
          - {value: long-edge, label: "Two-sided, long edge", note: For a printer that flips like a book}
          - {value: short-edge, label: "Two-sided, short edge", note: For a printer that flips like a pad}
      - {key: theme, label: Theme, kind: choice, width: 6, default: paper, choices_from: themes}
      - key: stock
        label: Perforated stock
        kind: choice
        choices: [{value: "", label: "None: plain paper, to cut"}]
        choices_from: stocks
  - title: More options
    folded: true
    under: [settings, print]
    fields:
      - {key: copies, label: Copies of each card, kind: number, width: 6, default: "1"}
      - {key: blanks, label: Blank cards to fill in, kind: number, width: 6, default: "0"}
      - {key: skip, label: Places to skip, kind: number, width: 6, default: "0", hint: "For a first sheet that is part used."}
      - key: marks
        label: Where to cut
        kind: choice
        width: 6
        choices:
          - {value: "", label: As suits the paper}
          - {value: crop, label: Marks in the margin}
          - {value: lines, label: Lines around each card}
          - {value: none, label: No marks}
      - {key: back_offset, label: Shift the backs, width: 6, default: "0, 0", hint: "Millimetres right, then down."}
      - {key: emblems, label: Head each card with an emblem, kind: tick, default: "yes"}
      - {key: landscape, label: "Turn the referee's page on its side", kind: tick}
      - {key: attach, label: "Carry the whole party, secrets and all, inside the PDF", kind: tick}

parties:
  - under: [settings]
    fields: [{key: title, label: Title of this party, width: 12}]
