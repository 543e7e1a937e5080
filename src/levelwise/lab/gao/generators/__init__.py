"""The six question generators: what they are given, their training and their questions."""
