"""Class lists as teachers have them: file, then rows, then header and columns, then pupils."""

from mazebook.config.roster.pupils import ClassList, Pupil
from mazebook.config.roster.read import read_class_list

__all__ = ["ClassList", "Pupil", "read_class_list"]
