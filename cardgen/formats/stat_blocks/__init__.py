"""Characters in plain text, as adventures and generators print them."""
