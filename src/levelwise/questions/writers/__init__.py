"""What proposes questions: the language model, or the quick writer."""
