"""What a design keeps apart, the report keeps apart."""

import attrs
import pytest

from plithogenic.data import read, read_records, where, write_csv
from plithogenic.study import build_report, observed_intervals

PROBES = "probe-truth", "probe-negation"


def table(rows, key, *columns, **options):
    (found,) = (x for x in build_report(rows, **options).sections if x.key == key)
    return [tuple(row[x] for x in columns) for row in found.rows]


def framed(*sides):
    return read_records(
        {"protocol": protocol, "framing": framing, "statement": x, "T": 0, "I": i, "F": 0}
        for protocol, framing, i in sides
        for x in "abcde"
    )


@pytest.mark.parametrize("name", ["{}", "{}-{}"])
def test_a_framing_shift_stays_within_its_protocol(name):
    sides = ("S1", "neutral", 0), ("S1", "free", 0.5), ("S3", "neutral", 1), ("S3", "free", 0.5)
    rows = framed(*((name.format(*x), *x[1:]) for x in sides))
    assert table(rows, "framing", "protocol", "value") == [("S1", 0.5), ("S3", -0.5)]
    assert table(rows[:15], "framing", "protocol", "value") == [("S1", 0.5)]


def test_a_framing_may_be_a_protocol_of_its_own():
    rows = framed(("S1", "neutral", 0.5), ("S4-O.A", "overset", 1.5))
    assert table(rows, "framing", "value") == [(1,)]


def probes(yes, protocols=PROBES, file="", **labels):
    rows = read_records(
        {"protocol": name, "statement": x, "yes_mass": yes, "no_mass": 1 - yes} | labels
        for name in protocols
        for x in "abcde"
    )
    return [attrs.evolve(x, file=file) for x in rows]


@pytest.mark.parametrize("field", ["framing", "condition", "temperature", "file"])
def test_probes_of_different_arms_stay_apart(field):
    rows = probes(1, **{field: "0"}) + probes(0, **{field: "1"})
    assert table(rows, "bilateral", field, "value") == [("0", 1), ("1", -1)]


def test_probes_shared_out_over_files_still_pair():
    rows = [x for name in PROBES for x in probes(1, [name], file=name)]
    assert table(rows, "bilateral", "value") == [(1,)]


@pytest.mark.parametrize("field", ["phenomenon", "temperature", "config.temperature"])
def test_an_observed_box_spans_repetitions_alone(field, tmp_path):
    rows = read_records({"item": 1, field: t, "T": t, "I": 0, "F": 0} for t in (0, 0, 1, 1))
    write_csv(rows, tmp_path / "e.csv")
    for each in rows, read(tmp_path / "e.csv"):
        assert [x.value.widths[0] for x in observed_intervals(each)] == [0, 0]


def test_no_pairs_are_not_no_difference():
    found = build_report(
        read_records(
            {"protocol": name, "statement": "a", "rep": rep, "T": 1, "I": rep, "F": 0}
            for rep, name in enumerate(["S4-N", "S1"])
        )
    )
    assert "mcnemar" not in [x.key for x in found.sections]
    assert any("--column repetition=" in x for x in found.notes)


@pytest.mark.parametrize("field", ["file", "temperature"])
def test_replies_are_paired_within_their_run(field):
    def run(name, *replies):
        labels = {"statement": "a", "temperature": name * (field == "temperature"), "I": 0, "F": 1}
        rows = read_records({"protocol": x, "T": t} | labels for x, t in replies)
        return [attrs.evolve(x, file=name * (field == "file")) for x in rows]

    rows = run("0", ("S1", None), ("S4-N", 0)) + run("1", ("S4-N", 1), ("S1", 1))
    rows += run("2", ("S1", 1), ("S4-N", None))
    assert table(rows, "mcnemar", "only_S1", "only_S4-N") == [(0, 0)]


def test_a_rerun_in_a_file_of_its_own_completes_a_pair():
    replies = ("main", "S1", 1), ("main", "S4-N", None), ("rerun", "S4-N", 0)
    rows = read_records({"protocol": x, "item": 1, "T": t, "I": 0, "F": 1} for _, x, t in replies)
    rows = [attrs.evolve(x, file=file) for x, (file, *_) in zip(rows, replies, strict=True)]
    assert table(rows, "mcnemar", "only_S1") == [(1,)]


def test_rates_that_pool_temperatures_are_also_given_apart():
    rows = read_records({"temperature": t, "T": t, "I": 1, "F": 0} for t in (0, 1))
    assert table(rows, "by_temperature", "temperature", "rate") == [("0", 0), ("1", 1)]


def test_a_field_may_share_its_name_with_a_column():
    rows = read_records({"rate": x, "T": 1, "I": i, "F": 0} for i, x in enumerate(["fast", "slow"]))
    assert table(rows, "rates", "by_rate", "rate", by="rate") == [("fast", 0), ("slow", 1)]


def test_the_audited_model_is_the_source(report, tmp_path):
    (path := tmp_path / "a.csv").write_text("model,auditor,T,I,F\nw,j,1,0,0\n")
    with pytest.raises(ValueError, match="use source=w"):
        where(read(path), {"model": "w"})
    assert any("field source" in x for x in report(path, "--where", "model=j")["notes"])


def test_an_analysis_may_ask_about_rows_of_its_own_making():
    rows = read_records({"statement": "s", "T": t, "I": 1, "F": 0} for t in (0.2, 0.6))
    (box,) = observed_intervals(rows)
    assert build_report(rows).material.hyper_true(box)
