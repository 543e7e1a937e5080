"""Example sentences: the writer, the checks and the chooser."""
