"""The data folder, which holds the database and the generated secret key."""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("SANDTABLE_DATA") or user_data_path("sandtable", appauthor=False)
    folder = Path(chosen).expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(
            f"Cannot use {folder} as the data folder: {error.strerror}. "
            "Set SANDTABLE_DATA to a folder that you can write to."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    if given := os.environ.get("SANDTABLE_SECRET_KEY"):
        return given
    stored = folder / "secret_key"
    with suppress(FileExistsError), open(stored, "x", encoding="utf-8", opener=_private) as new:
        new.write(secrets.token_urlsafe(50))
    for _ in range(20):
        if key := stored.read_text(encoding="utf-8").strip():
            return key
        time.sleep(0.1)  # another command, started at the same moment, is writing it
    raise SystemExit(f"{stored} is empty. Delete it, and a new key will be made.")


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
