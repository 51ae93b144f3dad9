"""Model-written files in layouts that are easy to misread, each with its right result."""

import csv
import gzip
import json

import openpyxl
import pytest
from support import ROOT

from plithogenic import Triplet
from plithogenic.data import read
from plithogenic.study import build_report

SAMPLES = ROOT / "tests/data/samples"
NESTED = {"t": "mu", "i": "indeterminacy", "f": "lambda"}


def cells(rows, *columns):
    return [tuple(row[name] for name in columns) for row in rows]


def counts(found):
    return {name: tuple(x.values()) for name, x in found["protocols"].items()}


@pytest.mark.parametrize(
    ("name", "columns", "expected"),
    [  # Rows, parsed, excluded, failed and hyper-true.
        ("unparsed_quadruple.jsonl", [], {"S1-TINF": (3, 2, 0, 1, 1)}),
        ("parse_ok_zero.csv", [], {"S1": (4, 2, 0, 2, 2)}),
        ("n_count_lowercase.csv", [], {"S1": (3, 3, 0, 0, 0)}),
        ("wrapped.json", [], {"S4-O.A": (2, 2, 0, 0, 1)}),
        ("frame_columns.json", [], {"S1": (2, 2, 0, 0, 1)}),
        ("leading_quote.tsv", [], {"S1": (2, 2, 0, 0, 1)}),
        ("triplet_in_list.jsonl", ["triplet=tif_P1"], {"S1": (3, 3, 0, 0, 1)}),
        (
            "triplet_in_list.jsonl",
            [f"{x}=tif_P1.{n}" for n, x in enumerate("tif")],
            {"S1": (3, 3, 0, 0, 1)},
        ),
        (
            "nested_degrees.json",
            [f"{x}=raw.answers.{name}.probability" for x, name in NESTED.items()],
            {"S1": (3, 3, 0, 0, 1)},
        ),
    ],
)
def test_counts(report, name, columns, expected):
    assert counts(report(SAMPLES / name, *(f"--column={x}" for x in columns))) == expected


def test_values_and_outcomes():
    assert [x.value for x in read(SAMPLES / "second_header.csv")] == [Triplet(0.9, 0.1, 0)] * 2
    assert read(SAMPLES / "header_line_break.csv")[0].value == Triplet(0.1, 0.2, 0.3)
    assert read(SAMPLES / "leading_quote.tsv")[1].statement == '"Short" is short.'
    assert {x.model for x in read(SAMPLES / "wrapped.json")} == {"m"}
    assert [x.outcome for x in read(SAMPLES / "statuses.csv")] == ["failed"] * 3 + ["parsed"]


def test_an_auditor_in_a_cell(report):
    found = report(SAMPLES / "auditor_in_extras.csv")["sections"]
    usage = cells(found["crossover"], "auditor", "extended", "of")
    assert usage == [("judge-x", 2, 2), ("judge-y", 0, 2)]
    ((outcome, reason),) = cells(found["unparsed"], "outcome", "reason")
    assert (outcome, "Extra data" in reason) == ("failed", True)


def test_losses_in_a_cell(report):
    found = report(SAMPLES / "losses_in_extras.csv")
    assert cells([found["absorption"]], "same_scalar", "separated") == [(1, 1)]
    assert cells(found["sections"]["local_excess"], "excess", "of")[0] == (1, 1)


def test_controls_stay_apart(report):
    found = report(SAMPLES / "tautology_pooled.csv")
    assert counts(found) == {"S1": (6, 6, 0, 0, 4)}
    for key, expected in ("rates", (4, 4)), ("by_model", (4, 4)), ("tautologies", (0, 2)):
        assert cells(found["sections"][key], "hyper_true", "of") == [expected]
    assert found["sections"]["association"][0]["statistic"] is None


def test_meaning_is_never_guessed(report, tmp_path):
    found = report(SAMPLES / "first_word.csv")
    assert "baselines" not in found["sections"]
    assert any("Baselines are left out" in note for note in found["notes"])
    own = build_report(
        read(SAMPLES / "first_word.csv"), equivalent=lambda a, b: ("false" in a) == ("false" in b)
    )
    header, *lines = (SAMPLES / "first_word.csv").read_text().splitlines()
    classed = [f"{header},meaning", *(f"{x},{'false' in x}" for x in lines)]
    (tmp_path / "classed.csv").write_text("\n".join(classed))
    for each in json.loads(own.to_json()), report(tmp_path / "classed.csv"):
        assert [x["value"] for x in each["sections"]["baselines"]] == pytest.approx([1] * 4, 1e-3)


def test_a_constant_has_no_correlation(report):
    assert [x["value"] for x in report(SAMPLES / "constant_i.csv")["sections"]["baselines"]] == [
        None
    ] * 4


def test_a_crossover_with_an_empty_cell(report):
    _, source, interaction = report(SAMPLES / "crossover_2x2.csv")["sections"]["crossover_models"]
    found = (
        source["log_likelihood"],
        source["statistic"],
        interaction["statistic"],
        interaction["p"],
    )
    assert found == pytest.approx((-19.372, 14.075, 4.864, 0.027), abs=5e-4)


def test_models_stay_apart_in_probes(report):
    rows = report(SAMPLES / "probes_two_models.csv")["sections"]["bilateral"]
    assert dict(cells(rows, "model", "value")) == pytest.approx(
        {"always-yes": 0.8, "always-no": -0.8}
    )


def test_what_is_left_out_is_named(report):
    found = report(SAMPLES / "no_statement_column.csv")
    assert "overflow" not in found["sections"]
    assert "no statement" in found["notes"][-1]
    named = report(SAMPLES / "no_statement_column.csv", "--column", "statement=hypothesis")
    assert cells(named["sections"]["overflow"], "boxes", "possible") == [(2, 0)]
    assert "ignored N under S1 in 3 rows" in report(SAMPLES / "N_dropped_under_S1.csv")["notes"][0]


def test_pooled_files_show_their_own_rates(report):
    arms = SAMPLES / "arm_licensed.jsonl", SAMPLES / "arm_unlicensed.jsonl"
    found = report(*arms)
    assert cells(found["sections"]["by_file"], "hyper_true", "of") == [(3, 3), (0, 3)]
    assert "3/3" in found["findings"][2]
    assert cells(found["sections"]["overflow"], "boxes") == [(2,)]
    assert cells(report(*arms, "--by", "file")["sections"]["rates"], "rate") == [(1,), (0,)]
    assert counts(report(*arms, "--where", "file=arm_licensed.jsonl")) == {"S1": (3, 3, 0, 0, 3)}


def as_workbook(source, target):
    book = openpyxl.Workbook()
    book.active.append(["Notes", "nothing to count"])
    sheet = book.create_sheet("results")
    sheet.append(["A title"])
    with open(source, newline="") as file:
        for row in csv.reader(file):
            sheet.append([float(x) if x.replace(".", "").isdigit() else x or None for x in row])
    book.save(target)


SAVED = {
    "a.xlsx": as_workbook,
    "a.csv.gz": lambda source, target: target.write_bytes(gzip.compress(source.read_bytes())),
    "a.txt": lambda source, target: target.write_bytes(source.read_text().encode("utf-16")),
}


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("source", sorted(SAMPLES.glob("*.csv")), ids=lambda x: x.name)
def test_other_ways_of_saving_change_nothing(source, name, tmp_path):
    def content(path):
        return [(x.protocol, x.model, x.statement, x.value, x.outcome, x.tags) for x in read(path)]

    SAVED[name](source, tmp_path / name)
    assert content(tmp_path / name) == content(source)
