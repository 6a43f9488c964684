"""Printable values become text and shapes, fitted to a card or a page. Nothing here knows the game."""
