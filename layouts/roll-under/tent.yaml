include: [shared/tent, roll-under/common]
