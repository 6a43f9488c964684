extends: _card

hits:
  - {text: "{{ hits_label }}", style: label}
  - {text: "{{ hits }}", style: hits}
grip:
  - {text: "{{ grip_label }}", style: label}
  - {text: "{{ grip_boxes }}", style: boxes_large}

numbers:
  - row:
      - {characteristics: "{{ scores }}", style: number, width: 0.42, when: scores}
      - stack: [{use: hits}]
      - {stack: [{use: grip}], width: 0.19, when: grip}
    when: not-narrow
    gap: 3
  - stack:
      - {characteristics: "{{ scores }}", style: number}
      - row: [{stack: [{use: hits}]}, {stack: [{use: grip}], width: 0.38, when: grip}]
        gap: 2
    when: narrow
    gap: 3

fight:
  - list:
      Attacks always land.: "Unarmed, you deal {{ unarmed }}. If the attacker names an effect, the victim chooses: that or the Hits."
      At 0 Hits: "{{ at_zero_words }}"
    style: fine

items:
  - columns:
      - {list: "{{ first_slots }}", style: slot, heading: "{{ gear_label }}"}
      - {list: "{{ last_slots }}", style: slot, heading: "{{ purse }}"}
      - {stack: [{use: fight}], heading: In a fight}
    across: 3
    least: 12
    when: not-narrow
    gap: 3
  - columns:
      - {list: "{{ first_slots }}", style: slot, heading: "{{ gear_label }}"}
      - {list: "{{ last_slots }}", style: slot, heading: "{{ purse }}"}
    least: 9
    when: narrow
    gap: 3
  - {stack: [{use: fight}], when: narrow, gap: 3}

front:
  - use: top
  - stack:
      - {text: "{{ notes }}"}
      - {text: "{{ skill_line }}"}
      - {list: "{{ about }}", style: item}
    gap: 3
  - use: items
  - {room: 0, ruled: true}

how_to_play:
  - list:
      Saves.: >
        When it is risky, throw two dice{{ " and add the ability that fits" if abilities else "" }}. You need
        {{ save }}+ ({{ save_chance }}%), or {{ advantage }}+ ({{ advantage_chance }}%) if your background, a skill
        or excellent gear helps. Advantages do not stack.
      Rounds.: >
        The slowest says first what they do. Then
        {{ "all act at once, even the fallen" if initiative == "simultaneous" else "each side throws a die, and the higher acts first" }}.
    heading: How to play
    whole: true
    style: fine
    gap: 4
  - list:
      Hits.: >
        Tick a box for each. Attacks deal 1 if improvised, 2 with a blade or training, and 3 or 4 with the
        deadliest weapons.
      At 0 Hits: "{{ at_zero_words }}"
      Grip.: >
        {% if grip %}Fright costs Grip unless you play it out. At 0 you are out of your own hands until cared
        for, or take up a new agenda.{% endif %}
    heading: Wounds
    whole: true
    style: fine
    gap: 4

back:
  - {columns: [{stack: [{use: how_to_play}, {use: glosses}, {use: history}]}], gap: 4}

blank:
  - use: blank_head
  - row:
      - {stack: [{use: throw_abilities}], when: abilities}
      - stack: [{use: count_hits}]
    when: not-narrow
    gap: 3
  - {stack: [{stack: [{use: throw_abilities}], when: abilities}, {use: count_hits}], when: narrow, gap: 3}
  - {rule: "", gap: 3}
  - use: items

throw_abilities:
  - {list: {Abilities.: "Throw two dice for each: {{ ability_key }}."}, style: fine}
  - use: blank_numbers
count_hits:
  - list:
      Hits.: >
        Keep {{ base_hits }} boxes; +1 for armour or a shield, or +2 if full; +1 if tough; +1 if trained.
    style: fine
    gap: 2
  - {text: "{{ hits }}", style: hits, gap: 1}
  - {text: "{{ grip_line }}", style: label, when: grip, gap: 1}

blank_back:
  - columns:
      - stack:
          - {text: "{{ professions }}", style: fine, heading: Ideas for a background, gap: 4, whole: true}
          - use: how_to_play
    gap: 4

tent_skills:
  - {text: "{{ skill_line }}", gap: 4}
  - {stack: [{use: fight}], gap: 4}
  - {text: "{{ reminder }}", style: foot, gap: 4}
