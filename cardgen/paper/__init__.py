"""Printable values become placed marks, then pages, then a PDF. Nothing here knows the game."""
