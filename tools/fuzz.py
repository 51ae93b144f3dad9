"""Fuzzes one parser with atheris. Any error that is not ours, or 2 GB of memory, ends the run.

Usage: python tools/fuzz.py TARGET [SECONDS], with a target from TARGETS below.
"""

import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["plithogenic"]):
    import plithogenic as p
    from plithogenic.collect import Plan, count_calls, load_plan
    from plithogenic.collect.calls import _reply
    from plithogenic.collect.cells import first_cells
    from plithogenic.collect.faults import Fault, refusal
    from plithogenic.collect.log import History
    from plithogenic.data import PROTOCOLS, parse_reply, read
    from plithogenic.data.credentials import hide_in_request, hide_in_url
    from plithogenic.data.files.runlog import observe, result_of
    from plithogenic.interop import from_json, irrationals, to_json  # noqa: F401

FOLDER = Path(tempfile.mkdtemp())
ENTRY = {"what": "a", "why": "p q", "severity": 0.5, "T": 1, "I": 0, "F": "1/3"}
REPLY = json.dumps({"T": 0.1, "I": 1e-1, "F": 1, "N": 0, "losses": [ENTRY], "attributes": [ENTRY]})
BOXED = '{"T": [0, 1], "I": [0, 0], "F": [0.5, 1], "statement": "s", "scale": "overset"}'
TOP = [{"token": "Yes", "logprob": -1}]
CELLS = list(
    first_cells(
        Plan(
            models="m",
            protocols=["S4", "probe-answered"],
            statements=p.data.TAUTOLOGIES[2],
            evidence="none",
        )
    )
)
CHOICE = {"message": {"content": REPLY}, "logprobs": {"content": [{"top_logprobs": TOP}]}}
X = p.Triplet(0.1, "1/3", 1)
STRUCTURE = p.embed("s", parse_reply(REPLY, "S4"))
VALUES = (
    STRUCTURE,
    STRUCTURE.general(),
    p.aggregate([X, X.with_parts([1, 0.5, 0.2])]),
    p.Refined(0, {"a": 1}, 0),
    parse_reply(BOXED, "S1-int"),
)
TOML = """[run]
base_url = "http://127.0.0.1:1/v1"
models = ["a"]
protocols = ["S1", "own", "S4-O.C"]
temperature = 0.5
extra = {seed = 1}
[[statements]]
statement = "s"
[protocols.own]
like = "S1"
scale = "overset"
user = ["{statement}"]
"""


def saved(text):
    (path := FOLDER / "input").write_text(text, "utf-8")
    return path


def reply(text):
    for name in "S1", "S4", "S4-N", "S1-int", "S1-TINF", "answer":
        with suppress(p.PlithogenicError):
            parse_reply(text, PROTOCOLS[name], keep=("only", "first", "last")[len(text) % 3])
    p.exact(text)


def log(text):
    with suppress(Fault):
        records = [cell | _reply(text, {}) for cell in CELLS]
        [observe(record, result_of(record)) for record in records]
    refusal(429, text, dict.fromkeys(("retry-after", "date"), text))
    hide_in_url(text), hide_in_request({"extra": text})
    with suppress(p.PlithogenicError):
        History(saved(text))
    read(saved(text))


def config(text):
    plan = load_plan(saved(text))[0]
    if plan.repetitions < 5:
        count_calls(plan)


SAMPLE = (Path(__file__).parent.parent / "examples/sample.csv").read_text("utf-8").splitlines()
TARGETS = {
    "reply": (
        reply,
        [REPLY, f"<think>{REPLY}</think>```json\n{BOXED}```", "[THINK]a[/THINK]b", "-1.5e-3"],
    ),
    "results": (
        lambda text: read(saved(text)),
        [
            "\n".join(SAMPLE[:3] + SAMPLE[-3:]),
            "phrase;S1_T;S1_I;S1_F;status\na;0,5;10%;1;ok",
            f"[{REPLY}, {BOXED}]",
            f"{BOXED}\n{json.dumps({'reply': REPLY})}",
            'T_lo,T_hi,I,F,yes_mass\n0,1,"(0,1)","[0,1]",',
        ],
    ),
    "log": (
        log,
        [
            json.dumps({"choices": [CHOICE]}),
            '{"error": {"code": 429}}',
            '{"choices": [], "usage": {"total_tokens": 9, "prompt_tokens": 1}}',
            '{"choices": [{"message": {"content": [{"text": "a"}]}, "finish_reason": "stop"}]}',
            "Thu, 01 Jan 1970 00:16:40 GMT",
            *(json.dumps(x | {"reply": REPLY, "top_logprobs": TOP}) for x in CELLS),
        ],
    ),
    "stored": (from_json, list(map(to_json, VALUES))),
    "config": (config, [TOML]),
}

if __name__ == "__main__":
    target, seeds = TARGETS[sys.argv[1]]
    (corpus := FOLDER / "corpus").mkdir()
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_text(seed, "utf-8")
    words = "null", "true", "[]", "{}", "NaN", "1e999", '\\"\\"', "-1", "</think>", "\\\\ud800"
    (FOLDER / "words").write_text("".join(f'"{word}"\n' for word in words))

    def run(data):
        with suppress(p.PlithogenicError):
            target(data.decode("utf-8", "replace"))

    limits = f"-max_total_time={[*sys.argv, 600][2]}", "-rss_limit_mb=2048", "-timeout=20"
    paths = f"-dict={FOLDER / 'words'}", f"-artifact_prefix={FOLDER}/", str(corpus)
    atheris.Setup([sys.argv[0], *limits, *paths], run)
    atheris.Fuzz()
