# What the three games' cards and tents share. docs/architecture.md lists the blocks.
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
  margin: {size: small, times: 0.8}
  tent_name: {font: heading, size: name, times: 2.9, leading: 1.2, steady: true}
  tent_profession: {size: name, times: 1.25, colour: quiet, steady: true}

head:
  - banner:
      - row:
          - {text: "{{ name }}", style: name, shrink: true}
          - {text: "{{ upp }}", style: upp, width: auto, when: upp}
        when: not-upright
      - {text: "{{ subtitle_and_upp }}", style: subtitle, when: not-upright}
      - {text: "{{ name }}", style: name, shrink: true, when: upright}
      - row:
          - {text: "{{ subtitle }}", style: subtitle}
          - {text: "{{ upp }}", style: upright_upp, width: auto, when: upp}
        when: upright not-portrait
      - {text: "{{ subtitle }}", style: subtitle, when: upright portrait}
      - {text: "{{ upp }}", style: upright_upp, when: upright portrait}

numbers:
  - {characteristics: "{{ scores }}", style: number, aside: "{{ hint }}", gap: 3}

# A portrait stands beside the head and the numbers, or on a narrow card beside the head alone.
top:
  - {stack: [{use: head}, {use: numbers}], when: not-portrait}
  - row:
      - stack: [{use: head}, {use: numbers}]
      - {picture: "{{ portrait }}", width: 0.2}
    when: portrait not-narrow
  - row:
      - stack: [{use: head}]
      - {picture: "{{ portrait }}", width: 0.26}
    when: portrait narrow
  - {stack: [{use: numbers}], when: portrait narrow, gap: 3}
  - {rule: "", gap: 3}

front:
  - use: top
  - columns:
      - stack:
          - {list: "{{ skills }}", style: skill, heading: "{{ skills_label }}", packed: true}
          - {room: 0, heading: "{{ skills_label }}", when: not-skills}
        gap: 4
      - stack:
          - {list: "{{ gear }}", style: gear, heading: "{{ gear_label }}"}
          - {room: 0, heading: "{{ gear_label }}", when: not-gear not-about not-notes}
        gap: 4
      - {list: "{{ about }}", style: item, gap: 4}
      - {text: "{{ notes }}", gap: 4}
    least: 14
    gap: 4
    ruled: true

front_foot:
  - {rule: "", gap: 3}
  - row:
      - {text: "{{ reminder }}", style: foot}
      - {text: "{{ player }}", style: foot, width: 0.28}
    when: not-occasion not-narrow
    gap: 3
  - stack:
      - {text: "{{ reminder_and_player }}", style: foot}
      - {text: "{{ occasion }}", style: foot}
    when: narrow
    gap: 3
  - stack:
      - {text: "{{ reminder }}", style: foot}
      - row:
          - {text: "{{ occasion }}", style: foot}
          - {text: "{{ player }}", style: foot, width: 0.32}
    when: occasion not-narrow
    gap: 2.5

more:
  - {text: Continues on the next card, style: more, align: right, gap: 1}
more_behind:
  - {text: Continues on the back, style: more, align: right, gap: 1}

back_head:
  - banner:
      - row:
          - {text: "{{ short_name }}", style: small_name, shrink: true}
          - {text: "{{ upp }}", style: small_upp, width: auto, when: upp}
further_head:
  - banner:
      - row:
          - {text: "{{ short_name }}", style: small_name, shrink: true}
          - {text: continued, style: subtitle, width: auto}

glosses:
  - {list: "{{ glosses }}", style: gloss, heading: What you are good at, gap: 4}
history:
  - {list: "{{ history }}", style: gloss, heading: History, gap: 4}
brief_back:
  - {columns: [{stack: [{use: glosses}, {use: history}]}], gap: 4}
notes:
  - {room: 1, heading: Notes and advancement, ruled: true, gap: 4}

blank_head:
  - banner:
      - row:
          - {text: "{{ name_line }}", style: write}
          - {text: "{{ upp }}", style: upp, width: auto, when: upp not-upright}
      - {text: "{{ profession_line }}", style: write}
      - {text: "{{ upp }}", style: upright_upp, when: upright upp, gap: 2}
blank_numbers:
  - {characteristics: "{{ scores }}", style: write_in, when: not-narrow, gap: 2}
  - {characteristics: "{{ scores }}", style: number, when: narrow, gap: 2}
blank_foot:
  - {stack: [{use: front_foot}], when: not-narrow}
ideas:
  - {text: "{{ professions }}", style: fine, heading: Ideas for who you are, gap: 4, whole: true}
  - {text: "{{ skill_ideas }}", style: fine, heading: Ideas for skills, gap: 4, whole: true}

tent_out:
  - banner:
      - {text: "{{ short_name }}", style: tent_name, align: centre, shrink: true}
  - {text: "{{ profession }}", style: tent_profession, align: centre, shrink: true, gap: 8}
  - {text: "{{ who_plays }}", style: subtitle, align: centre, gap: 2}
tent_in:
  - use: back_head
  - {stack: [{use: numbers}], gap: 3}
  - {rule: "", gap: 3}
tent_skills:
  - {columns: [{list: "{{ skills }}", style: skill}], across: 3, gap: 4}
  - {text: "{{ reminder }}", style: foot, gap: 4}
tent_see_card:
  - {text: Your skills are on your card., style: foot, gap: 4}
