"""Errors, requests, results and the propose-check-choose loop."""
