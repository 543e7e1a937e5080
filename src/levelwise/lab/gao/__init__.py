"""Difficulty Controllable Generation of Reading Comprehension Questions (Gao et al. 2019)."""
