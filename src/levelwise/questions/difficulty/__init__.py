"""Gao et al.'s proximity hints, and the difficulty that follows from them."""
