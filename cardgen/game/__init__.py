"""The nouns of the game: dice, characters, and how players write them."""
