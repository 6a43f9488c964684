name: Español
thousands: "."
decimal_point: ","
money_with_a_sign: "{amount} {unit}"
list_with_and: "{most} y {last}"
list_with_or: "{most} o {last}"
in_quotes: "«{words}»"
main_noun_comes_first: true
letters_sort_as: {ñ: nzz}
hyphenation: es
