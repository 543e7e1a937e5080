"""The page for teachers, and the HTTP API behind it."""
