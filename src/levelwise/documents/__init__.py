"""Users' files in; plain text and tables out."""
