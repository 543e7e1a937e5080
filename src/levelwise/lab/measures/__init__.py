"""The measures that both papers use, each with its interval."""
