"""Many requests at once, from one JSONL file to another."""
