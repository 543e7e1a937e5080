"""Word lists, one package per language, and the profile."""
