"""One module per document format, each with `extract(content, name)`."""
