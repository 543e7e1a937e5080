"""Scales, word lists, one package per language, and the profile."""
