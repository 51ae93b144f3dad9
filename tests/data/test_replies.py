import csv
import json
import math
from pathlib import Path

import pytest
from support import refuses

import plithogenic as p
from plithogenic import Triplet
from plithogenic.data import Outcome, ReplyError, answer_masses, parse_reply, read, read_records

GOOD, OTHER = '{"T": 0.4, "I": 0.7, "F": 0.2}', '{"T": 0, "I": 1, "F": 0}'
VALUE = Triplet(0.4, 0.7, 0.2)


def expected_value(fields, scale):
    parts = [fields[name] for name in "TIF"]
    verdict = (p.Box if isinstance(parts[0], list) else Triplet)(*parts, scale=scale)
    if "losses" in fields:
        return p.Evaluation(verdict, [p.Loss(**loss) for loss in fields["losses"]])
    attributes = [
        p.Attribute(x["what"], x["why"], expected_value(x, scale))
        for x in fields.get("attributes", ())
    ]
    return p.Decomposition(verdict, attributes) if attributes else verdict


def test_the_reference_cases(cases):
    check_cases(cases / "replies.jsonl")


def test_replies_with_reasoning():
    check_cases(Path(__file__).parent / "reasoning_replies.jsonl")


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("<think>", "</think>"),
        ("<Thinking>", "</think>"),
        ("[THINK]", "[/THINK]"),
        ("[REASONING]", "[/REASONING]"),
        ("<chain_of_thought>", "</chain_of_thought>"),
        ("<thinking_process>", "</thinking_process>"),
        ("◁think▷", "◁/think▷"),
        ("<seed:think>", "</seed:think>"),
        ('<reasoning effort="low">', "</reasoning>"),
        ("<|begin_of_thought|>", "<|end_of_thought|>"),
        ("<|START_THINKING|>", "<|END_THINKING|>"),
        ("<|channel>thought\n", "<channel|>"),
        ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
        ("analysis", "assistantfinal"),
        ("<thought>So <think>hm</think>", "</thought>"),
    ],
)
def test_a_draft_is_never_the_verdict_or_the_answer(opening, closing):
    for start in opening, "":
        assert parse_reply(f"{start}Say {OTHER}{closing}{GOOD}", "S1", keep="first") == VALUE
        assert parse_reply(f"{start}Say no.{closing}Yes.", "answer") == "Yes."
    for protocol in "S1", "answer":
        with refuses("reasoning", ReplyError):
            parse_reply(f"{opening}Say {OTHER}", protocol)


@pytest.mark.parametrize(
    "form",
    [
        "```thinking\nDRAFT\n```\nFINAL",
        '<details type="reasoning" done="true">DRAFT</details>FINAL',
        "<think>DRAFT</think><answer>FINAL</answer></s>",
        "<|START_THINKING|>DRAFT<|END_THINKING|><|START_RESPONSE|>FINAL<|END_RESPONSE|>",
    ],
)
def test_other_wrappings(form):
    assert parse_reply(form.replace("DRAFT", OTHER).replace("FINAL", GOOD), "S1") == VALUE
    assert parse_reply(form, "answer") == "FINAL"


def test_an_answer_keeps_all_that_is_outside_the_reasoning():
    assert parse_reply("Yes. <reflection>No.</reflection> It is.", "answer") == "Yes. It is."


def test_a_cut_off_raw_reply_in_a_table_is_excluded():
    rows = read_records([{"reply": GOOD, "finish_reason": x} for x in ("stop", "length")])
    assert [x.reason for x in rows] == ["", "cut off at the token limit"]


def test_a_table_holds_probes_to_the_same_rules():
    rows = read_records([{"yes_mass": x, "no_mass": 0} for x in (1.001, 0.05, 0.001, 1.5, -1)])
    assert [x.value and x.value.yes for x in rows] == [1.001, 0.05, None, None, None]


def check_cases(path):
    for case in map(json.loads, path.read_text("utf-8").splitlines()):
        if case["expect"] is None:
            with pytest.raises(ReplyError):
                parse_reply(case["text"], case["protocol"])
        else:
            scale = {"S4-O.A": p.OVERSET, "S4-O.C": p.OFFSET}.get(case["protocol"], p.UNIT)
            assert parse_reply(case["text"], case["protocol"]) == expected_value(
                case["expect"], scale
            )


def test_the_public_raw_replies_give_their_stored_values(public):
    compared = 0
    for name in "cross_vendor_results.csv", "s4_tensor_results.csv", "s4_mistral_rerun.csv":
        with open(public / name, encoding="utf-8", newline="") as file:
            for row, stored in zip(csv.DictReader(file), read(public / name), strict=True):
                if stored.protocol in ("S1", "S4") and stored.outcome is Outcome.PARSED:
                    assert parse_reply(row["Raw_Response"], stored.protocol) == stored.value
                    compared += 1
    assert compared == 124 + 102 + 25


@pytest.mark.parametrize(
    "text",
    [
        f"For the set {{T, I, F}}:\n```json\n{GOOD}\n```",
        f"````markdown\n```json\n{GOOD}\n```\n````\n",
        f"[Analysis] My analysis is below.\n~~~\n{GOOD}\n~~~<|return|>",
        f'<think>{{"T": 1, </think>{GOOD}',
        f'Maybe {{"T": broken {OTHER} </think> {GOOD}',
        GOOD[:-1] + ', "note": "a </think> or <think> tag, and a }"}',
        '{"Truth": "0.4", "indeterminacy": 7e-1, "f": 0.20}',
    ],
)
def test_replies_that_parse(text):
    assert parse_reply(text, "s1") == VALUE


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"{GOOD} On reflection, no.", "text follows"),
        (f"<think>{GOOD}", "inside its reasoning"),
        (f"{GOOD}</think>", "no JSON object"),
        (f'{{"draft": {GOOD}, "final": {{"T": 0.', "truncated"),
        ('{"T": 0.1, "t": 0.2, "I": 0, "F": 0}', "given twice"),
        ('{"T": 0.1, "I": 0}', "F is missing"),
        ('{"T": 1.01, "I": 0, "F": 0}', "T = 1.01 is outside"),
        ('{"T": Infinity, "I": 0, "F": 0}', "not a finite number"),
        ('{"T": 0.' + "1" * 5000 + ', "I": 0, "F": 0}', "digits"),
        ('{"a":' * 70 + "0" + "}" * 70, "nested"),
        ('{"a":' * 50_000 + "0" + "}" * 50_000, "nested"),
        ("{}" * 500, "more than 200 objects"),
        ("x" * 1_000_001, "longer than"),
        (None, "empty"),
    ],
    ids=lambda x: str(x)[:25],
)
def test_replies_that_are_excluded(text, reason):
    with refuses(reason, ReplyError):
        parse_reply(text, "S1")


def test_a_reparse_can_keep_either_object():
    text = f"{GOOD} Correction: {OTHER} Done."
    assert parse_reply(text, "S1", keep="first") == VALUE
    assert parse_reply(text, "S1", keep="last") == Triplet(0, 1, 0)
    with refuses("truncated", ReplyError):
        parse_reply(f'{GOOD} Correction: {{"T": 0', "S1", keep="last")


def test_other_shapes():
    assert parse_reply('{"T": 0, "I": 0.1, "N": 0.2, "F": 1}', "S1-TINF") == p.Quadruple(
        0, 0.1, 0.2, 1
    )
    assert parse_reply("<think>Hm.</think> Yes. ", "answer") == "Yes."
    with refuses("'S9' is not a protocol"):
        parse_reply(GOOD, "S9")


def test_masses_are_summed_and_not_renormalised():
    shares = [
        ("Yes", 0.3),
        (" yes", 0.1),
        ("ĠYes", 0.1),
        ("Yes", 0.02),
        ("▁No", 0.2),
        ("", 0.1),
        ("Not", 0.1),
    ]
    masses = answer_masses([{"token": token, "logprob": math.log(x)} for token, x in shares])
    assert (masses.yes, masses.no) == pytest.approx((0.52, 0.2))


@pytest.mark.parametrize(
    "top",
    [
        None,
        [],
        [{"token": "The", "logprob": -1}],
        [{"token": "No", "logprob": -9999.0}],
        [{"token": "No", "logprob": None}],
    ],
)
def test_missing_masses_are_never_zero(top):
    with pytest.raises(ReplyError):
        answer_masses(top)


def test_a_probe_answered_in_capitals_is_not_read_from_the_rest():
    masses = {"YES": 0.85, "No": 0.08, "Yes": 0.04}
    with refuses("YES and NO", ReplyError):
        answer_masses([{"token": x, "logprob": math.log(mass)} for x, mass in masses.items()])
