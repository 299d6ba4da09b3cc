import os
import shutil

from tests.output.projects import Project, tree

# Enough carving, pictures and pages that the workers are used for each.
BOOK = """
title: Zoë
outputs: [svg, html, pdf]
answers: none
pages:
  - {count: 32, size: 8x9, difficulty: easy..hard, generator: [dfs, kruskal]}
  - {count: 2, size: 20x20, difficulty: hard, markers: {start: 🐭, finish: 🧀}}
  - {count: 8, size: 12, shape: 🐢, outline: smooth}
"""


def test_the_same_bytes_in_any_folder_with_any_jobs(project, tmp_path):
    project.write(project.config.name, BOOK)
    other = Project(shutil.copytree(project.folder, tmp_path / "other"))
    for each, jobs in ((project, "1"), (other, "2")):
        assert each.run("--jobs", jobs, env=os.environ | {"PYTHONHASHSEED": jobs})[0] == 0
    first, second = tree(project.output), tree(other.output)
    assert "book.pdf" in first
    assert [name for name in first | second if first.get(name) != second.get(name)] == []
