"""One call to the server, with its retries. The `openai` client does the HTTP."""

from __future__ import annotations

import asyncio
import json
import random
import re
import ssl
import time
from datetime import UTC, datetime
from typing import Any

from plithogenic import __version__
from plithogenic.collect.server import Server
from plithogenic.data.files.runlog import Record
from plithogenic.errors import brief, needs_extra

with needs_extra("collect"):
    import httpx2
    import openai

MAX_RESPONSE_BYTES = 20_000_000
FIRST_PAUSE = 0.5
# The client reads the second of these back, to know that we asked for the raw response.
_KEPT_HEADERS = {"content-length", "x-stainless-raw-response"}
_HEADERS = {"Accept": "application/json", "Content-Type": "application/json"}
_HEADERS |= {"User-Agent": f"plithogenic/{__version__}"}
_BILLING = re.compile(r"insufficient[_ ](quota|credit|balance)|billing|invalid_api_key", re.I)
_LOOPBACK = re.compile(r"localhost|::1|127(\.\d+){3}")


class Fault(Exception):
    """A call gave no reply. `retry` is the least pause before trying again, or None for never."""

    def __init__(self, message: str, retry: float | None = 0, *, fatal: bool = False) -> None:
        super().__init__(message)
        self.retry, self.fatal = retry, fatal


def _refusal(status: int, detail: str, retry_after: str = "") -> Fault:
    message = f"HTTP {status}: {detail}"
    if 300 <= status < 400:
        return Fault(f"HTTP {status}: redirects are not followed, so give the final base URL", None)
    moderated = "moderation" in detail or "flagged" in detail
    # A plain rate limit may link to a billing page, so a 429 must name the quota.
    unpaid = "insufficient_quota" in detail if status == 429 else _BILLING.search(detail)
    if status in (401, 402) or (status == 403 and not moderated) or unpaid:
        return Fault(f"authentication or billing was refused ({message})", None, fatal=True)
    if status in (200, 408, 409, 429) or status >= 500:
        return Fault(
            message, float(retry_after) if re.fullmatch(r"[\d]{1,9}(\.\d+)?", retry_after) else 0
        )
    return Fault(message, None)


def _dig(value: Any, *path: str | int) -> Any:
    try:
        for step in path:
            value = value[step]
    except (KeyError, IndexError, TypeError):
        return None
    return value


def _reply(text: str) -> Record:
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        raise Fault(f"the server did not send JSON: {brief(text, 60)}") from None
    choice = _dig(body, "choices", 0)
    if error := _dig(body, "error") or _dig(choice, "error"):
        code = str(_dig(error, "code"))
        raise _refusal(int(code) if re.fullmatch(r"\d{3}", code) else 200, json.dumps(error))
    if not isinstance(_dig(choice, "message"), dict) or _dig(choice, "finish_reason") == "error":
        raise Fault("the server sent no usable choice")
    return {
        "reply": _dig(choice, "message", "content"),
        "refusal": _dig(choice, "message", "refusal"),
        "top_logprobs": _dig(choice, "logprobs", "content", 0, "top_logprobs"),
        "finish_reason": choice.get("finish_reason"),
        **{name: body.get(name) for name in ("model", "provider", "usage")},
        "response": body,
    }


def tls_context() -> ssl.SSLContext:
    """One for all the clients of a run: building it reads every certificate."""
    return httpx2.create_ssl_context()


def _spellings(character: str) -> str:
    """A pattern for a character as it stands, or as JSON, a URL or HTML would escape it."""
    code = ord(character)
    escaped = rf"\\{{1,4}}u{code:04x}|%{code:02x}|&#x{code:x};|&#{code};"
    return rf"(?:\\{{0,3}}{re.escape(character)}|(?i:{escaped}))"


class Caller:
    """A client with one connection. Each worker has its own: a shared pool costs far more."""

    def __init__(self, server: Server, key: str, tls: ssl.SSLContext) -> None:
        self._server, self._key = server, key
        self._spellings = re.compile("".join(map(_spellings, key)))
        http = httpx2.AsyncClient(
            verify=tls,
            follow_redirects=False,
            trust_env=not _LOOPBACK.fullmatch(server.host),
            event_hooks={"request": [self._own_headers]},
        )
        self._client = openai.AsyncOpenAI(
            base_url=server.base_url,
            api_key="unused",
            max_retries=0,
            timeout=None,
            http_client=http,
        )

    async def _own_headers(self, request: httpx2.Request) -> None:
        """The client adds keys and headers from OPENAI_* variables. None of those may leave."""
        for name in [name for name in request.headers if name.lower() not in _KEPT_HEADERS]:
            del request.headers[name]
        request.headers.update(_HEADERS | {"Host": request.url.netloc.decode()})
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"

    def _hidden(self, text: str) -> str:
        return self._spellings.sub("[key]", text) if self._key else text

    async def _attempt(self, request: dict[str, Any]) -> Record:
        create = self._client.chat.completions.with_streaming_response.create
        body = bytearray()
        try:
            # As extra_body the request goes out exactly as the log records it.
            async with create(model=request["model"], messages=[], extra_body=request) as response:
                async for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MAX_RESPONSE_BYTES:
                        raise Fault(f"the response exceeds {MAX_RESPONSE_BYTES:,} bytes", None)
        except openai.APIStatusError as error:
            pause = error.response.headers.get("retry-after", "")
            raise _refusal(error.status_code, self._hidden(error.response.text), pause) from None
        except (openai.APIConnectionError, httpx2.RequestError) as error:
            cause = error.__cause__ or error
            raise Fault(f"the connection failed: {str(cause) or type(cause).__name__}") from None
        text = body.decode("utf-8", "replace")
        # A placeholder such as "anything" is no secret, and hiding it would damage replies.
        secret = len(self._key) >= (8 if re.search(r"\d", self._key) else 16)
        return _reply(self._hidden(text) if secret else text)

    async def call(self, cell: Record, stop: asyncio.Event) -> tuple[Record, Fault | None]:
        """The cell's record, with its reply or else its error."""
        started, fault, attempts = time.monotonic(), None, 0
        result: Record = {}
        try:
            async with asyncio.timeout(self._server.deadline):
                while not result and not (fault and stop.is_set()):
                    attempts += 1
                    try:
                        result, fault = await self._attempt(cell["request"]), None
                    except Fault as error:
                        fault = error
                        if error.retry is None or attempts > self._server.retries:
                            break
                        backoff = FIRST_PAUSE * 2 ** min(attempts - 1, 6) * random.uniform(0.5, 1)
                        await _pause(max(error.retry, backoff), stop)
        except TimeoutError:
            last = f" (after {fault})" if fault else ""
            fault = Fault(f"no reply within the deadline of {self._server.deadline:g} s{last}")
        return cell | result | {
            "error": self._hidden(str(fault))[:500] if fault else None,
            "server": self._server.base_url,
            "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
            "seconds": round(time.monotonic() - started, 3),
            "attempts": attempts,
        }, fault

    async def close(self) -> None:
        await self._client.close()


async def _pause(seconds: float, stop: asyncio.Event) -> None:
    try:
        await asyncio.wait_for(stop.wait(), seconds)
    except TimeoutError:
        return
