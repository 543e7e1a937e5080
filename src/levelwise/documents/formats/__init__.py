"""One module per document format, each with `extract(content, name)`.

A format that has tables also has `extract_tables(content, name)`, for lists.
"""
