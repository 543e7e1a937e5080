"""Downloads, the model cache, conversion and inference engines."""
