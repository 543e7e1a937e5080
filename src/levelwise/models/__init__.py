"""The pretrained models: which they are, how they are fetched, and the engines that run them."""
