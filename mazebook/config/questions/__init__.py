"""A teacher's own questions: a table or a quiz tool's export goes in, and a list of questions comes out."""

from mazebook.config.questions.read import read_question_list

__all__ = ["read_question_list"]
