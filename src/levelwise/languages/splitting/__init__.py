"""A text cut into paragraphs, sentences and tokens, as offsets. It serves every language."""
