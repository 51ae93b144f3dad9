"""The paper's own study, from an extract of its file that holds every number."""

import re
import subprocess
import sys

import pytest
from support import ROOT

NAME = "multivendor_numbers.csv"


def reproduce(path):
    script = ROOT / "examples/reproduce_paper.py"
    return subprocess.run([sys.executable, script, path], capture_output=True, text=True)


def test_the_default_report_has_every_figure(public, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    out = command("report", public / NAME)[1]
    figures = """2,320 99 246 199 171 535 79 107 94.264 179.769 75.837 157.940 57.261 12.423 0.953
        0.825 0.990 0.852 0.098 0.194 0.108 0.443 0.958 0.918 0.232 0.328 106 37 88 1,231 39 245 24
        98 103 83.499 -350.514 -334.586 -329.410 31.855 0.1105 122.416 8,733 1,858 55"""
    assert set(figures.split()) <= set(re.findall(r"-?\d[\d,.]*\d", out))
    first_screen = " ".join(out.splitlines()[:23])
    assert all(x in first_screen for x in ("246/300", "0/90", "106", "245/300", "83.50", "31.85"))


def test_the_json_has_them_in_full(public, report):
    found = report(public / NAME)["sections"]
    vendors = [x["hyper_true"] for x in found["by_model"] if x["protocol"] == "S1"]
    assert vendors == [50, 44, 38, 31, 33, 50]
    assert found["crossed_tests"][0]["statistic"] == pytest.approx(83.4987, abs=5e-5)
    (zeros,) = found["all_zero"]
    assert (zeros["model"], zeros["all_zero"], zeros["of"]) == ("openai/gpt-4o", 55, 250)


def test_the_example_agrees_with_the_paper(public):
    result = reproduce(public / NAME)
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "87 of 87 figures agree.")


@pytest.mark.parametrize(
    ("old", "new"),
    [("S4-O.C,1,0.0,1.5,0.0", "S4-O.C,1,0.0,0.5,0.0"), (",S4,1,0.0,1.0,", ",S4,1,0.0,0.5,")],
)
def test_the_example_fails_on_an_altered_copy(public, tmp_path, old, new):
    (tmp_path / NAME).write_text((public / NAME).read_text("utf-8").replace(old, new), "utf-8")
    result = reproduce(tmp_path / NAME)
    assert (result.returncode, "DIFFERS" in result.stdout) == (1, True)


def test_the_example_fails_on_another_study():
    result = reproduce(ROOT / "examples/sample.csv")
    assert (result.returncode, "absent" in result.stdout, result.stderr) == (1, True, "")
