"""The three games: their arithmetic, their weapons and the house rules that change them."""
