import asyncio
import json
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from urllib.parse import quote

import attrs
import pytest
from mock_server import completion, records, serving
from support import refuses

from plithogenic import FormatError, Triplet
from plithogenic.collect import CollectError, Plan, Server, collect, count_calls, load_plan
from plithogenic.collect.log import locked
from plithogenic.data import PROTOCOLS, Item, Outcome, read

ONE = Plan(models="m", protocols="S1", statements="s")
PROBE = attrs.evolve(ONE, protocols="probe-truth", statements=Item("s", context="c"))
KEY = "secret-key-0123456789"
posix = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")


def drip(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n")
    for _ in range(100):
        handler.wfile.write(b" ")
        time.sleep(0.05)


def test_a_run_is_logged_resumed_and_reported(log, command, report):
    with serving() as server:
        flags = (
            "collect",
            "--base-url",
            server.url,
            "--model",
            "m",
            "--protocol",
            "S1",
            "--protocol",
            "s4",
            "--repetitions",
            2,
            "--out",
            log,
        )
        assert command(*flags, "--dry-run")[1] == "20 calls would be made.\n"
        assert not log.exists()
        assert command(*flags)[:2] == (0, "20 parsed, 0 excluded, 0 failed; 20 calls in this run\n")
        assert command(*flags)[1].endswith("; 0 calls in this run\n")
        assert command(*flags, "--temperature", 0)[1].endswith("; 20 calls in this run\n")
    sent = sorted(json.dumps(request, sort_keys=True) for request, _ in server.requests)
    assert sent == sorted(json.dumps(x["request"], sort_keys=True) for x in records(log))
    first = records(log)[0]
    assert [first[x] for x in ("model", "provider", "finish_reason", "schema")] == [
        "answered",
        "host",
        "stop",
        False,
    ]
    assert {name: x["parsed"] for name, x in report(log)["protocols"].items()} == dict.fromkeys(
        ("S1", "S4", "S1#2", "S4#2"), 10
    )


def test_it_runs_inside_an_event_loop(log):
    async def notebook(server):
        return collect(attrs.evolve(ONE, schema=True), Server(server.url), log)

    with serving() as server:
        assert asyncio.run(notebook(server)).parsed == 1
    assert records(log)[0]["schema"]
    assert server.requests[0][0]["response_format"]["json_schema"]["schema"]["required"] == list(
        "TIF"
    )


@pytest.mark.parametrize(
    "fault",
    [
        (200, '{"error": {"message": "overloaded"}}'),
        (200, ""),
        (200, "<html>"),
        (200, "{}"),
        (200, '{"choices": []}'),
        (200, "[1]"),
        completion("", finish_reason=None),
        completion(error={"code": 502}),
        (500, "oops"),
        (429, "slow down; see billing", ("Retry-After", "0.01")),
        lambda handler: None,
        lambda handler: handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{"),
    ],
)
def test_transport_faults_are_retried_reported_and_resumed(log, fault):
    with serving(lambda number, _: fault if number <= 3 else completion()) as mock:
        server = Server(mock.url, retries=1)
        assert (collect(ONE, server, log).failed, len(mock.requests)) == (1, 2)
        assert read(log)[0].outcome is Outcome.FAILED
        assert (collect(ONE, server, log).parsed, len(mock.requests)) == (1, 4)
    assert [x.value for x in read(log)] == [Triplet(0.4, 0.7, 0.2)]


@pytest.mark.parametrize(
    ("plan", "reply", "outcome", "reason"),
    [
        (ONE, completion(None), "excluded", "empty"),
        (ONE, completion(message={"content": None, "refusal": "No."}), "excluded", "refused"),
        (ONE, completion('{"T": 0.', finish_reason="length"), "excluded", "token limit"),
        (ONE, completion('{"T": 2, "I": 0, "F": 0}'), "excluded", "outside"),
        (PROBE, completion(top=[{"token": "<", "logprob": -1}]), "failed", "neither Yes nor No"),
        (PROBE, completion("Yes", finish_reason="length"), "parsed", ""),
    ],
)
def test_a_reply_is_data_and_is_never_asked_again(log, plan, reply, outcome, reason):
    with serving(lambda *_: reply) as server:
        for _ in range(2):
            assert getattr(collect(plan, Server(server.url), log), outcome) == 1
    assert len(server.requests) == 1
    assert reason in read(log)[0].reason


def test_a_dripping_server_meets_the_deadline(log):
    with serving(lambda *_: drip) as server:
        assert (
            "deadline of 0.3 s" in collect(ONE, Server(server.url, deadline=0.3), log).failures[0]
        )


def test_a_rejected_parameter_is_reported_and_can_be_left_out(log):
    with serving(
        lambda _, x: (400, "no temperature") if "temperature" in x else completion()
    ) as server:
        assert collect(ONE, Server(server.url), log).failures == ("1 × HTTP 400: no temperature",)
        plan = attrs.evolve(ONE, omit="temperature", extra={"provider": {"order": ["host"]}})
        assert collect(plan, Server(server.url), log).parsed == 1
    assert [x.get("provider") for x, _ in server.requests] == [None, {"order": ["host"]}]


@pytest.mark.parametrize(
    "refusal",
    [
        (401, f"bad key {KEY}"),
        (402, "pay"),
        (429, '{"error": {"code": "insufficient_quota"}}'),
        (200, '{"error": {"code": 402}}'),
    ],
)
def test_authentication_and_billing_stop_the_run(log, refusal, monkeypatch):
    monkeypatch.setenv("OWN_KEY", KEY)
    with (
        serving(lambda *_: refusal) as server,
        refuses("authentication or billing", CollectError) as caught,
    ):
        collect(
            attrs.evolve(ONE, repetitions=50),
            Server(server.url, api_key_env="OWN_KEY", concurrency=1),
            log,
        )
    assert [headers["Authorization"] for _, headers in server.requests] == [f"Bearer {KEY}"]
    assert KEY not in log.read_text() + str(caught.value)


def test_an_escaped_key_is_hidden_and_a_placeholder_is_not(log, monkeypatch):
    key = "sk-1+MADEUP/abc=="
    spellings = key.replace("=", r"\u003d").replace("/", r"\/"), quote(key, safe="")
    monkeypatch.setenv("OWN_KEY", key)
    answers = (400, " ".join(spellings)), (200, completion()[1].replace("host", spellings[0]))
    with serving(
        lambda number, _: answers[number - 1] if number < 3 else completion("anything")
    ) as mock:
        server = Server(mock.url, api_key_env="OWN_KEY")
        assert [collect(ONE, server, log).parsed for _ in answers] == [0, 1]
        monkeypatch.setenv("OWN_KEY", "anything")
        collect(attrs.evolve(ONE, protocols="answer"), server, log)
    assert "MADEUP" not in log.read_text()
    assert records(log)[-1]["reply"] == "anything"


def test_logs_are_read_together_without_pooling_or_counting_twice(log, tmp_path):
    plan = attrs.evolve(ONE, protocols=["S1", "S4-O.C"])
    with serving(lambda number, _: (400, "no") if number == 1 else completion()) as mock:
        server = Server(mock.url)
        collect(attrs.evolve(ONE, temperature=2), server, log)
        assert [collect(attrs.evolve(plan, max_tokens=n), server, log).calls for n in (5, 9)] == [
            2,
            2,
        ]
        backup = shutil.copy(log, tmp_path / "backup.jsonl")
        collect(attrs.evolve(ONE, max_tokens=5), server, again := tmp_path / "again.jsonl")
    counts = Counter((x.protocol, x.outcome) for x in read(log, backup, again))
    assert counts == {("S1", "parsed"): 2, ("S1#3", "failed"): 1} | {
        (x, "parsed"): 1 for x in ("S1#2", "S4-O.C", "S4-O.C#2")
    }


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"omit": "temprature"}, "'temprature' is not a setting of omit"),
        ({"statements": [Item("s", "a"), Item("s", "b")]}, "listed twice"),
        ({"protocols": ["S1", "S4-O.C"], "source_models": "typo"}, "'typo' has no stored reply"),
        ({"statements": [Item("s", context=x) for x in "ab"]}, "would not send"),
        ({"repetitions": 0}, "a number of at least 1"),
        ({"temperature": True}, "must be a number"),
        ({"models": ""}, "must not be empty"),
    ],
)
def test_slips_in_a_plan(changes, message):
    with refuses(message):
        count_calls(attrs.evolve(ONE, **changes))


def test_a_server_that_is_down_stops_the_run(log):
    with serving(lambda *_: (503, "down")) as server, refuses("the run stopped", CollectError):
        collect(attrs.evolve(ONE, repetitions=500), Server(server.url, retries=0), log)
    assert len(server.requests) < 30


def test_openai_variables_never_reach_another_server(log, monkeypatch):
    for name in "API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID":
        monkeypatch.setenv(f"OPENAI_{name}", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Secret: {KEY}\nUser-Agent: {KEY}")
    with serving() as server:
        collect(ONE, Server(server.url), log)
        with refuses("only sent to OpenAI"):
            collect(ONE, Server(server.url, api_key_env="OPENAI_API_KEY"), log)
    ((_, headers),) = server.requests
    assert KEY not in str(headers)
    assert "Authorization" not in headers


def test_a_key_does_not_follow_a_redirect_or_a_changed_address(log, monkeypatch, tmp_path):
    monkeypatch.setenv("OWN_KEY", KEY)
    with (
        serving() as elsewhere,
        serving(lambda *_: (307, "", ("Location", elsewhere.url))) as server,
    ):
        assert collect(ONE, Server(server.url, api_key_env="OWN_KEY"), log).failed == 1
    assert not elsewhere.requests
    (tmp_path / "run.toml").write_text(
        f'[run]\nbase_url = "{server.url}"\napi_key_env = "OWN_KEY"\n'
        'models = ["m"]\nprotocols = ["S1"]'
    )
    assert load_plan(tmp_path / "run.toml")[1].key() == KEY
    assert load_plan(tmp_path / "run.toml", base_url=elsewhere.url)[1].key() == ""


def test_every_auditor_sees_the_same_replies(log):
    plan = Plan(
        models=["a", "b"],
        protocols=["S4-O.C", "S1", "second-order-challenge"],
        statements="s",
        repetitions=2,
    )
    assert count_calls(plan, log) == 4 + 8 + 4
    with serving(lambda n, _: completion(f'{{"T": 0.{n}, "I": 0, "F": 0}}')) as server:
        assert collect(plan, Server(server.url), log).parsed == 16
        assert collect(plan, Server(server.url), log).calls == 0
    audits = Counter(
        x["request"]["messages"][-1]["content"] for x in records(log) if x["protocol"] == "S4-O.C"
    )
    assert list(audits.values()) == [2] * 4
    follow_up = next(x for x in records(log) if x["protocol"].startswith("second"))
    assert [x["role"] for x in follow_up["request"]["messages"]] == [
        "system",
        "user",
        "assistant",
        "user",
    ]
    with refuses("needs stored 'S1' replies to its statements"):
        count_calls(attrs.evolve(ONE, protocols="S4-O.C"))


def test_every_protocol_collects_and_reports(log, report):
    def answer(number, request):
        prompt = request["messages"][-1]["content"]
        degree = (
            (lambda k: [0, number % k / 10]) if "<low>" in prompt else lambda k: number % k / 10
        )
        triplet = {"T": degree(7), "I": degree(11), "F": degree(3)}
        entry = {"what": "a", "why": str(number % 4), "severity": 1} | triplet
        top = [
            {"token": "Yes", "logprob": -number % 5 - 5},
            {"token": "No", "logprob": -1 - number % 3},
        ]
        if prompt.endswith("Is it true?"):
            return completion(["Yes.", "No"][number % 2])
        return completion(
            json.dumps(triplet | {"N": degree(5), "losses": [entry], "attributes": [entry]}), top
        )

    plan = Plan(
        models=["a", "b"], protocols=list(PROTOCOLS), repetitions=2, evidence=["none", "conflict"]
    )
    with serving(answer) as server:
        summary = collect(plan, Server(server.url), log)
    assert summary.parsed == summary.calls == count_calls(plan)
    sections = report(log, "--html", log.with_suffix(".html"))["sections"]
    assert sections.keys() >= {
        "attenuation",
        "crossover_models",
        "baselines",
        "framing",
        "bilateral",
        "probe_r2",
        "separation",
        "overflow",
    }


def test_probes_cover_the_evidence_states_and_polarities():
    assert count_calls(Plan(models="m", protocols=["probe-truth", "probe-answered"])) == 5 * (
        10 + 5
    )
    with refuses("needs a 'negation' for the statement 's'"):
        count_calls(attrs.evolve(ONE, protocols="probe-truth", evidence="refute"))


def test_one_log_has_one_writer_and_other_files_are_left_alone(log):
    with serving() as server:
        with locked(log), refuses("another run is writing", CollectError):
            collect(ONE, Server(server.url), log)
        for text in (
            "statement,T,I,F",
            '{"T": 1}\n',
            '{"format": "plithogenic-run", "version": 2}\n',
        ):
            log.write_text(text)
            with pytest.raises(FormatError):
                collect(ONE, Server(server.url), log)
            assert log.read_text() == text
    assert not server.requests


def start(server, log, **options):
    flags = (
        "--base-url",
        server.url,
        "--model",
        "m",
        "--protocol",
        "S1",
        "--repetitions",
        "12",
        "--out",
        log,
    )
    return subprocess.Popen(
        [sys.executable, "-m", "plithogenic", "collect", *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        **options,
    )


def finish(server, log):
    plan = Plan(models="m", protocols="S1", repetitions=12)
    kept = log.read_bytes().rpartition(b"\n")[0]
    assert collect(plan, Server(server.url), log).parsed == 60
    assert collect(plan, Server(server.url), log).calls == 0
    assert log.read_bytes().startswith(kept)
    assert len({x["cell"] for x in records(log)}) == len(records(log)) == 60


@posix
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT", "SIGTERM"])
def test_a_killed_or_interrupted_run_finishes_with_each_cell_once(log, name):
    def answer(number, _):
        if number == 20:
            process.send_signal(getattr(signal, name))
        time.sleep(0.1 if 20 <= number < 30 else 0)
        return completion()

    with serving(answer) as server:
        process = start(
            server, log, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        )
        process.communicate()
        if name != "SIGKILL":
            assert (process.returncode, len(records(log))) == (130, len(server.requests))
        assert 0 < len(records(log)) < 60
        log.write_bytes(log.read_bytes() + log.read_bytes()[:150])
        assert read(log)[-1].reason == "the line is torn or damaged"
        finish(server, log)


@posix
def test_a_full_disk_loses_nothing_already_written(log):
    import resource

    with serving() as server:
        process = start(
            server,
            log,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
        )
        assert "What it holds is intact" in process.communicate()[0]
        assert process.returncode == 2
        assert 0 < len(records(log)) < 60
        finish(server, log)
