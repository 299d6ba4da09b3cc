import csv
import json
import subprocess
import sys
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from PIL import Image
from typer import Typer
from typer.testing import CliRunner

from mazebook.app.cli.stats import stats
from mazebook.core.errors import InputError

app = Typer()
app.command()(stats)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")


def output(arguments, charset="utf-8"):
    result = CliRunner(charset=charset).invoke(app, arguments.split(), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_json_of_a_sample_is_consistent():
    (result,) = json.loads(output("--generator backtracker --size 6x4 --samples 300 --json"))["results"]
    length = result["solution_length"]
    assert (result["generator"], result["size"], result["samples"]) == ("dfs", "6x4", 300)
    assert sum(length["histogram"].values()) == 300
    assert length["mean"] == pytest.approx(sum(int(k) * n for k, n in length["histogram"].items()) / 300)
    assert length["ci95"][0] < length["mean"] < length["ci95"][1]
    assert 0 < result["dead_end_share"]["mean"] < 0.5
    assert "exact_mean" not in result


def test_exact_needs_no_samples():
    dfs, wilson = json.loads(output("--generator dfs --generator wilson --size 4x4 --exact --json"))[
        "results"
    ]
    assert (dfs["exact_mean"], wilson["exact_mean"]) == ("1427/144", "24123/3136")
    assert dfs["exact_mean_float"] == 1427 / 144
    assert sum(map(Fraction, dfs["exact_distribution"].values())) == 1
    assert (dfs["samples"], dfs["solution_length"], wilson["exact_distribution"]) == (0, None, None)


def test_several_sizes_give_an_exponent_for_every_generator():
    data = json.loads(output("--generator all --grid hex --size 4 --size 8 --samples 20 --json"))
    assert len(data["results"]) == 2 * len(data["growth"]) >= 20
    assert all(fit["ci95"][0] < fit["exponent"] < fit["ci95"][1] for fit in data["growth"])


def test_the_terminal_draws_bars_in_proportion_over_their_lengths():
    lines = output("--size 3 --exact").splitlines()
    numbers = next(line for line in lines if line.split() == ["5", "7", "9"])
    heights = [
        sum(" ▁▂▃▄▅▆▇█".index(line.ljust(80)[numbers.index(length)]) for line in lines if "█" in line)
        for length in "579"
    ]
    assert heights == pytest.approx([80, 40, 80 * 12 / 56], abs=1)
    assert lines[-1] == "Exact mean of dfs: 6.083333 = 73/12"


def test_a_long_fraction_stays_in_one_piece():
    fraction = Fraction(output("--generator wilson --size 10 --exact").splitlines()[-1].split(" = ")[1])
    assert float(fraction) == pytest.approx(25.093150, abs=1e-6)


def test_a_comparison_fits_eighty_columns():
    text = output("--generator all --size 2 --size 20 --samples 4")
    assert max(map(len, text.splitlines())) <= 80
    assert "exponent" in text


def test_an_output_without_unicode_gets_ascii():
    text = output("--size 5 --size 6 --samples 30", charset="cp1252")
    assert text.isascii()
    assert "###" in text
    assert "+/-" in text


def test_files(tmp_path):
    common = "--generator dfs --generator wilson --size 3 --exact"
    output(f"{common} --samples 40 --csv new/both.csv --plot new/plot.svg")
    output(f"{common} --csv exact.csv --plot plot.PNG")
    both, exact = (
        list(csv.DictReader((tmp_path / name).read_text().splitlines()))
        for name in ("new/both.csv", "exact.csv")
    )
    assert sum(int(row["count"]) for row in both) == 80
    assert [(row["length"], row["exact_probability"], row["count"]) for row in exact] == [
        ("5", str(7 / 12), ""),
        ("7", str(7 / 24), ""),
        ("9", "0.125", ""),
        ("", "", ""),
    ]
    assert exact[-1]["exact_mean"] == "5.25"
    assert ElementTree.parse("new/plot.svg").getroot().tag.endswith("svg")
    with Image.open("plot.PNG") as image:
        assert (image.format, image.width) == ("PNG", 1600)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--generator krushkal", '--generator: .*did you mean "kruskal"'),
        ("--grid hexx", '--grid: .*did you mean "hex"'),
        ("--grid roads", "--grid: no generator carves roads"),
        ("--size 0x5", "--size: "),
        ("--size -3", "--size: "),
        ("--size 2000x2000", "--size: .*limit"),
        ("--samples 0", "--samples: .*from 1 to"),
        ("--samples -5 --exact --size 3", "--samples: .*from 1 to"),
        ("--exact --size 30", "--exact: .*fit"),
        ("--plot plot.jpg", r"--plot: .*\.svg or \.png"),
        ("--csv .", "--csv: .*is a folder"),
        ("--csv a.svg --plot a.svg", "use two names"),
        ("--samples 0 --plot plot.jpg", "--samples: .*\n--plot: "),
    ],
)
def test_bad_input(arguments, message, tmp_path):
    with pytest.raises(InputError, match=message):
        output(arguments)
    assert not list(tmp_path.iterdir())


def test_importing_the_command_loads_nothing_heavy():
    code = "import sys, mazebook.app.cli.stats; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "typer" in loaded.split()
    assert not {"numpy", "scipy", "pydantic", "mazebook.stats"} & set(loaded.split())
