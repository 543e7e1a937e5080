"""English: CEFR-J levels, lemmas and inflections."""
