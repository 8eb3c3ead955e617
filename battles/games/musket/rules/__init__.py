"""The compiled rules. Each is also a plain function, which Python may call on a world's record."""
