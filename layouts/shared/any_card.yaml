# All that any kind of card needs but its `front`. It names no field but `label`, which every card has.
styles:
  name: {font: heading, size: name, leading: 1.12, steady: true}
  upp: {font: upp, size: name, times: 1.06, leading: 1.05, tracking: 0.03, steady: true}
  subtitle: {colour: quiet, steady: true}
  upright_upp: {font: upp, size: name, times: 0.86, leading: 1.05, steady: true}
  small_name: {font: heading, size: name, times: 0.64, steady: true}
  small_upp: {font: upp, size: name, times: 0.64, steady: true}
  number: {font: bold, size: number, leading: 1.04, steady: true}
  write_in: {size: number, times: 1.5, leading: 1, steady: true}
  label: {size: small, colour: quiet, leading: 1.18, steady: true}
  hint: {size: small, times: 0.94, colour: quiet, leading: 1.14, steady: true}
  boxes: {size: small, floor: 6.5, times: 1.06, leading: 1, steady: true}
  hits: {size: number, times: 1.1, leading: 1.05, steady: true}
  boxes_large: {size: number, times: 0.72, leading: 1.2, steady: true}
  heading: {font: heading, size: small, times: 0.94, colour: accent, tracking: 0.07, leading: 1.3, capitals: true, steady: true}
  text: {leading: 1.17}
  item: {leading: 1.17, hang: 0.8}
  skill: {times: 1.06, leading: 1.16, hang: 0.8, leader: true}
  gear: {leading: 1.17, leader: true}
  slot: {leading: 1.36, hang: 1.3, underline: line}
  write: {leading: 1.62, steady: true}
  fine: {times: 0.86, leading: 1.15}
  gloss: {times: 0.86, leading: 1.15, hang: 0.8}
  grid: {times: 0.86, leading: 1.15, padding: 0.1}
  foot: {size: small, colour: quiet, leading: 1.25, steady: true}
  more: {font: bold, size: small, colour: accent, steady: true}

fallbacks:
  back: [[]]

parts:
  front: []
  front_foot: []

  continues_on_next_card:
    - {text: Continues on the next card, style: more, align: right, gap: 1}

  continues_on_back:
    - {text: Continues on the back, style: more, align: right, gap: 1}

  back_head:
    - banner: [{text: "{{ label }}", style: small_name, shrink: true}]

  further_head:
    - use: back_head

  spare_back:
    - {writing_lines: 1, heading: Notes, rule_spare_room: true, gap: 4}
