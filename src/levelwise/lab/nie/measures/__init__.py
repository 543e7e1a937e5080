"""How well a system's sentences keep to their requests, and how good and varied they are."""
