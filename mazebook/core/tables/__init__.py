"""A workbook or a text file goes in, and its cells come out as they are shown.

Class lists and question files are both read with it, by the command line and by the studio.
"""

from mazebook.core.tables.read import ENCODING, MAX_FILE_BYTES, parse_encoding, read_table
from mazebook.core.tables.rows import (
    INCLUDE,
    SAVE_AGAIN,
    Column,
    Reading,
    Row,
    Table,
    columns_of,
    is_garbled,
    is_included,
    marked_header,
    named_column,
    plain,
    quoted,
    shifted,
    tidy,
)

__all__ = [
    "ENCODING",
    "INCLUDE",
    "MAX_FILE_BYTES",
    "SAVE_AGAIN",
    "Column",
    "Reading",
    "Row",
    "Table",
    "columns_of",
    "is_garbled",
    "is_included",
    "marked_header",
    "named_column",
    "parse_encoding",
    "plain",
    "quoted",
    "read_table",
    "shifted",
    "tidy",
]
