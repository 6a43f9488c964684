name: Español
thousands: "."
decimal_point: ","
money_with_a_sign: "{amount} {unit}"
and: {"": y, i: e, hi: e, hie: y, hia: y}
or: {"": o, o: u, ho: u}
in_quotes: "«{words}»"
main_noun_comes_first: true
letters_sort_as: {ñ: nzz}
hyphenation: es
