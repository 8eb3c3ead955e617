"""The compiled rules of Warcraft II."""
