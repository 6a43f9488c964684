"""Files in and out, for both sides: YAML with line numbers, typed fields, `extends`, safe saving."""
