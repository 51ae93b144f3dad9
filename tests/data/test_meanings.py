"""Columns whose names could mislead: whose degrees, status and labels a row holds."""

import json

import openpyxl
import pytest
from support import refuses

from plithogenic import FormatError, Triplet
from plithogenic.data import read, read_records
from plithogenic.data.controls import is_control

HIGH, LOW = {"T": 0.6, "I": 0.5, "F": 0.3}, {"T": 0.5, "I": 0.2, "F": 0.3}
ROW, WIDE = {"model": "m", "statement": "a"} | HIGH, {"T": 1.5}


def rows(*changes, **columns):
    return read_records([ROW | x for x in changes], columns=columns)


def who(found):
    return [(x.protocol, x.model, x.get("source")) for x in found]


OWN, AUDIT = ("S1", "m", ""), ("S4-O.C", "j", "m")


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ([{"evaluator": "Alice"}], [OWN]),
        ([{"judge": {"model": "j", "status": "error"}}], [OWN]),
        (
            [{"protocol": "S1", "auditor": "j"}, {"protocol": "S4-O.C", "auditor": "j"}],
            [OWN, AUDIT],
        ),
        ([{"protocol": "cot", "judge": "j"}], [("cot", "m", "")]),
        ([{"auditor": x} for x in ("NA", "none", "j")], [OWN, OWN, AUDIT]),
        ([{"evaluator": "j", "source_out": LOW}], [AUDIT]),
        ([{"auditor": "j", "source": "wikipedia"}], [AUDIT]),
        ([{"protocol": "S4-O.C", "source": "wikipedia"}], [("S4-O.C", "m", "")]),
        ([{"protocol": "S4-O.C", "source": "M"}], [("S4-O.C", "m", "m")]),
        ([{"protocol": "S4-O.C", "model": "j", "source": {"model": "m", "status": 500}}], [AUDIT]),
        ([{"auditor": "j"}] * 2 + [{"auditor": "j", "model": "M"}], [AUDIT] * 3),
        ([{"http": {"protocol": "HTTP/1.1"}, "sampler": {"strategy": "top-k"}}], [OWN]),
        ([{"reference": {"protocol": "S4"}, "display": {"scale": 2}}], [OWN]),
        ([{"config": {"protocol": "mine"}}], [("mine", "m", "")]),
        ([{"prompt": {"strategy": "S3"}}], [("S3", "m", "")]),
    ],
)
def test_whose_reply_a_row_is(changes, expected):
    found = rows(*changes)
    assert (who(found), {x.outcome for x in found}) == (expected, {"parsed"})


@pytest.mark.parametrize("changes", [[{"judge": "j"} | WIDE], [{"judge": "j"}, {"judge": "k"}]])
def test_a_judge_who_may_be_an_auditor_is_asked_about(changes):
    with refuses("--column auditor=judge", FormatError):
        rows(*changes)
    assert who(rows(*changes, auditor="judge"))[0] == AUDIT


def test_an_audit_under_another_name_needs_its_scale():
    audit = {"protocol": "audit", "judge": "j"} | WIDE
    assert "a column scale" in rows(audit)[0].reason
    assert rows(audit | {"scale": "offset"})[0].value.t == 1.5


def test_none_is_a_level_of_a_design():
    (row,) = rows({"evidence": "none", "phenomenon": "none", "condition": "NA"})
    assert (dict(row.tags), row.phenomenon) == ({"evidence": "none"}, "")


@pytest.mark.parametrize("name", ["reference", "human", "ground_truth", "goldLabel"])
def test_somebody_elses_degrees_never_beat_the_reply(name):
    for other in LOW, [LOW, LOW]:
        (row,) = read_records([{name: other, "response": json.dumps(HIGH)}])
        assert row.value == Triplet(0.6, 0.5, 0.3)


def test_degrees_that_contradict_the_reply_are_asked_about():
    record = {"panel": LOW, "response": json.dumps(HIGH)}
    with refuses("--column reply=response", FormatError):
        read_records([record])
    assert read_records([record], columns={"reply": "response"})[0].value == Triplet(0.6, 0.5, 0.3)
    assert read_records([record | {"panel": HIGH}])[0].value == Triplet(0.6, 0.5, 0.3)


def test_a_models_name_is_not_somebody_else():
    (row,) = read_records([{f"o1-preview_{x}": HIGH[x] for x in HIGH}])
    assert row.value == Triplet(0.6, 0.5, 0.3)


def test_a_chosen_column_is_never_overruled():
    found = rows({"pred": "[1, 0, 0]"}, {"pred": ""}, triplet="pred")
    assert [x.value for x in found] == [Triplet(1, 0, 0), None]


def test_a_count_is_no_neutrality_under_any_name():
    for record in {"scores": LOW | {"n": 1}}, {f"mean_{x}": 0 for x in "TIFn"}:
        assert type(read_records([record])[0].value) is Triplet
    assert read_records([{"scores": LOW | {"N": 0.5}}])[0].protocol == "S1-TINF"


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        *(({"status": "ok"}, {"status": x}) for x in ("", None, "null", "N/A")),
        ({"status": ""}, {"status": "timeout"}),
        ({"api_status": "ok"}, {"api_status": "timeout"}),
        ({"errors": []}, {"errors": ["timeout"]}),
        ({"error": {"code": None}}, {"error": {"code": 500}}),
        ({"refused": False}, {"refused": True}),
        ({"finish_reason": "end_turn"}, {"finish_reason": "error"}),
        ({"gold": {"valid": False}}, {"result": {"meta": {"status": "timeout"}}}),
        ({"retry": {"error": "429"}, "marital_status": "single"}, {"call": {"error": "429"}}),
        ({"S3": {"status": "error"}}, {"parse_failed": 1}),
    ],
)
def test_which_rows_failed(good, bad):
    assert [x.outcome for x in rows(good, bad)] == ["parsed", "failed"]


@pytest.mark.parametrize("name", ["{}_{}", "{}.{}", "{1}_{0}"])
@pytest.mark.parametrize("groups", [("S1", "S3"), ("S4", "S4-O.A"), ("gpt", "gpt-mini")])
def test_each_part_of_a_wide_row_has_its_own_status(name, groups):
    if name == "{}.{}" and groups[0] == "gpt":
        groups = "S2", "S3"
    parts = zip(groups, ("error", "ok"), strict=True)
    record = {name.format(g, x): y for g, s in parts for x, y in (HIGH | {"status": s}).items()}
    assert [x.outcome for x in read_records([record])] == ["failed", "parsed"]


@pytest.mark.parametrize(
    ("around", "outcome"),
    [
        ({"success": False}, "failed"),
        ({"status": "failed"}, "failed"),
        ({"status": "running", "error": "2 calls timed out", "failed": 1, "parsed": 0}, "parsed"),
        ({"scale": 1, "strategy": "random", "evaluator": "run.py"}, "parsed"),
    ],
)
def test_what_a_wrapper_says_of_its_records(around, outcome):
    (row,) = read_records([around | {"results": [ROW]}])
    assert (who([row]), row.outcome) == ([OWN], outcome)
    assert read_records([around | {"results": [ROW | {"status": "ok"}]}])[0].outcome == "parsed"


@pytest.mark.parametrize(
    ("field", "item", "control"),
    [
        ("is_control", "N", "Y"),
        ("is_control", "F", "T"),
        ("phenomenon", "Gun control", "Negative control"),
        ("phenomenon", "Controlled", "control_item"),
        ("phenomenon", "Control theory", "Control (factual)"),
        ("phenomenon", "S3 access control", "Control 2"),
        ("phenomenon", "Contingent (not a tautology)", "Controls"),
        *(("phenomenon", "Control flow", x) for x in ("Control trial", "ctrl_easy", "Control A")),
        ("protocol", "S4 tensor", "S4 tensor control"),
        ("item_type", "test", "control"),
        ("type", "non-tautology", "tautology"),
        ("condition", "control", "tautology"),
        ("group", "control", "tautology"),
        *(("protocol", "S1", x) for x in ("S1-control", "S1_taut_v2", "S1taut")),
    ],
)
def test_controls(field, item, control):
    found = rows(*({"category": "logic", field: x} for x in (item, control)))
    assert list(map(is_control, found)) == [False, True]


def test_a_sheet_named_after_a_protocol_is_of_that_protocol(tmp_path):
    book = openpyxl.Workbook()
    for name in "S1", "S3":
        sheet = book.create_sheet(name)
        sheet.append(["T", "I", "F"])
        sheet.append([0.5, 0.25, 0.25])
    book.save(tmp_path / "book.xlsx")
    assert [x.protocol for x in read(tmp_path / "book.xlsx")] == ["S1", "S3"]


def test_an_object_that_is_cut_short_still_reports_its_error():
    cells = '{"error": "timeout", "trace": "at', '{"error": null, "tr', "{'error': {'code': 5"
    rows = read_records({"T": 0, "I": 0, "F": 0, "extras": x} for x in cells)
    assert [x.outcome for x in rows] == ["failed", "parsed", "failed"]
