"""A model's original files, from the Hugging Face hub or a mirror of it."""
