"""Finding Pango. Other systems are imitated: their folders are real, and their loader is not."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

import cffi
import pytest

from mazebook.output.pdf import pango
from mazebook.output.pdf.weasy import library
from tests.output.projects import Project, small_book

MAC, MSYS2, CONDA_WINDOWS = "libpangoft2-1.0.dylib", "libpangoft2-1.0-0.dll", "pangoft2-1.0-0.dll"


@pytest.fixture
def found_on(monkeypatch):
    def find(system, files):
        """`files` has what loading each would say, or None for one that loads."""

        def load(name):
            if fault := files.get(Path(name).as_posix(), f"{name}: not found"):
                raise OSError(fault)

        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", system)
            patch.setattr(ctypes, "CDLL", load)
            patch.setattr(os.path, "isfile", lambda file: file.as_posix() in files)
            patch.setattr(Path, "is_absolute", lambda path: str(path).startswith(("/", "C:")))
            return pango.find_pango.__wrapped__()

    monkeypatch.delenv("MAZEBOOK_PANGO", raising=False)
    monkeypatch.setenv("CONDA_PREFIX", "/envs/mazes")
    monkeypatch.setenv("HOME", "/Users/zoe")
    monkeypatch.setenv("WEASYPRINT_DLL_DIRECTORIES", "C:/first;C:/second")
    return find


@pytest.mark.parametrize(
    ("system", "folder", "name"),
    [
        ("darwin", "/opt/homebrew/lib", MAC),
        ("darwin", "/usr/local/lib", MAC),
        ("darwin", "/opt/local/lib", MAC),
        ("darwin", "/Users/zoe/miniforge3/lib", MAC),
        ("win32", "C:/msys64/ucrt64/bin", MSYS2),
        ("win32", "C:/msys64/clangarm64/bin", MSYS2),
        ("win32", "C:/second", MSYS2),
        ("win32", "/envs/mazes/Library/bin", CONDA_WINDOWS),
        ("linux", "/envs/mazes/lib", "libpangoft2-1.0.so.0"),
    ],
)
def test_it_is_found_where_package_managers_put_it(found_on, system, folder, name):
    assert found_on(system, {f"{folder}/{name}": None}) == pango.Pango(Path(folder))


def test_a_copy_for_another_processor_is_passed_over_or_else_named(found_on):
    wrong = {f"/opt/homebrew/lib/{MAC}": "incompatible architecture"}
    assert found_on("darwin", {**wrong, f"/usr/local/lib/{MAC}": None}).folder == Path("/usr/local/lib")
    assert found_on("darwin", wrong).faults == (f"/opt/homebrew/lib/{MAC}: incompatible architecture",)
    assert found_on("darwin", {}).faults == (f"{MAC}: not found",)


def test_every_library_comes_from_the_one_folder_under_condas_names_too(tmp_path, monkeypatch):
    (tmp_path / CONDA_WINDOWS).touch()
    monkeypatch.setattr(cffi.FFI, "dlopen", lambda ffi, name, flags=0: name)
    with pango.loading_from(tmp_path):
        assert cffi.FFI().dlopen("pangoft2-1.0-0") == str(tmp_path / CONDA_WINDOWS)
        with pytest.raises(OSError, match="has no libharfbuzz"):
            cffi.FFI().dlopen("libharfbuzz-subset.so.0")
    assert cffi.FFI().dlopen("other") == "other"


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_weasyprint_loads_the_copy_in_an_environment_when_the_systems_is_broken(tmp_path):
    library()
    (own := tmp_path / "env/lib").mkdir(parents=True)
    (broken := tmp_path / "broken").mkdir()
    (broken / "libpangoft2-1.0.so.0").write_text("not a library")
    loaded = Path("/proc/self/maps").read_text().split()
    system = next(Path(each).parent for each in loaded if "libpangoft2" in each)
    for name in ("gobject-2.0.so.0", "pango-1.0.so.0", "harfbuzz.so.0", "fontconfig.so.1"):
        (own / f"lib{name}").symlink_to(system / f"lib{name}")
    copy = shutil.copy(system / "libpangoft2-1.0.so.0", own)
    program = (
        "from mazebook.output.pdf.weasy import lay_out; lay_out('a'); print(open('/proc/self/maps').read())"
    )
    variables = {**os.environ, "LD_LIBRARY_PATH": str(broken), "CONDA_PREFIX": str(own.parent)}
    assert str(copy) in subprocess.check_output([sys.executable, "-c", program], env=variables, text=True)


def test_a_machine_with_no_fonts_of_its_own_makes_a_pdf(tmp_path):
    project = Project(tmp_path)
    project.write(project.config.name, small_book())
    variables = {**os.environ, "FONTCONFIG_FILE": str(project.write("fonts.conf", "<fontconfig/>"))}
    assert project.run("--only", "pdf", "--jobs", "2", env=variables) == (0, "")
