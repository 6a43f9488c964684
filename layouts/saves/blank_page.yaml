include: [saves/blank, shared/blank_page]

styles:
  hits: {size: number, times: 1.4, leading: 1.2, steady: true}

parts:
  page_body:
    - {columns: [{stack: [{use: abilities}]}, {stack: [{use: hits}], gap: 5}], gap: 9}
    - {text: "{{ game.gear_prompt }}", style: prompt, gap: 12}
    - {columns: [{writing_lines: 5}, {writing_lines: 5}], gap: 2}
