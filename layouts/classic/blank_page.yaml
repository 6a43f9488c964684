include: [classic/blank, shared/blank_page]
