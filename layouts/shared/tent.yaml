# A name tent, in any game.
include: [shared/common]

styles:
  tent_name: {font: heading, size: name, times: 2.9, leading: 1.2, steady: true}
  tent_profession: {size: name, times: 1.25, colour: quiet, steady: true}

fallbacks:
  inward: [[tent_in, tent_skills], [tent_in, tent_see_card]]

parts:
  outward:
    - banner:
        - {text: "{{ short_name }}", style: tent_name, align: centre, shrink: true}
    - {text: "{{ profession }}", style: tent_profession, align: centre, shrink: true, gap: 8}
    - {text: "{{ who_plays }}", style: subtitle, align: centre, gap: 2}

  tent_in:
    - use: back_head
    - {stack: [{use: numbers}], gap: 3}
    - {rule: "", gap: 3}

  tent_skills:
    - {columns: [{list: "{{ game.skills }}", style: skill}], across: 3, gap: 4}
    - {text: "{{ foot.reminder }}", style: foot, gap: 4}

  tent_see_card:
    - {text: Your skills are on your card., style: foot, gap: 4}
