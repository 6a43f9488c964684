name: Deutsch
thousands: "."
decimal_point: ","
money_with_a_sign: "{amount} {unit}"
list_with_and: "{most} und {last}"
list_with_or: "{most} oder {last}"
in_quotes: "„{words}“"
nouns_keep_their_capital: true
hyphenation: de_DE
