"""A user's template that is broken."""

import pytest

from mazebook.core.errors import InputError
from tests.output.projects import small_book

THEMED = small_book(more="theme: theme")


def problem_of(project):
    with pytest.raises(InputError) as caught:
        project.build(THEMED, ["html"])
    (problem,) = caught.value.problems
    return problem


@pytest.mark.parametrize("name", ["book.html", "puzzle.html", "custom.css"])
@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ nothing }}", "'nothing' is undefined"),
        ("{{ book.title | shout }}", "No filter named 'shout'"),
        ("{% include 'absent.html' %}", 'there is no template "absent.html"'),
        ("{{ draw(3) }}", "'int' object"),
    ],
)
def test_the_file_and_line_are_named(project, name, fault, message):
    file = project.write(f"theme/{name}", f"one\ntwo\n{fault}\n")
    problem = problem_of(project)
    assert (problem.file, problem.line) == (str(file), 3)
    assert message in problem.message


def test_a_template_that_includes_itself(project):
    file = project.write("theme/custom.css", "\n{% include 'custom.css' %}")
    problem = problem_of(project)
    assert (problem.file, problem.line) == (str(file), 2)


def test_a_linked_template_is_named_as_the_theme_has_it(project):
    (link := project.folder / "theme/custom.css").parent.mkdir()
    link.symlink_to(project.write("shared.css", "{{ nothing }}"))
    assert problem_of(project).file == str(link)


def test_a_template_that_breaks_the_one_that_it_extends(project):
    project.write("theme/book.html", "{% extends 'builtin/book.html' %}{% set views = 1 %}")
    assert "not iterable" in problem_of(project).message


def test_an_edited_template_is_compiled_again(project):
    for mark in ("first-mark", "second-mark"):
        project.write("theme/custom.css", f"/* {mark} */")
        project.build(THEMED, ["html"])
        assert mark in (project.output / "book.html").read_text("utf-8")
