"""From a publisher's files to what an engine loads."""

BAD_ADAPTER = 3
"""An exit status of the process that converts a small model."""
