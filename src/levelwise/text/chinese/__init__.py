"""Chinese: scripts, the dictionary, chunks and pinyin."""
