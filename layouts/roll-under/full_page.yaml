include: [roll-under/card, shared/full_page]
