"""Users' text, as it stands in a message."""

MOST_LETTERS_QUOTED = 60


def shortened(text: str, most_letters: int = MOST_LETTERS_QUOTED) -> str:
    """A user's text on one line, short enough for a message."""
    text = " ".join(text[: most_letters * 4].split())  # cut first, since it may run to megabytes
    if len(text) <= most_letters:
        return text
    return text[: most_letters - 1] + "…"
