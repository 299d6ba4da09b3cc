"""A class list goes in as a teacher has it, and its pupils come out. `read.py` has the steps in order."""

from mazebook.config.roster.names import NAME_ORDERS
from mazebook.config.roster.pupils import ClassList, Pupil
from mazebook.config.roster.read import read_class_list

__all__ = ["NAME_ORDERS", "ClassList", "Pupil", "read_class_list"]
