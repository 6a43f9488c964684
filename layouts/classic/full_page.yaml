include: [classic/card, shared/full_page]
