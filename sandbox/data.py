"""The data folder, which holds the database and the generated secret key."""

import os
import secrets
import tempfile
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
    if not stored.exists():
        # Written whole and then moved, so that a crash cannot leave half a key.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        with suppress(FileExistsError):
            os.rename(draft.name, stored)
    return stored.read_text().strip()
