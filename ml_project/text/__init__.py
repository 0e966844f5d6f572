"""Text as words and token ids, the vocabulary, and word vectors to start from."""
