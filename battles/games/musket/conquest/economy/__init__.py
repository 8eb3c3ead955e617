"""One side's people, goods and buildings. It is plain Python, and knows nothing of the field."""
