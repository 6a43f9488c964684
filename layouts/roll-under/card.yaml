include: [shared/card]

styles:
  item: {times: 0.84, leading: 1.13, hang: 0.8}
  hook: {font: italic, times: 0.88, leading: 1.12}
