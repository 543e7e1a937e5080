"""Worksheets: the words to teach, exercises on them, questions, and exports."""
