"""Nie et al. 2023: lexical complexity controlled sentence generation."""
