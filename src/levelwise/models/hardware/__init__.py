"""What this computer offers the engines."""
