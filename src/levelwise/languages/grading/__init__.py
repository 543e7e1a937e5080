"""Words and their levels: lists, a class's vocabulary, the ceiling and the profile."""
