"""The report, its case studies and its blind review."""
