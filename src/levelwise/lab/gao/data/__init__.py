"""SQuAD's questions: their files, words, word vectors and splits."""
