"""Comprehension questions: the writer, the checks and the chooser."""
