"""A log that was added to under changed settings, as the report reads it."""

import json
import re

import attrs
import pandas
import pytest
from mock_server import completion, serving
from support import refuses

from plithogenic import FormatError
from plithogenic.collect import Plan, Server, collect
from plithogenic.data import PROTOCOLS, STANDARD_STATEMENTS, Item, read, write_csv

ENTRY = {"what": "a", "why": "p", "T": 1, "I": 0, "F": 0}
REPLY = json.dumps({"T": 1, "I": 1, "F": 0, "attributes": [ENTRY]})


def test_a_raised_token_limit_gives_the_replies_that_are_paired(log, report):
    def answer(_, request):
        is_short = (request["model"], request["max_tokens"]) == ("wordy", 20)
        return completion(REPLY, finish_reason="length" if is_short else "stop")

    plan = Plan(models=["wordy", "terse"], protocols=["S1", "S4-N"], statements="s", max_tokens=20)
    with serving(answer) as mock:
        assert "excluded: cut off" in str(collect(plan, Server(mock.url), log).notes)
        collect(attrs.evolve(plan, max_tokens=200), Server(mock.url), log)
    assert {x.model for x in read(log) if x.protocol == "S1" and x.value} == {"wordy", "terse"}
    assert re.search(r"S1#2 has max_tokens = 20\b", str(report(log)["notes"]))
    kept = report(log, "--where", "max_tokens=20", "--where", "model=terse")
    assert (kept["protocols"].keys(), "attenuation" in kept["sections"]) == ({"S1", "S4-N"}, True)


def test_the_settings_that_most_models_share_get_the_plain_name(log):
    plan = Plan(models=["a", "b"], protocols="S1", statements="s")
    with serving() as mock:
        for each in attrs.evolve(plan, models="a", temperature=0), plan:
            collect(each, Server(mock.url), log)
    named = {(x.protocol, x.model, x.get("temperature")) for x in read(log)}
    assert named == {("S1", "a", "0.7"), ("S1", "b", "0.7"), ("S1#2", "a", "0.0")}


def test_a_run_says_which_stored_replies_it_does_not_audit(log):
    with serving() as mock:
        collect(Plan(models="a", protocols="S1", repetitions=2), Server(mock.url), log)
        audits = Plan(models="b", protocols="S4-O.C", statements=STANDARD_STATEMENTS[:3])
        summary = collect(audits, Server(mock.url), log)
    assert (summary.calls, summary.notes[0][:22]) == (3, "7 stored replies are n")


@pytest.mark.parametrize("dates", [None, ["time"]])
def test_an_export_that_pandas_saved_again_counts_once(log, tmp_path, dates):
    with serving(lambda *_: completion(REPLY)) as mock:
        collect(Plan(models="a", protocols=["S1", "S4-O.C", "neutral"]), Server(mock.url), log)
    write_csv(rows := read(log), export := tmp_path / "e.csv")
    frame = pandas.read_csv(export, parse_dates=dates)
    frame.to_csv(again := tmp_path / "again.csv", index=False)
    assert len(read(log, again)) == len(rows) == 25
    frame.loc[0, "T"] = 0
    frame.to_csv(again, index=False)
    with refuses("was edited since", FormatError):
        read(log, again)


def test_any_answer_survives_the_export(log, tmp_path):
    with serving(lambda *_: completion("None")) as mock:
        collect(Plan(models="a", protocols="answer", statements="s"), Server(mock.url), log)
    write_csv(read(log), tmp_path / "e.csv")
    assert [x.value for x in read(tmp_path / "e.csv")] == ["None"]


def test_a_corrected_phenomenon_holds_for_the_earlier_rows(log):
    with serving() as mock:
        for n, name in enumerate(["Contested", "Disputed"], 1):
            plan = Plan(models="m", protocols="S1", statements=Item("s", name), repetitions=n)
            assert collect(plan, Server(mock.url), log).calls == 1
    assert [x.phenomenon for x in read(log)] == ["Disputed"] * 2


def test_paraphrases_of_your_own_framing_are_pooled(log, report):
    own = [attrs.evolve(PROTOCOLS[f"challenge-{n}"], name=f"flatter-{n}") for n in (1, 2)]
    with serving() as mock:
        collect(Plan(models="m", protocols=["neutral", *own]), Server(mock.url), log)
    assert [x["protocol"] for x in report(log)["sections"]["framing"]] == ["flatter"]
