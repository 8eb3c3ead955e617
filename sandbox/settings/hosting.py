"""What the environment chooses: the data folder, the host names and the services."""

import os
from typing import Any

import dj_database_url

from sandbox.data import data_folder, secret_key

DATA = data_folder()
SECRET_KEY = secret_key(DATA)
ALLOWED_HOSTS = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    *os.environ.get("SANDTABLE_HOSTS", "").replace(",", " ").split(),
]
RATE_LIMITS = os.environ.get("SANDTABLE_RATE_LIMITS", "").strip().lower() != "off"

DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA / "sandtable.sqlite3",
        # Without all three, requests that write at the same time fail with "locked".
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
}
if database_url := os.environ.get("DATABASE_URL"):
    DATABASES["default"] = dj_database_url.parse(database_url)

REDIS_URL = os.environ.get("REDIS_URL", "")
CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.core.RedisChannelLayer",
        # On redis-py's defaults, idle sockets die after 5 s and a crowd cannot join.
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, "socket_timeout": 15, "max_connections": 1000}]
        },
    }
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}
    }
