include: [shared/blank]
