"""What the rows of a teacher's list say: words, levels, parts of speech and translations."""
