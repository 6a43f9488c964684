"""Plain values: characters, parties, dice, and how players write them."""
