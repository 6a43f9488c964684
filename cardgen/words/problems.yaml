# Every problem, by its code. A statement here is true for every reader, and so is any advice in it. Advice that speaks
# of files, flags or fields is in advice_for_commands.yaml and in web/advice.yaml, under the same code.
#
#   {subject}     the key or the option that it is about, if there is one
#   {name}        an argument. After a colon: quoted or short for a user's text; list, and or or for several
#   `option`      an option, which each front end names in its own way
#
# A pair is for a `count` of one, and for any other.

# Parts of other statements
in_quotes: '{typed:quoted}'
so_many_more: ['{count:,} more', '{count:,} more']
others: others
key: '{subject}'
line: line {line}
character_on_a_line: '{name:short} (line {line})'
digits: ['{count} digit', '{count} digits']

# What came of another problem
value_left_out: '{problem}; it is left out'
character_left_out: '{problem}; this character is left out'
and_more_like_it: '{problem}; {count:,} more like this: {places:and}'
in_named_file: '{subject} {file}: {problem}'

# Files
no_files_here: '{subject} is a path, but no file may be read here'
file_too_large: '{subject} is larger than the limit of {megabytes} MB'
old_encoding: >-
  {subject} is text in an old encoding, where letters such as é cannot be told for sure; give the .xlsx or .docx file
  itself, or paste the text on the page, or save it again as UTF-8
not_plain_text: '{subject} is not plain text; save it again as UTF-8'
scanned_pdf: '{subject} has only pictures of its pages, as a scan does, and no text; type or paste the characters instead'
damaged_office_file: '{subject} cannot be opened; is it damaged, or locked with a password? Save it again, or paste its text'
unpacks_too_large: '{subject} unpacks to more than the limit of {megabytes} MB; copy the characters into a new file'
formula_without_a_value: '{subject} has a formula in {cell} whose value was never saved; open it in a spreadsheet, and save it'
too_many_pixels: '{subject} has more than the limit of {millions} million pixels'
not_a_picture: '{subject} is not a whole PNG or JPEG picture; save it again as one'
not_a_pdf: '{subject} is not a PDF that can be read; is it damaged, or locked?'
cannot_be_appended: '{subject} is damaged, and cannot be appended'
attachment_damaged: the party inside is damaged or too large
no_attachment: '{subject} holds no party'
attachment_too_large: the party inside is larger than the limit for a file
office_file: '{subject} is in a format that cardgen does not read; save it as .xlsx or .docx, or paste its text'

# Limits
too_many_characters: '{subject} has more than the limit of {limit:,} characters'
too_many_lines: '{subject} has more than the limit of {limit:,} lines'
too_many_values: '{subject} has more than the limit of {limit:,} values'
defaults_too_large: defaults for {count:,} characters come to more than the limit of {limit:,} lines and values
too_long: '{subject} is longer than the limit of {limit:,} letters'
too_long_without_a_character: >-
  {subject} has run past the limit of {limit:,} letters without a new character; paste the stat blocks alone
too_many_entries: '{subject} has more than the limit of {limit:,} entries'
nested_too_deep: '{subject} nests deeper than the limit of {limit} levels'
too_many_cards: that is more than the limit of {limit:,} cards in one run
too_many_rolled: that is more than the limit of {limit:,} characters in a party

# YAML and JSON
not_json: '{subject} is not JSON: {reason}'
comment_in_json: JSON has no comments; delete this one
control_character: '{subject} holds a control character; delete it'
second_document: '"---" starts a second document; remove it and keep one list'
text_like_a_tag: YAML takes {typed:quoted} for a tag; put the whole text in quotes
unknown_anchor: no &{anchor} stands above; if this is text, put it in quotes
aliases_too_large: '{subject} has, with its aliases, more than the limit of {limit:,} values'
text_like_a_comment: >-
  {subject} YAML takes {typed:quoted} for a comment and drops it; put the whole text in quotes, or for a comment write "# "
key_is_no_word: a key must be a word; if this is text with brackets, put it in quotes
key_given_twice: '{typed:quoted} is given twice, also on line {line}; keep one, or start a new entry with "- "'
merge_without_alias: '"<<" needs an alias of a mapping, such as *marine'
comma_in_braces: read {typed:quoted} as one value; in braces, put it in quotes
indented_by_tab: a tab indents this line; YAML takes only spaces
odd_space: a no-break or wide space stands on this line or the one above; type plain spaces
colon_in_text: a colon in the text confuses YAML; put the whole text in quotes
key_out_of_line: 'check the indentation, and that each key here and above ends in ": " with its space'
broken_quotes: the quoted text that starts here is broken ({reason}); close it, or use single quotes
open_bracket: the bracket opened here lacks a comma or its end; if it is text, put it in quotes
not_yaml: '{reason}; check the indentation, and put text that starts with a symbol in quotes'

# Values of any key
not_text: '{subject} must be text'
not_utf_8_as_typed: '{subject} has bytes that are not UTF-8 text; set your terminal to UTF-8, or put it in the party file'
not_a_file_name: '{subject} {typed:quoted} is not a file name'
not_yes_or_no: '{subject} {typed:quoted} must be true or false'
not_a_whole_number: '{subject} {typed:quoted} must be a whole number from {least:,} to {most:,}'
not_a_number: '{subject} {typed:quoted} must be a number from {least:g} to {most:g}'
not_a_range: '{subject} {typed:quoted} must be a number or a range within {least}-{most}'
not_a_choice: '{subject} {typed:quoted} is not one of: {choices:list}'
not_a_list: '{subject} must be a list, such as [one, two]'
not_a_mapping: '{subject} must be made of "key: value" lines'
extends_too_deep: '{subject} goes in a circle, or deeper than the limit of {limit} files'
neither_file_nor_built_in: '{subject} {typed:quoted} is not a file or one of: {choices:list}'
file_is_no_mapping: '{subject} {file} must be made of "key: value" lines'
key_in_two_spellings: '{subject} has one key twice, in two spellings; keep one'

# Keys
same_key_twice: '{subject} and {other} are the same key; keep one'
too_many_unknown_keys: '{subject} has too many unknown keys to go on'
no_space_after_colon: '{typed:quoted} needs a space after its colon'
misspelt_key: unknown key {typed:quoted}; did you mean "{meant}"?
unknown_key: unknown key {typed:quoted}; the keys here are {known:list}
misspelt_key_or_own_note: unknown key {typed:quoted}
key_like_a_later_one: unknown key {typed:quoted} is not printed; did you mean "{meant}"?
unprinted_key: unknown key {typed:quoted} is not printed
unprinted_party_key: unknown key {typed:quoted} is not printed
newer_format: format {typed} is newer than this cardgen's {version}; upgrade cardgen
same_key_differs: '{subject} and {other} are the same key, but one says {typed:quoted}; keep one'

# A whole party
not_a_party: '{subject} is not a party, but house rules, a setting or a theme'
plain_text_for_a_party: '{subject} is plain text, not a list of characters; stat blocks go in a ".txt"'
characters_not_a_list: '{subject} must be a list; start each character with "- name:"'
upp_in_a_name: '{subject} is only a name, UPP and all; use "name:" and "upp:", or a .txt file for stat blocks'
made_for_another_game: these characters seem made for the {game} game, but will print with {read_as}'s rules
no_characters: '{subject} has no characters'
ignored_labels: ignored {labels:and}, which no card has a place for

# Spreadsheets and notes
no_header_row: '{subject} has no header row; add a first row that names the columns, such as Name, UPP, Skills'
too_many_columns: '{subject} has more than the limit of {limit} columns'
unreadable_row: >-
  this row cannot be read ({reason}); a quote must enclose its whole cell, and one inside it must be doubled
row_of_totals: this row of totals is no character, so it is left out
remark_in_a_table: '{typed:quoted} is no character, so it is left out'
cell_past_the_end: '{typed:quoted} is past the last column; put quotes around a cell that holds a separator'
no_stat_blocks: >-
  {subject} has no characters; a stat block needs a UPP or "Name:", as in Ann Lee  777A77  Age 30  Pilot-1
npc_by_heading: gets no card, since this stands after {heading:quoted}; a heading "PCs" would end that
npc_by_name: gets no card, since {typed:quoted} may mark an NPC; if it is only a name, label it "Name:"
marked_as_an_npc: >-
  gets no card, since {subject} {typed:quoted} marks an NPC; to print it as it stands, put it in ``double backticks``
career_in_a_name: read {career:quoted} as the profession; if it is part of the name, label that "Name:"
two_values: '{first:quoted} and {second:quoted} disagree, so neither prints; remove one, or call the right one "Current"'
no_name_found: no name was found; to give one, label it "Name:"
skills_left_unread: may lack a skill, since {typed:quoted} is not in their list of skills and does not print
scores_as_details: has no {missing:list}, so there is no UPP, and the other scores print as details
score_in_place_of_soc: has no SOC, so {score} takes its box
lines_left_out:
  - left out {count:,} line outside any character, the first being {first:quoted}
  - left out {count:,} lines outside any character, the first being {first:quoted}
parts_left_out: left out what stands under {labels:and}
and_more: '{first:quoted} and more'
and_more_lines:
  - '{first:quoted} and {count:,} more line, up to line {last}'
  - '{first:quoted} and {count:,} more lines, up to line {last}'
nor_lines: ['{first:quoted}, nor line {lines:and}', '{first:quoted}, nor lines {lines:and}']
not_understood: did not understand {extent}; kept as the secret. To print it, label it "Notes:", "Gear:" or "History:"

# A character
no_name_or_scores: '{subject} needs a name or characteristics'
nothing_left_to_name_them: gets no card, since neither a name nor scores are left to print
ability_too_large: '{subject} has an ability past ±{limit}; give a bonus such as +1, or all six characteristics'
upp_and_scores_differ: '{subject} has the UPP {typed}, but characteristics that make {upp}; keep one'
withheld: >-
  {sign:quoted} in {subject} looks private, so that text is on the referee's page alone; to print it as it stands, put it in
  ``double backticks``
only_for_a_beast: '{subject} is only for a beast among the NPCs, so it is on the referee''s page alone'
count_for_a_player: count is only for NPCs
weapon_without_numbers: '{weapon:quoted} has no numbers'
beast_without_a_weapon: '{subject} is a beast with no weapon; put {weapons:or} in its gear'
detail_without_a_label: '{subject} must each have a label, and {typed:quoted} has none'
unknown_colour: >-
  {subject} {typed:quoted} is not a colour, so the seat's prints; write it like green, or "#0b5d8f"
pale_colour: >-
  {subject} {typed:quoted} is too pale to read on white paper, so the seat's colour prints
misspelt_emblem: >-
  {subject} {typed:quoted} is not one that cardgen has, so the usual one prints; did you mean "{meant}"?
unknown_emblem: '{subject} {typed:quoted} is not one that cardgen has, so the usual one prints'
scores_missing: '{subject} has no {missing:list}; give all six characteristics, or none'
score_below_zero: '{subject} has a characteristic below 0; bonuses for the saves game go under abilities'
upp_is_a_mapping: '{subject} must give the six characteristics, such as 777A77'
unreadable_abilities: '{subject} {typed:quoted} must be written like STR -1, DEX +2, WIL 0'
upp_made_a_number: >-
  {subject} {typed:quoted} was turned into a number by a spreadsheet; format the column as Text and type it again
upp_run_together: >-
  {subject} {typed:quoted} is decimal numbers run together, and may mean {readings:or}; type the one that you mean
not_a_upp_digit: '{subject} {typed:quoted} holds {digit:quoted}; a UPP has 0-9 and letters but I and O, such as 777A77'
digit_past_f: '{subject} {typed:quoted} is read as giving a score of {score}; if {digit:quoted} is a slip, mend it'
upp_with_a_space: '{subject} {typed:quoted} has a space in it; a UPP is one word, such as 777A77'
upp_is_a_word: '{subject} {typed:quoted} is a word; a UPP looks like 777A77'
upp_lost_a_zero: >-
  {subject} {typed:quoted} has {length}; a UPP has 6, and a spreadsheet drops a leading zero: format the column as
  Text and type it again
upp_made_a_large_number: >-
  {subject} {typed:quoted} has {length}; a UPP has 6, and a spreadsheet reads a UPP with an E as a large number:
  format the column as Text and type it again
upp_of_seven_digits: >-
  {subject} {typed:quoted} has 7 digits; a UPP has 6, such as 777A77, and a psionic digit follows a hyphen
upp_of_wrong_length: '{subject} {typed:quoted} has {length}; a UPP has 6, such as 777A77'
not_money: '{subject} {typed:quoted} is not one sum of money, such as Cr20,000; other wealth goes in gear'
fraction_of_money: '{subject} {typed:quoted} is not a whole sum; round it'
thousands_or_fraction: '{subject} {typed:quoted} may mean thousands or a fraction; write {thousands} for thousands'
oddly_grouped_digits: '{subject} {typed:quoted} has its digits oddly grouped; write it like Cr20,000'
not_a_skill: '{typed:quoted} in {subject} is no skill with a level from 0 to 99; write it like Rifle-1'
level_without_a_skill: '{typed:quoted} in {subject} has a level with no skill; write it like Rifle-1'
level_below_zero: read {typed:quoted} as level {level}, since a level is never below 0
one_skill_or_two: read {typed:quoted} as one skill; if it is two, put a comma between
skill_without_a_level: '{typed:quoted} has no level, so it prints as level 1; write {skill:short}-1'
skill_name_too_long: '{subject} must have names of 1 to {limit} letters'
skill_at_two_levels: '{subject} has {typed:quoted} twice, at different levels; keep one'
abilities_not_in_game: '{subject} has abilities, and {game} does not print them'
hits_not_in_game: '{subject} has Hits, and {game} does not print them'
broad_skill_fits_several: >-
  {skill} could be for {weapons:or}, so it adds to none; name one, as in {skill} ({weapons[0]})
legendary_skill: '{skill:short}-{level} is legendary in roll-under, where 1 is a specialist'
unknown_ability: '{typed:quoted} is not printed: the abilities in this game are {abilities:list}'
no_abilities: none
abilities_from_upp: >-
  {subject} has a UPP and no abilities; here and for any others, they are worked out from STR, DEX and INT
more_items_than_slots: '{subject} carries {count} items in {slots} slots; all are printed'

# Handouts
handouts_not_a_list: '{subject} must be a list, each starting like "- title: The Marigold"'
text_for_a_handout: '{subject} has {typed:quoted} where a handout belongs, starting like "- title: The Marigold"'
handout_without_a_title: a handout needs a title
withheld_from_a_handout: >-
  {sign:quoted} in the {subject} of {title:quoted} looks private, so that text is on the referee's page alone; to print it as it
  stands, put it in ``double backticks``
handout_withheld: >-
  {sign:quoted} in the {subject} of {title:quoted} looks private, so the handout is on the referee's page and gets no card; to
  print it as it stands, put it in ``double backticks``

# Rules, settings and weapons
advantage_above_save: '{subject} makes a save harder with advantage than without; advantage must not be above save'
unusable_ability_names: '{subject} must be different names of at most {limit} letters, such as [STR, DEX, WIL]'
option_of_another_game: '{subject} is an option of {owner}, not of {game}; did you mean "extends: {owner}"?'
reminder_does_too_much: '{subject} may hold only names, such as {{{{ name }}}}, sums and if-else'
unknown_name_in_reminder: '{subject} names {typed:quoted}, which is not one of: {choices:list}'
number_too_large: '{subject} has a number that is too large'
broken_reminder: '{subject} cannot be filled in: {reason}'
not_a_number_for_a_key: '{subject} has {typed:quoted} where a number belongs; write it like {example}'
like_no_weapon: '{weapon} is like {like:quoted}, which is no weapon in the {game} game'
damage_is_not_dice: '{weapon} has its damage in dice, but the {game} game needs a plain number'
new_weapon_lacks_keys: '{weapon} is new, so it needs {keys:and}, such as {{damage: 2, stat: STR}}'

# Rolling
name_still_stands: '{name} is still named in {places:and}, in whole or in part; see to that by hand.'
key_of_a_character: "{name}'s {subject}"
key_of_the_party: the party's {subject}
handout_called: the handout "{title}"
not_in_the_setting: '{typed:quoted} is not in this setting'
not_in_the_setting_but_near: '{typed:quoted} is not in this setting (did you mean {meant:or}?)'
no_skill_of_the_setting: '{typed:quoted} is no skill of this setting'
no_skill_of_the_setting_but_near: '{typed:quoted} is no skill of this setting (did you mean {meant:or}?)'
method_not_in_game: '{game} has only the {methods:or} method, so the {method} method cannot be used'
wish_needs_a_career: '{wish} belongs to `method` career, not {method}'
profession_with_a_career: a career gives its own profession; use `service` in place of `profession`
setting_without_careers: the careers are six star-faring services, which this setting lacks
skills_past_the_limit: '{skills} cannot be met by one character: {limit}'
quick_skills: the quick method gives two skills at most, of level 2 at most; try `method` {methods:or}
array_skills: the array method gives three skills, at 1, 2 and 3
careers_not_translated: the careers are not translated into {language}; choose another `method`
too_few_names: the setting has too few names for this party; add some under names
no_beasts: the setting has no beasts to roll
no_professions: the setting has no professions to roll; add some, or give a `profession`
fair_never_met: >-
  `fair` cannot be met: no total in {tries:,} tries came near the party's
unknown_profession: >-
  `profession` {problem}, so its skills are drawn from all of them
unknown_needed_skill: '{problem}, so no profession meets that `need`'
unknown_wished_skill: '{wish} {problem}; it is given as typed'
wish: '{wish} {value}'
no_career_met_wishes: no survivor of {tries:,} careers met {wishes:and}; ask for less
no_service_teaches: '{wishes:and} cannot be met: no one service teaches it ({services:list})'

# Printing
stock_sets_its_own: the stock sets its own {key}, which is not the {key} given; leave one out
stock_cannot_fold: perforated stock cannot fold
unknown_size: '{subject} {typed:quoted} is not one of {choices:list}, or a measure such as 90x140mm or 5x8in'
size_too_small: '{subject} {typed:quoted} is too small for a card'
size_too_large: '{subject} {typed:quoted} is too large for a card'
not_two_numbers: '{subject} must be two numbers, across and down, such as 1.5,-2'
stock_lacks_keys: '{subject} needs a good value for {keys:list}'
cards_overlap: '{subject} has a pitch smaller than its card, so cards would overlap'
stock_too_small: '{subject} has cards of {size}, which is too small; check its unit'
stock_runs_off_paper: '{subject} runs off its {paper} paper; check origin, pitch, columns and rows'
unknown_font: '{subject} {typed:quoted} is not a .ttf file or one of: {choices:list}'
not_a_font: '{subject} {file} is not a TrueType font that may be embedded; most .otf files are not'
not_a_colour: '{subject} {typed:quoted} is not a colour; write it like "#c8102e", in quotes'
card_too_large: a {size} card does not fit on {paper} paper inside a quarter-inch margin
folded_card_too_large: a {size} card with a fold-over back does not fit on {paper} paper inside a quarter-inch margin
too_many_continued_cards: with the cards that continue others, that is more than the limit of {limit:,} cards in one run
card_too_small: a {size} card is too small for this layout in type of {floor:g} pt or more; choose a larger `size`
page_too_small: >-
  the page is too small for this layout in type of {floor:g} pt or more; try `landscape` or a theme with smaller type
tent_too_small: a tent is too small for this layout in type of {floor:g} pt or more
letter_in_no_font: no font has "{letter}" ({name}), so it prints as a box
skips_the_whole_sheet: '`skip` must be less than {places}, the number of places on a sheet'
rules_do_not_fit: there is no room for how to play on the cards of {names:and}; a larger `size` holds it
stayed_as_typed: 'the terms that cardgen knows are in {language}; other words under {keys:and} stay as they were typed'
no_weapons_to_print: 'there is nothing to print: nobody has a weapon in their gear'
nothing_to_print: there is nothing to print
no_weapon_tables: '{game} has no tables of armour and range, so there are no weapon cards'

# The command line and Python
no_such_file: there is no such file; check the name and the folder
unreadable_file: '{subject} cannot be read ({reason})'
output_is_an_input: '{subject} is read by this run, so it cannot be its output too'
folder_for_a_file: '{subject} is a folder; give a file name'
pipe_for_a_file: '{subject} is a pipe or a device, and not a file'
changed_meanwhile: '{subject} changed while cardgen was working, so nothing was written; try again'
cannot_be_locked: '{subject} cannot be edited, since the lock {lock} cannot be taken ({reason}); remove that, and try again'
read_only: '{subject} is read-only, so nothing was written'
unwritable_file: '{subject} cannot be written ({reason})'
unwritable_folder: cannot write in the folder {folder} ({reason})
irreplaceable_file: '{subject} cannot be replaced ({reason}); if a viewer has it open, close it'
partly_written: the run stopped, and could not put back {files:and}, which it had written
earlier_file_kept: what was there is kept as {backup}
input_closed: standard input is closed; pipe in some stat blocks, or name a file
unreadable_input: standard input cannot be read ({reason})
wrong_output_ending: the output must end in {endings:or}
not_editable: only YAML and JSON can be edited
bare_list_takes_no_group: to hold "{group}" too, its list must stand under "characters:"
not_an_editable_list: to be edited, it needs a list with "- " before each of its {group}
edit_would_change_others: >-
  this edit would change others too, so the file is left as it was; if they borrow from this character through an
  &anchor, move that out of the list
too_many_pictures: '{count:,} pages is past the limit of {limit} pictures; write a PDF'
name_fits_several: '{typed:quoted} could be: {names}'
name_fits_nobody: '{typed:quoted} is nobody in the party, which has: {names}'
appended_for_nobody: with `split`, what you `append` goes to the referee; add sheet to `parts`
split_into_bytes: '`split` makes several files; use render, or `who`'
watch_without_a_file: '`watch` needs a party in a file'
file_already_there: '{subject} is already there, with other content; choose another name, or use `force`'
pdf_not_ours: '{subject} is a PDF that cardgen did not make; choose another name with -o, or use `force`'
unwritable_output: cannot write to standard output ({reason})
no_such_blanks: '{game} has no blanks for the {method}; it throws its numbers'
calibration_of_one_side: calibration is for two-sided printing; use `backs` long-edge or short-edge
watch_while_rolling: '`watch` would roll anew at each save; roll first, then use: cardgen print PARTY --watch'
game_with_add: >-
  `add` rolls for the party's own game; leave out {option}, or change the file
ending_of_another_format: '{subject} has the ending of {format}, not of {asked}; leave out `as`'
wrong_starter_ending: the file must end in {endings:or}
port_taken: >-
  cannot listen on port {port} ({reason}); if cardgen is already running, open http://{host}:{port}/; or choose
  another `port`

# The page
nothing_for_players: there is nothing for the players; add a character, and tick their cards to print
group_not_a_list: the party's {group} must be a list
too_many_for_the_page: >-
  this page holds up to {limit} characters, foes and handouts; print a larger party from the command line
file_not_dropped: '{subject} names the file {name:quoted}; choose both files together'
two_parties: '{first:quoted} and {second:quoted} are both parties; choose one'
portrait_not_dropped: >-
  {subject} {typed:quoted} did not come with the party; choose it in that character's form
option_needs_a_file: the print option {option:quoted} cannot be used here in full
too_many_cards_for_the_page: this page prints up to {limit:,} cards at once; ask for fewer copies or blanks
former_name: 'this still speaks of {name:short}, who is no longer in the party by that name'
foes_are_not_printed: the foes and patrons are only on the referee's pages, so this PDF has none of them
file_not_named: 'the file {name:short} was passed over, since nothing else that came with it has a use for it'
file_passed_over: 'the file {name:short} was passed over, since it could not be read: {reason}'
left_out_for_a_mistake: 'left out, until a mistake is mended: {names:and}'
one_with_no_name: one with no name
only_a_picture: '{name:short} is a picture; drop it on a character''s Portrait, or on a handout''s Picture'
not_a_beasts_hits: '{subject} {typed:quoted} must be one number, or a beast''s two with a stroke between, such as 21/9'
need_not_met_by_one: your wish for someone with {skills:and} could not be met by this one roll
nobody_chosen_is_here: those whom you chose have left the table, or have a mistake to mend
too_few_to_roll: '{subject} must be more than the {kept} that you keep'
