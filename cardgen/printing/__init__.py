"""Fitted faces become pages of paper, and the pages a PDF. Nothing here knows the game."""
