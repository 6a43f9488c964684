include: [shared/tent]
