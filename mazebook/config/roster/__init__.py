"""Class lists as teachers have them: a table goes in, and its pupils come out."""

from mazebook.config.roster.names import NAME_ORDERS
from mazebook.config.roster.pupils import ClassList, Pupil
from mazebook.config.roster.read import read_class_list

__all__ = ["NAME_ORDERS", "ClassList", "Pupil", "read_class_list"]
