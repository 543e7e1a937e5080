"""What a language builds on to have its example sentences decoded, analysed and checked."""
