# A weapon's finished throws.
include: [shared/any_card]

styles:
  owner: {font: heading, size: name, times: 0.56, colour: accent, steady: true}
  damage: {font: bold, size: name, times: 0.6, steady: true}
  throws: {times: 0.94, leading: 1.1, padding: 0.13}
  tally: {times: 0.88, leading: 1.15}

parts:
  head:
    - banner:
        - row:
            - {emblem: "{{ emblem }}", width: 0.052, when: emblem not-bare}
            - stack:
                - row:
                    - {text: "{{ weapon }}", style: small_name, width: auto}
                    - {text: "{{ owner }}", style: owner, shrink: true}
                    - {text: "{{ damage }}", style: damage, width: auto}
          align: middle
          when: not-narrow not-upright
        - stack: [{use: head_in_two_lines}]
          when: narrow not-upright
        - stack: [{use: head_in_two_lines}]
          when: upright

  head_in_two_lines:
    - row:
        - {emblem: "{{ emblem }}", width: 0.16, when: emblem not-bare}
        - stack:
            - {text: "{{ weapon }}", style: small_name, shrink: true}
            - {text: "{{ owner }}", style: owner, shrink: true}
      align: middle
    - {text: "{{ damage }}", style: damage, gap: 1}

  front:
    - use: head
    - {table: "{{ throws }}", style: throws, when: not-narrow, gap: 2}
    - {table: "{{ narrow_throws }}", style: throws, when: narrow, gap: 2}
    - {text: "{{ only_throw }}", gap: 5}
    - {text: "{{ tally }}", style: tally, gap: 3}
    - {text: "{{ rules }}", style: foot, gap: 2}

  front_foot:
    - {rule: "", gap: 3}
    - {text: "{{ how_to_throw }}", style: foot, gap: 2.5}
    - {text: "{{ about_brackets }}", style: foot, when: not-narrow not-cramped}
    - {text: "If cover or the like changes a hit or a miss, ask the referee.", style: foot, when: narrow about_brackets not-cramped}
