"""The sentence writers' engine, whose every step a decoder may steer."""
