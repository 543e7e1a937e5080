"""The BERT-like models that check what is written."""
