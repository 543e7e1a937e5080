"""Errors, limits, results and the propose-check-choose loop."""
