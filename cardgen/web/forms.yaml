# The page's forms. A form is a list of sections, and a section is a list of fields.
#
#   section  title, folded, column (1 or 2), under (where in the page's party its keys are; else they are the chosen entry's)
#   field    key, label, hint, kind (line if left out), width (in twelfths), default, choices, choices_from
#            only_with   it shows only in a game with this, or when it holds something
#            only_for    it shows only for a person or only for a beast, or when it holds something
#            chip        how a wish that is made reads above the cards, with {} for its value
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
  - title: Everyone sees
    fields: [name, profession, *upp, *str, *dex, *end, *int, *edu, *soc, abilities, skills, gear, notes, age, cash, player]
  - {title: How it looks, column: 2, fields: [portrait, emblem, colour]}
  - {title: Only this player sees, column: 2, fields: [goal, bonds]}
  - {title: Only you see, column: 2, fields: [secret]}
  - title: More that everyone sees
    folded: true
    fields: [short_name, pronouns, gender, service, rank, terms, pension, armour, hits, grip, tough, trained]

npcs:
  - title: In a fight
    fields:
      - name
      - {key: count, is_rare: false, width: 6}
      - {key: profession, only_for: person, width: 12}
      - {key: hits, label: Hits, kind: line, only_for: beast, only_with: "", width: 12, hint: "With 21/9 it falls at 21 points, and dies at 9 more. In the saves game, one number."}
      - {key: attack, only_for: beast, is_rare: false, hint: "A throw, or words."}
      - {key: flee, only_for: beast, is_rare: false}
      - {key: speed, only_for: beast, is_rare: false, hint: "Times a person's, to 4."}
      - {<<: *upp, only_for: person}
      - {<<: *str, only_for: person}
      - {<<: *dex, only_for: person}
      - {<<: *end, only_for: person}
      - {<<: *int, only_for: person}
      - {<<: *edu, only_for: person}
      - {<<: *soc, only_for: person}
      - abilities
      - {key: skills, only_for: person}
      - gear
      - armour
      - tough
      - trained
  - title: In the story
    column: 2
    fields:
      - {key: notes, label: Notes, choices_from: ""}
      - details
      - secret
  - title: More about them
    column: 2
    folded: true
    fields: [{key: goal, choices_from: ""}, age, cash, short_name, pronouns, gender, service, rank, terms, pension, grip]

handouts:
  - fields: [title, subtitle, text, details]

game:
  - under: [settings]
    fields:
      - {key: setting, label: Setting, kind: choice, default: space, choices_from: settings}
      - {key: rules, label: Game, kind: choice, default: classic, choices_from: rules}

wishes:
  - under: [settings, rolled]
    fields:
      - {key: need, label: Skills that someone must have, chip: "Someone has {}", kind: list, choices_from: skills}
      - {key: skill, label: Skills that everyone has, chip: "Everyone has {}", kind: list, choices_from: skills}
      - {key: profession, label: Only these professions, chip: "Only {}", kind: list, choices_from: professions, when: {method: [quick, array]}}
      - key: method
        label: Method
        chip: "{} method"
        kind: choice
        default: quick
        choices:
          - {value: quick, label: Quick, note: "Scores by the dice, and a profession to suit them"}
          - {value: array, label: Array, note: "Everyone has the same six scores, in an order of their own"}
          - {value: career, label: Career, note: "Veterans of the six services, rolled term by term"}
      - key: service
        label: Only these services
        chip: "Only {}"
        kind: list
        when: {method: [career]}
        choices_from: services
      - {key: terms, label: Terms served, chip: "Terms: {}", width: 6, hint: "Such as 3, or 2-5.", when: {method: [career]}}
      - key: edition
        label: Career tables
        chip: "Tables of {}"
        kind: choice
        width: 6
        default: "1981"
        when: {method: [career]}
        choices: [{value: "1981"}, {value: "1977"}]
      - {key: equip, label: Veterans buy gear with their cash, chip: No gear bought, kind: tick, default: "yes", when: {method: [career]}}
      - {key: fair, label: Keep their scores about equal, chip: Scores about equal, kind: tick}
      - {key: bonds, label: "Give each a private goal, and bonds with two others", chip: Goals and bonds, kind: tick}
  - under: [roll]
    fields: [{key: seed, label: "Seed, to repeat a roll", chip: "Seed {}", kind: number, width: 6}]

print:
  - under: [settings, print]
    fields:
      - {key: parts, label: What to print, kind: some-samples, default: "cards, sheet", choices_from: parts}
      - key: backs
        label: "Backs, with how to play"
        kind: one-sample
        default: none
        choices:
          - {value: none, label: No backs, note: Goals and bonds get a second card.}
          - {value: fold, label: Fold over, note: "For any printer. Each back stands on its head until you fold it."}
          - {value: long-edge, label: "Two-sided, long edge", note: The usual setting of a two-sided printer.}
          - {value: short-edge, label: "Two-sided, short edge", note: For a printer that is set to flip on the short edge.}
      - {key: size, label: Card size, kind: one-sample, default: 3x5, choices_from: sizes, when: {stock: [""]}}
      - key: paper
        label: Print on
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
      - {key: theme, label: Theme, kind: one-sample, default: paper, choices_from: themes}
      - key: stock
        label: Perforated stock
        kind: one-sample
        choices: [{value: "", label: "Plain paper, to cut"}]
        choices_from: stocks
  - under: [settings]
    fields:
      - title
      - event
      - {key: language, label: Language on the paper, kind: choice, width: 6, default: en, choices_from: languages}
  - title: More options
    folded: true
    under: [settings, print]
    fields:
      - {key: copies, label: Copies of each card, kind: number, width: 6, default: "1"}
      - {key: blanks, label: Blank cards to fill in, kind: number, width: 6, default: "0"}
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

notes:
  - under: [settings]
    fields: [notes]
