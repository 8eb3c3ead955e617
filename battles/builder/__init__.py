"""The builder's form: its fields, its address, its edits and its controls."""
