"""Training for what the English profile uses: the tagger and the score."""
