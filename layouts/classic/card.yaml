include: [shared/card]
