"""What both papers' reports share: their opening, their tables and the blind review."""
