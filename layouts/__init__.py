"""Cards, sheets, themes and stock, as data."""
