"""Chinese example sentences."""
