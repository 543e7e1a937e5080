"""The neural architectures."""
