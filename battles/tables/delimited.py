"""Rows of text from a CSV or TSV file, in whichever encoding and dialect it was saved."""

import codecs
import csv
import io
import re
from contextlib import suppress
from itertools import islice

from battles.tables.grid import HEADER_WITHIN, Grid, is_header, refusal

DELIMITERS = ",;\t|"
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
BINARY = re.compile(r"[\x00-\x08\x0e-\x1f]")
SEP_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t| ]*(?=[\r\n])', re.IGNORECASE)


def read_delimited(data: bytes) -> Grid:
    text = _decoded(data).rstrip("\x1a")  # DOS ends a file with Ctrl-Z
    _refuse_control_characters(text)
    if stated := SEP_LINE.match(text):
        text, delimiter = text[stated.end() :], stated[1]
    else:
        delimiter = max(DELIMITERS, key=lambda candidate: _header_width(text, candidate))
    return Grid(_rows(text, delimiter), delimiter)


def _decoded(data: bytes) -> str:
    if encoding := _evident_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeError:
            name = encoding.upper().removesuffix("-SIG")
            raise refusal(f"The file starts as {name} text but is damaged or binary.") from None
    with suppress(UnicodeError):
        return data.decode()
    try:
        text = data.decode("cp1252")
    except UnicodeError:
        raise refusal(
            "The file is binary, or in an encoding that cannot be read. "
            "Save it as CSV in UTF-8, or as XLSX."
        ) from None
    if not BINARY.search(text):
        _refuse_mixed_encodings(data)
    return text


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without its mark, UTF-16 shows by the zero in every other byte.
    if re.match(rb"(?:[^\0]\0){4}", data):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(?:\0[^\0]){4}", data) else None


def _refuse_mixed_encodings(data: bytes) -> None:
    """Reading such a file as Windows-1252 would garble its UTF-8 rows without a word."""
    for number, line in enumerate(data.splitlines(), 1):
        with suppress(UnicodeError):
            if not line.decode().isascii():
                raise refusal(
                    "This row is in UTF-8 and others are not. Save the whole file as UTF-8.", number
                )


def _refuse_control_characters(text: str) -> None:
    if found := BINARY.search(text):
        before = text[: found.end()]
        if "slug" not in before.lower():
            raise refusal("This is a binary file, not a table. Save it as CSV, TSV or XLSX.")
        code = f"U+{ord(found[0]):04X}"
        raise refusal(f"The row holds the control character {code}.", len(before.splitlines()))


def _header_width(text: str, delimiter: str) -> int:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    with suppress(csv.Error):
        return next((len(row) for row in islice(rows, HEADER_WITHIN) if is_header(row)), 0)
    return 0


def _rows(text: str, delimiter: str) -> list[list[str]]:
    # Strict, or a stray quote would swallow the rows after it; but that forbids padding a
    # quoted cell, so the padding goes first.
    edge = re.escape(delimiter)
    quoted_cell = rf'(?<![^{edge}\r\n]) *+("(?:[^"]|"")*+") *+(?![^{edge}\r\n])'
    lines = io.StringIO(re.sub(quoted_cell, r"\1", text), newline="")
    rows: list[list[str]] = []
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            rows.append(row)
    except csv.Error as error:
        if "field limit" in str(error):
            raise refusal(
                "A cell is far too long, or a quote is never closed.", len(rows) + 1
            ) from None
        raise refusal(
            'A quote (") opens a cell and is not closed at the end of it.', len(rows) + 1
        ) from None
    return rows
