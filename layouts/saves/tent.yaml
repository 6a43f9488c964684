include: [shared/tent, saves/common]

parts:
  tent_skills:
    - {text: "{{ game.skill_line }}", gap: 4}
    - {stack: [{use: fight}], gap: 4}
    - {text: "{{ foot.reminder }}", style: foot, gap: 4}
