"""Characters in text and Markdown.

`rows` and `markdown` take off the markup, and `lines` finds what each row says. `joining` and
`text_tables` read the rows that belong together, `starts` finds where each character begins, and
 `reader` and `block` gather their records.
"""
