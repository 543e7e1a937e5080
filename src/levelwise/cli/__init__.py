"""The levelwise command: parse, call, show."""
