"""Worksheets: how one is made, saved, revised and laid out."""
