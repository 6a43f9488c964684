# How a language writes numbers, money and lists. Any key that another language leaves out is as it is here.
name: English  # in the language itself, for the page's menu
thousands: ","
decimal_point: "."
money_with_a_sign: "{unit}{amount}"  # such as Cr or $
money_with_a_word: "{amount} {unit}"
and: {"": and}  # by the first letters of the word that follows, where they matter: see es/language.yaml
or: {"": or}
semicolon: "; "
in_quotes: '"{words}"'
nouns_keep_their_capital: false  # in the middle of a sentence
main_noun_comes_first: false  # true for "fusil laser", and false for "laser rifle"
letters_sort_as: {}  # for those that do not sort as they would without their accent
hyphenation: ""  # one of pyphen's dictionaries, such as de_DE. With none, a long word breaks at the end of the line.
