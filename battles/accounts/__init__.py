"""Optional accounts, on Django's auth. docs/accounts.md describes them."""
