name: Français
thousands: "\_"  # a space that does not break
decimal_point: ","
money_with_a_sign: "{amount} {unit}"
and: {"": et}
or: {"": ou}
semicolon: "\_; "
in_quotes: "«\_{words}\_»"
main_noun_comes_first: true
letters_sort_as: {œ: oe, æ: ae}
hyphenation: fr
