"""The page in a browser: a thin front end over the core. Its routes are internal."""
