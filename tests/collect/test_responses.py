"""What a run does about each kind of response. Those in responses.jsonl are model-written."""

import json
import socket
import ssl
import subprocess
import time
from email.utils import formatdate
from pathlib import Path

import attrs
import pytest
from mock_server import completion, records, serving
from support import refuses

from plithogenic import Triplet
from plithogenic.collect import CollectError, Plan, Server, calls, collect
from plithogenic.collect.faults import refusal
from plithogenic.data import Item, read, write_csv

LINES = (Path(__file__).parent / "responses.jsonl").read_text().splitlines()
CASES = {case["name"]: case for case in map(json.loads, LINES)}
ONE = Plan(models="m", protocols="S1", statements=Item("s", context="c"))
MANY = attrs.evolve(ONE, models=["m", "n"], protocols=["S1", "probe-truth"], repetitions=30)
VERDICT = Triplet(0.4, 0.7, 0.2)


def sent(name):
    return CASES[name]["status"], json.dumps(CASES[name]["body"])


# For each response: the row's outcome, its value or reason, and the requests of two runs.
SORTED = {
    "content as parts": ("parsed", VERDICT, 1),
    "probe opens with a reasoning tag": ("failed", "under 5% of the mass", 1),
    "only 0 and -9999": ("failed", "no real probabilities", 2),
    "no logprobs on every probe": ("failed", "no log-probabilities", 2),
    "aborted": ("failed", "interrupted", 4),
    "filtered midway": ("excluded", "filter", 1),
    "cut off after a draft, opening tag in the prompt": ("excluded", "cut off", 1),
    "budget spent, no message": ("excluded", "cut off", 1),
    "budget spent, no choices": ("excluded", "cut off", 1),
    "answer after a reasoning block": ("parsed", "Yes, it is.", 1),
    "another model answers": ("parsed", VERDICT, 1),
}
# For each response and the requests that get it: how many of 120 cells parse, and the calls.
STOPPING = {
    "unknown model": (lambda x: x["model"] == "m", 60, 66),
    "one model is not allowed": (lambda x: x["model"] == "m" and "logprobs" in x, 90, 93),
    "no logprobs on every probe": (lambda x: "logprobs" in x, 60, 62),
    "only 0 and -9999": (lambda x: "logprobs" in x and x["model"] == "n", 90, 91),
    "too large, with a billing link": (lambda x: x["model"] == "m", 60, 120),
    "at most five logprobs (if top_logprobs > 5)": (lambda x: "logprobs" in x, 60, 100),
}
# For each refusal: what provokes it, and the flags that avoid it.
ADAPTING = {
    "bounds refused (send with --schema)": (
        lambda x: "minimum" in str(x) or "maxItems" in str(x),
        ["--omit", "bounds"],
    ),
    "at most five logprobs (if top_logprobs > 5)": (
        lambda x: x.get("top_logprobs", 0) > 5,
        ["--top-logprobs", 5],
    ),
    "at least 16 tokens (if max_tokens < 16)": (
        lambda x: x.get("max_tokens", 16) < 16,
        ["--max-tokens", 16],
    ),
}


def test_every_case_is_tested():
    others = {"mass rounds above one", "bad key as a 400"}
    assert CASES.keys() == {*SORTED, *STOPPING, *ADAPTING, *others}


@pytest.mark.parametrize("name", SORTED)
def test_a_response_is_sorted_and_logged(log, name):
    outcome, expected, requests = SORTED[name]
    plan = attrs.evolve(ONE, protocols=CASES[name]["protocol"])
    with serving(lambda *_: sent(name)) as mock:
        for _ in range(2):
            assert getattr(collect(plan, Server(mock.url, retries=1), log), outcome) == 1
    (row,) = read(log)
    assert row.value == expected if outcome == "parsed" else expected in row.reason
    assert (row.outcome, len(mock.requests)) == (outcome, requests)
    assert records(log)[0]["response"] == CASES[name]["body"]


@pytest.mark.parametrize(
    ("reason", "outcome"),
    [
        *((x, "parsed") for x in (None, "", "eos", "end_turn", "STOP", "FinishReason.STOP")),
        *((x, "excluded") for x in ("MAX_TOKENS", "model_length", "SAFETY", "repetition")),
        *((x, "excluded") for x in ("content_filter: RECITATION", "stopped_limit", "OTHER")),
        *((x, "failed") for x in ("error", "insufficient_system_resource", "cancelled")),
    ],
)
def test_finish_reasons(log, reason, outcome):
    with serving(lambda *_: completion(finish_reason=reason)) as mock:
        collect(ONE, Server(mock.url, retries=0), log)
    assert read(log)[0].outcome == outcome


@pytest.mark.parametrize("name", STOPPING)
def test_only_what_is_broken_stops(log, name):
    broken, parsed, made = STOPPING[name]
    mended = False
    with serving(lambda _, x: sent(name) if broken(x) and not mended else completion()) as mock:
        summary = collect(MANY, Server(mock.url, concurrency=1), log)
        assert (summary.parsed, summary.failed, summary.calls) == (parsed, 120 - parsed, made)
        mended = True
        assert collect(MANY, Server(mock.url), log).calls == 120 - parsed
    assert [x.outcome for x in read(log)] == ["parsed"] * 120


@pytest.mark.parametrize(
    ("name", "cause", "made"),
    [
        ("bad key as a 400", "authentication", 1),
        ("no logprobs on every probe", "no log-probabilities", 2),
        ("unknown model", "No such model", 6),
        ("probe opens with a reasoning tag", "of the mass", 40),
    ],
)
def test_a_run_with_nothing_left_that_works_stops(log, name, cause, made):
    plan = attrs.evolve(MANY, protocols=CASES[name]["protocol"])
    with serving(lambda *_: sent(name)) as mock, refuses(cause, CollectError):
        collect(plan, Server(mock.url, concurrency=1), log)
    assert len(mock.requests) == made


def test_refused_prompts_do_not_hold_up_the_rest(log):
    plan = attrs.evolve(ONE, statements=["bad 1", "bad 2", "bad 3", "good 1", "good 2"])
    with serving(lambda _, x: (400, "no") if "bad " in str(x) else completion()) as mock:
        with refuses("requests like those of S1", CollectError):
            collect(plan, Server(mock.url, concurrency=1), log)
        summary = collect(plan, Server(mock.url, concurrency=1), log)
    assert (summary.parsed, summary.failed, summary.calls) == (2, 3, 5)


def test_one_refused_statement_drops_nothing(log):
    plan = attrs.evolve(ONE, protocols="neutral", statements=["bad 1", "good 1"], repetitions=5)
    with serving(lambda _, x: (400, "no") if "bad " in str(x) else completion()) as mock:
        assert collect(plan, Server(mock.url, concurrency=1), log).parsed == 15


@pytest.mark.parametrize(
    "refused", [(401, "key_model_access_denied"), (429, "Provider says: insufficient_quota")]
)
def test_a_key_that_fails_for_one_model_serves_the_others(log, refused):
    with serving(lambda _, x: refused if x["model"] == "m" else completion()) as mock:
        summary = collect(MANY, Server(mock.url, concurrency=1), log)
    assert (summary.parsed, summary.calls) == (60, 61)


@pytest.mark.parametrize(
    "extra",
    [
        {"tool": "https://tool.invalid/mcp?v=1&api_key=MADEUP"},
        {"headers": ["Authorization: Bearer MADEUP"]},
        {"headers": [{"name": "x-api-key", "value": "MADEUP"}]},
        {"accesstoken": "MADEUP", "auth_header": "MADEUP", "via": "sk-MADEUP"},
        {"metadata": '{"team": "x", "api_key": "MADEUP"}', "key1": "MADEUP"},
        {"metadata": '[{"api_key" : "MADEUP"}]', "lines": ["x-api-key: MADEUP"]},
        {"metadata": '{"hook": "https://h.invalid?token=MADEUP"}'},
        {"source": "Endpoint=https://h.invalid/api?key=ab;MADEUP"},
        {"source": "Server=x;Password=MADEUP;Port=1", "aws_access_key_id": "MADEUP"},
    ],
)
def test_credentials_in_any_place_stay_out_of_the_log(log, extra):
    with serving(lambda *_: (200, '{"error": {"message": "MADEUP", "code": 400}}')) as mock:
        collect(attrs.evolve(ONE, extra=extra), Server(mock.url), log)
    assert "MADEUP" in str(mock.requests[0][0])
    assert "MADEUP" not in log.read_text()


@pytest.mark.parametrize(
    "secret", ["gsk_MADEUP0123456789madeupMADEUP", "00000000-1111-4222-8333-abcdefabcdef"]
)
def test_a_word_that_looks_random_is_logged_as_its_digest(log, secret):
    def run(word):
        plan = attrs.evolve(ONE, extra={"team": {"pass": word}})
        return collect(plan, Server(f"{mock.url}/{secret}?t={secret}"), log).calls

    with serving(lambda n, x: (400, f"{x} {mock.paths}") if n == 1 else completion()) as mock:
        assert [run(secret), run(secret), run(secret), run(f"{secret}0")] == [1, 1, 0, 1]
    assert mock.requests[0][0]["team"] == {"pass": secret}
    assert mock.paths[0] == f"/v1/{secret}/chat/completions?t={secret}"
    assert secret not in log.read_text()
    assert [x.protocol for x in read(log)] == ["S1", "S1#2"]


def test_what_is_no_credential_is_left_alone(log):
    extra = {"think_end_token": "<|end_of_thought|>", "prompt_cache_key": "model-4o-mini"}
    with serving(lambda *_: completion("Hm.<|end_of_thought|>model-4o-mini")) as mock:
        collect(attrs.evolve(ONE, protocols="answer", extra=extra), Server(mock.url), log)
    assert read(log)[0].value == "model-4o-mini"


@pytest.mark.parametrize("name", ADAPTING)
def test_a_request_can_be_fitted_to_the_server(log, command, report, name):
    provokes, fit = ADAPTING[name]
    with serving(lambda _, x: sent(name) if provokes(x) else completion()) as mock:
        flags = ["collect", "--base-url", mock.url, "--model", "m", "--out", log, "--schema"]
        flags += ["--protocol", "S1-int", "--protocol", "probe-truth", "--evidence", "none"]
        status, _, errors = command(*flags)
        assert (status, fit[0] in errors) == (1, True)
        assert command(*flags, *fit)[0] == 0
    assert not any("top_logprobs" in x for x, _ in mock.requests if "response_format" in x)
    assert report(log)["protocols"]["probe-truth"]["parsed"] == 10


def test_a_mass_just_above_one_survives_the_export(log, tmp_path):
    with serving(lambda *_: sent("mass rounds above one")) as mock:
        collect(attrs.evolve(ONE, protocols="probe-truth"), Server(mock.url), log)
    write_csv(read(log), tmp_path / "rows.csv")
    assert read(tmp_path / "rows.csv")[0].value == read(log)[0].value
    assert read(log)[0].value.yes > 1


def test_the_model_that_answered_is_named(log, command, report, tmp_path):
    said = "m was answered by some-other-model."
    with serving(lambda *_: sent("another model answers")) as mock:
        flags = "--model", "m", "--model", "some-other-model", "--protocol", "S1", "--out", log
        errors = command("collect", "--base-url", mock.url, *flags)[2]
    assert (errors.count("answered by"), said in errors) == (1, True)
    assert "Collecting: 10 of 10 calls" in errors
    said = said.replace(".", " (5).")
    assert said in report(log, "--export", tmp_path / "rows.csv")["findings"]
    assert said in report(tmp_path / "rows.csv")["findings"]


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after": "7"}, 7),
        ({"retry-after": "1", "retry-after-ms": "250"}, 0.25),
        ({"retry-after": formatdate(1000, usegmt=True), "date": formatdate(991, usegmt=True)}, 9),
        ({"retry-after": formatdate(1000, usegmt=True)}, 0),
        *(({"retry-after": x}, 0) for x in ("soon", "nan", "-1", "inf")),
    ],
)
def test_retry_after_is_read(headers, seconds):
    assert refusal(429, "", headers).pause == seconds


def test_retry_after_is_obeyed(log):
    def answer(number, _):
        times.append(time.monotonic())
        return {1: (429, "", ("retry-after-ms", 200)), 2: completion()}.get(number, tomorrow)

    times, tomorrow = [], (429, "", ("Retry-After", formatdate(time.time() + 86400, usegmt=True)))
    with serving(answer) as mock, refuses("past --deadline", CollectError):
        collect(attrs.evolve(ONE, repetitions=9), Server(mock.url, concurrency=1), log)
    assert (len(times), times[1] - times[0] >= 0.2) == (3, True)


def test_a_query_is_sent_and_credentials_are_not_logged(log):
    def plan(secret):
        headers = {"X-Team": f"Bearer b-{secret}", "apiKey": f"a-{secret}"}
        return attrs.evolve(ONE, extra={"byok": headers, "language_code": "fr", "eos_token": "."})

    def echo(number, request):
        return (400, f"{request} {mock.paths[-1]}") if number == 1 else completion()

    with serving(echo) as mock:
        server = Server(f"{mock.url}/?api-version=2024-06-01&key=MADEUP%2B1")
        assert [collect(plan("MADEUP2"), server, log).parsed for _ in range(2)] == [0, 1]
        assert collect(plan("MADEUP3"), server, log).calls == 0
    assert mock.paths[0] == "/v1/chat/completions?api-version=2024-06-01&key=MADEUP%2B1"
    assert mock.requests[0][0]["byok"]["apiKey"] == "a-MADEUP2"
    assert "MADEUP" not in log.read_text() + repr(server)
    assert records(log)[0]["request"].items() >= {"language_code": "fr", "eos_token": "."}.items()


def test_a_key_with_a_plus_is_hidden_whole(log):
    with serving(lambda *_: (404, mock.paths[-1])) as mock:
        collect(ONE, Server(f"{mock.url}?accesskey=MADEUP+SECOND=="), log)
    assert "MADEUP" not in log.read_text()


@pytest.mark.parametrize("status", [200, 400])
def test_the_size_limit_covers_every_body(log, monkeypatch, status):
    def endless(handler):
        handler.wfile.write(b"HTTP/1.1 %d X\r\nContent-Length: 99999999999\r\n\r\n" % status)
        while True:
            handler.wfile.write(b"x" * 999)

    monkeypatch.setattr(calls, "MAX_RESPONSE_BYTES", 5000)
    with serving(lambda *_: endless) as mock:
        assert "exceeds 5,000 bytes" in collect(ONE, Server(mock.url), log).failures[0]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SSL_CERT_FILE", "missing.pem"),
        ("SSL_CERT_FILE", __file__),
        ("HTTP_PROXY", "gopher://user:MADEUP@127.0.0.1:{port}"),
        ("HTTP_PROXY", "http://127.0.0.1:port"),
        ("HTTP_PROXY", "http://user:MADEUP@127.0.0.1:{port}"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(log, command, monkeypatch, name, value):
    for each in "HTTP", "HTTPS", "ALL", "NO":
        monkeypatch.delenv(f"{each}_PROXY", raising=False)
        monkeypatch.delenv(f"{each}_PROXY".lower(), raising=False)
    monkeypatch.setattr(calls, "_LOOPBACK", calls.re.compile("none, so that a proxy applies"))
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv(name, value.format(port=deaf.getsockname()[1]))
        url = f"http://127.0.0.1:{taken.getsockname()[1]}/v1"
        flags = "--model", "m", "--protocol", "S1", "--out", log, "--deadline", 5
        status, _, errors = command("collect", "--base-url", url, *flags)
    assert (status, errors.count("\n"), name in errors, "MADEUP" in errors) == (2, 1, True, False)


def test_an_untrusted_certificate_stops_the_run_until_it_is_named(log, monkeypatch, tmp_path):
    pem = tmp_path / "own.pem"
    making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    making += " -addext subjectAltName=IP:127.0.0.1 -addext keyUsage=digitalSignature,keyCertSign"
    subprocess.run([*making.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    with serving(tls=tls) as mock:
        with refuses("SSL_CERT_", CollectError):
            collect(ONE, Server(mock.url), log)
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert collect(ONE, Server(mock.url), log).parsed == 1
    assert records(log)[0]["attempts"] == 1
