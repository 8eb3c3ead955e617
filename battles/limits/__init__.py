"""What keeps a public server answering. docs/limits.md has every figure."""
