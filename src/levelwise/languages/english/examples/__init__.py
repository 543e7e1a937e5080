"""English example sentences."""
