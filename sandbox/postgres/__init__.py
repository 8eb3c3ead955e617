"""Django's PostgreSQL backend, made to store what SQLite stores and to share its connections."""
