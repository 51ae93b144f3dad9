"""What release 0.1.0 wrote, from a mock server's replies, opens in every later release."""

import json
import shutil

import attrs
from support import ROOT

import plithogenic as p
from plithogenic.collect import Plan, count_calls
from plithogenic.data import read, write_csv
from plithogenic.interop import from_json, to_json

LOG, EXPORT = (ROOT / "tests/released" / name for name in ("run.jsonl", "export.csv"))


def content(rows):
    return [(x.protocol, x.model, x.repetition, x.value, x.outcome, x.get("source")) for x in rows]


def test_the_log_and_its_export_hold_the_same():
    assert content(read(LOG)) == content(read(EXPORT))
    assert sum(x.value is not None for x in read(LOG)) == 17


def test_the_log_still_resumes():
    records = list(map(json.loads, LOG.read_text().splitlines()))
    protocols = [x["protocol"] for x in records]
    plan = Plan(models="m", statements=records[0]["statement"], protocols=protocols, schema=True)
    assert count_calls(attrs.evolve(plan, evidence="none", repetitions=2), LOG) == 0


def test_a_log_and_its_own_export_count_once(tmp_path):
    renamed = shutil.copy(LOG, tmp_path / "renamed.jsonl")
    write_csv(read(LOG), fresh := tmp_path / "fresh.csv")
    for paths in (LOG, EXPORT), (EXPORT, renamed), (fresh, renamed), (fresh, EXPORT, LOG):
        assert content(read(*paths)) == content(read(LOG))
    assert len(read(fresh, EXPORT)) == 18
    # Another run may give the same replies in the same order.
    renamed.write_text(LOG.read_text().replace('"time": "2', '"time": "3'))
    assert len(read(fresh, renamed)) == 36


def test_stored_values_open():
    values = from_json((LOG.parent / "values.json").read_text())
    x, y = p.Triplet(0.1, "1/3", 1), p.Triplet(0.5, 0.5, 0.2)
    structure = p.embed("s", p.Evaluation(x, [p.Loss("a", "p q", 0.5)]))
    assert (len(values), values[0], values[10], values[11]) == (
        22,
        x,
        structure,
        structure.general(),
    )
    assert values[16:18] == [p.aggregate([x, y]), p.aggregate([x, y], ["1/101", "100/101"])]
    assert from_json(to_json(values)) == values
