"""From a corpus and a word list to samples of keywords, levels and a sentence."""
