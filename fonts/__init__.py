"""The bundled TrueType fonts, unmodified, each with its licence."""
