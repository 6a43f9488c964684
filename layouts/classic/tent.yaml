include: [shared/tent, classic/common]
