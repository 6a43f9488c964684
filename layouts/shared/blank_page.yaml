# A whole page to fill in by hand, in any game.
include: [shared/any_page]

styles:
  write: {times: 1, leading: 2.1, steady: true}
  question: {times: 0.92, leading: 2.2, steady: true}
  prompt: {times: 0.92, leading: 1.25}
  write_in: {size: number, times: 1.9, leading: 1.1, steady: true}

parts:
  page:
    - banner:
        - row:
            - {text: "{{ name_line }}", style: write}
            - {text: "{{ game.upp }}", style: upp, width: auto, when: game.upp}
        - row:
            - {text: "{{ game.profession_line }}", style: write}
            - {text: "{{ upp_caption }}", style: foot, width: 0.24, align: right, when: upp_caption}
      is_written_on: true
    - use: page_body
    - {columns: [{use: how_to_play}, {stack: [{use: ideas}], gap: 5}], gap: 12}
    - use: page_notes

  page_body:
    - {text: "{{ game.scores_prompt }}", style: prompt, gap: 9}
    - {stack: [{use: numbers}], gap: 5}
    - columns:
        - stack:
            - {text: "{{ game.skills_prompt }}", style: prompt}
            - {list: "{{ game.skill_lines }}", style: write}
        - stack:
            - {list: "{{ game.questions }}", style: question}
            - {writing_lines: 2}
      gap: 12
