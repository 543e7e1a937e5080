"""Training for the quick question writer, and the fits that the questions' job uses."""
