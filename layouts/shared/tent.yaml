# A name tent, in any game.
include: [shared/common]

styles:
  tent_name: {font: heading, size: name, times: 2.3, leading: 1.15, steady: true}
  tent_profession: {font: heading, size: name, times: 1.1, colour: accent, steady: true}
  who_plays: {steady: true}

fallbacks:
  inward: [[name_and_numbers, skills], [name_and_numbers, see_card]]

parts:
  outward:
    - banner:
        - row:
            - {picture: "{{ character.portrait }}", width: 0.22, when: character.portrait}
            - {emblem: "{{ emblem }}", width: 0.22, when: emblem not-character.portrait}
            - stack:
                - {text: "{{ short_name }}", style: tent_name, shrink: true}
                - {text: "{{ profession }}", style: tent_profession, shrink: true}
                - {text: "{{ who_plays }}", style: who_plays, gap: 2}
          align: middle

  name_and_numbers:
    - use: back_head
    - {scores: "{{ scores }}", style: number, gap: 3}
    - {rule: "", gap: 3}

  skills:
    - {columns: [{list: "{{ game.skills }}", style: item}], gap: 4}
    - {stack: [{text: "{{ game.about_attacks }}", style: foot}, {use: foot_words}], gap: 4}

  see_card:
    - {text: Your skills are on your card., style: foot, gap: 4}
