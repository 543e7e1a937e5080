"""The complexity embedding and its rivals, from scratch and tuned."""
