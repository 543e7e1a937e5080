"""Documents in; sentences, words and spans out, as character offsets."""
