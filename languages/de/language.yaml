name: Deutsch
thousands: "."
decimal_point: ","
money_with_a_sign: "{amount} {unit}"
and: {"": und}
or: {"": oder}
in_quotes: "„{words}“"
nouns_keep_their_capital: true
hyphenation: de_DE
