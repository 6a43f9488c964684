include: [roll-under/blank, shared/blank_page]
