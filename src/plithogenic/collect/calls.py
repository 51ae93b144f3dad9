"""Calls to the server.

A `Line` holds what the calls of a run share. Its `call` asks one cell, with retries, and gives the
record to log, free of secrets.
"""

from __future__ import annotations

import asyncio
import json
import os
import random
import re
import ssl
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import attrs

from plithogenic import __version__
from plithogenic.collect.faults import BARRED, FATAL, REJECTED, UNREACHABLE, Fault, refusal
from plithogenic.collect.server import CollectError, Server
from plithogenic.data.credentials import HIDDEN, hide_in_request, hide_in_url
from plithogenic.data.files.runlog import Record, generated, interruption
from plithogenic.errors import brief, needs_extra

with needs_extra("collect"):
    import httpx2

MAX_RESPONSE_BYTES = 20_000_000
FIRST_PAUSE = 0.5
_HEADERS = {"Accept": "application/json", "Content-Type": "application/json"}
# Unpacked, a small body could outgrow the size limit at one stroke.
_HEADERS |= {"Accept-Encoding": "identity", "User-Agent": f"plithogenic/{__version__}"}
_STRONG = re.compile(r".{16}|(?=.*\d).{8}")
_LOOPBACK = re.compile(r"localhost|::1|127(\.\d+){3}")


def _dig(value: Any, *path: str | int) -> Any:
    try:
        for step in path:
            value = value[step]
    except (KeyError, IndexError, TypeError):
        return None
    return value


def _reply(text: str, headers: Mapping[str, str]) -> Record:
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        raise Fault(f"the server did not send JSON: {brief(text, 60)}", pause=0) from None
    choice = _dig(body, "choices", 0)
    found = {
        "reply": _dig(choice, "message", "content"),
        "refusal": _dig(choice, "message", "refusal"),
        "top_logprobs": _dig(choice, "logprobs", "content", 0, "top_logprobs"),
        "finish_reason": _dig(choice, "finish_reason"),
        **{name: _dig(body, name) for name in ("model", "provider", "usage")},
        "response": body,
    }
    if error := _dig(body, "error") or _dig(body, 0, "error") or _dig(choice, "error"):
        code = re.fullmatch(r"[3-5]\d\d", str(_dig(error, "code")), re.ASCII)
        fault = refusal(int(code[0]) if code else 200, json.dumps(error), headers)
        raise attrs.evolve(fault, evidence=found | {"response": None})  # It may quote the key.
    if reason := interruption(found):
        raise Fault(reason, pause=0, evidence=found)
    # A model that spent its tokens on reasoning has answered, and would do the same again.
    ended = found["reply"] or found["refusal"] or found["finish_reason"]
    if not (ended or generated(found["usage"])):
        raise Fault("the server sent no usable choice", pause=0, evidence=found)
    return found


def _settings(pattern: str) -> str:
    """The names of the variables that are set. Their values may hold a password."""
    return " or ".join(x for x in os.environ if re.fullmatch(pattern, x.upper()) and os.environ[x])


def _spellings(secrets: Iterable[str]) -> re.Pattern[str]:
    """Finds each as it stands, or as JSON, a URL or HTML would escape it."""

    def spelled(character: str) -> str:
        code = ord(character)
        escaped = rf"\\{{1,4}}u{code:04x}|%{code:02x}|&#x{code:x};|&#{code};"
        return rf"(?:\\{{0,3}}{re.escape(character)}|(?i:{escaped}))"

    longest_first = sorted(secrets, key=len, reverse=True)
    return re.compile("|".join("".join(map(spelled, x)) for x in longest_first) or "(?!)")


class Line:
    """What the calls of one run share. Making it checks the settings, and calls nothing."""

    def __init__(self, server: Server, extra: Mapping[str, object]) -> None:
        self.server, key = server, server.key()
        self.address, in_address = hide_in_url(server.base_url)
        given = [key, *in_address, *hide_in_request(dict(extra))[1]]
        secrets = {word for x in given for word in (x, *x.split()[-1:]) if word}
        # A query's value runs on into any text that the address stands in.
        secrets |= {part for x in secrets for part in re.findall(r'[^;"]{6,}', x)}
        self.in_errors = _spellings(secrets)
        # A placeholder such as "anything" is no secret, and hiding it would damage replies.
        self.in_replies = _spellings(filter(_STRONG.match, secrets))
        self.headers = _HEADERS | ({"Authorization": f"Bearer {key}"} if key else {})
        path, mark, query = server.base_url.partition("?")
        self.url = f"{path.rstrip('/')}/chat/completions{mark}{query}"
        self._trusts = not _LOOPBACK.fullmatch(server.host)
        self.proxies = _settings("(HTTPS?|ALL|NO)_PROXY") if self._trusts else ""
        try:
            self._tls = httpx2.create_ssl_context()  # It reads every certificate, so only once.
        except OSError as error:
            names = _settings("SSL_CERT_(FILE|DIR)|SSLKEYLOGFILE")
            raise CollectError(f"the setting {names} cannot be used: {error}") from None
        try:
            self.client()
        except (ValueError, ImportError, httpx2.InvalidURL) as error:
            why = error if isinstance(error, ImportError) else "write it as http://HOST:PORT"
            raise CollectError(f"the setting {self.proxies} cannot be used: {why}") from None

    def client(self) -> httpx2.AsyncClient:
        """Each worker has its own, with one connection: a shared pool costs far more."""
        return httpx2.AsyncClient(
            headers=self.headers, verify=self._tls, trust_env=self._trusts, timeout=None
        )

    def _unreachable(self, error: BaseException) -> Fault:
        message = f"the connection failed: {str(error) or type(error).__name__}"
        cause: BaseException | None = error
        while cause and not isinstance(cause, ssl.SSLCertVerificationError):
            cause = cause.__cause__ or cause.__context__
        if cause:
            names = _settings("SSL_CERT_(FILE|DIR)") or "SSL_CERT_FILE"
            return Fault(f"{message}; {names} must give the certificate to trust", FATAL)
        if isinstance(error, httpx2.ConnectError | httpx2.ProxyError):
            advice = f"; check {self.proxies}" if self.proxies else ""
            return Fault(message + advice, UNREACHABLE, pause=0)
        return Fault(message, pause=0)

    async def _attempt(self, client: httpx2.AsyncClient, request: dict[str, Any]) -> Record:
        body = bytearray()
        try:
            async with client.stream("POST", self.url, content=json.dumps(request)) as response:
                async for chunk in response.aiter_bytes():
                    body += chunk
                    if len(body) > MAX_RESPONSE_BYTES:
                        break
        except (httpx2.RequestError, httpx2.InvalidURL, ssl.SSLError) as error:
            raise self._unreachable(error) from None
        too_long = len(body) > MAX_RESPONSE_BYTES
        limit = f"the response exceeds {MAX_RESPONSE_BYTES:,} bytes"
        text = limit if too_long else self.in_replies.sub(HIDDEN, body.decode("utf-8", "replace"))
        if not response.is_success:
            raise refusal(response.status_code, text[:10_000], response.headers)
        if too_long:
            raise Fault(limit, REJECTED)
        return _reply(text, response.headers)

    async def call(
        self, client: httpx2.AsyncClient, cell: Record, stop: asyncio.Event
    ) -> tuple[Record, Fault | None]:
        """The cell's record, with its reply or else its error."""
        started, deadline, attempts = time.monotonic(), self.server.deadline, 0
        fault: Fault | None = None
        result: Record = {}
        try:
            async with asyncio.timeout(deadline):
                while not (fault and stop.is_set()):
                    attempts += 1
                    try:
                        result, fault = await self._attempt(client, cell["request"]), None
                        break
                    except Fault as error:
                        result, fault = error.evidence or result, error
                    if fault.pause is not None and fault.pause >= deadline:
                        late = (
                            f"the server asks for a wait of {fault.pause:,.0f} s, past --deadline"
                        )
                        fault = Fault(f"{late} ({fault.message})", BARRED)
                    if fault.pause is None or attempts > self.server.retries:
                        break
                    backoff = FIRST_PAUSE * 2 ** min(attempts - 1, 6) * random.uniform(0.5, 1)
                    await _wait(max(fault.pause, backoff), stop)
        except TimeoutError:
            last = f" (after {fault.message})" if fault else ""
            fault = Fault(f"no reply within the deadline of {deadline:g} s{last}")
        if fault:
            fault.message = " ".join(self.in_errors.sub(HIDDEN, fault.message).split())[:500]
        return cell | result | {
            "request": hide_in_request(cell["request"])[0],
            "error": fault and fault.message,
            "server": self.address,
            "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
            "seconds": round(time.monotonic() - started, 3),
            "attempts": attempts,
        }, fault


async def _wait(seconds: float, stop: asyncio.Event) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(stop.wait(), seconds)
