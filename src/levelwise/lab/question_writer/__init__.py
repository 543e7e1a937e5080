"""Tuning the question writer that the product uses: its data, its lessons and its training."""
