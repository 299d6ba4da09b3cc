"""Class lists as teachers have them: file, then rows, then header and columns, then pupils."""

from mazebook.config.roster.legacy import codec_of
from mazebook.config.roster.names import NAME_ORDERS
from mazebook.config.roster.pupils import ClassList, Pupil
from mazebook.config.roster.read import read_class_list

__all__ = ["NAME_ORDERS", "ClassList", "Pupil", "codec_of", "read_class_list"]
