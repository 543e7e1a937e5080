"""Training for the sentence writers that the product uses, and for their critics."""
