"""The compiled rules of Colonization."""
