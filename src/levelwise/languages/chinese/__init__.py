"""Chinese: HSK levels, and words as the lists count them."""
