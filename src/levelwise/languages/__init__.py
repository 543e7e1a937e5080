"""Texts as sentences, words and levels. Each language is a package."""
