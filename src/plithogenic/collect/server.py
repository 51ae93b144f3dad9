"""`Server`: where calls go, and with which key."""

from __future__ import annotations

import os
from urllib.parse import urlsplit

import attrs

from plithogenic import InvalidValueError, PlithogenicError
from plithogenic.data.credentials import hide_in_url
from plithogenic.errors import ensure, expect_fields

MAX_CONCURRENCY = 256


class CollectError(PlithogenicError):
    """A run had to stop. What the log holds is kept, and the same command resumes it.

    >>> from plithogenic import PlithogenicError
    >>> from plithogenic.collect import CollectError
    >>> issubclass(CollectError, PlithogenicError)
    True
    """


@attrs.frozen(order=False)
class Server:
    """An OpenAI-compatible server at `base_url`. No key is sent unless you name one.

    It gets `concurrency` calls at once, and a call that fails in transit is given `retries`.

    >>> from plithogenic.collect import Server
    >>> Server("http://127.0.0.1:8080/v1", concurrency=8).host
    '127.0.0.1'
    """

    base_url: str = attrs.field(repr=lambda url: repr(hide_in_url(url)[0]))
    api_key_env: str | None = attrs.field(default=None, kw_only=True)
    """The environment variable that holds this server's key."""
    concurrency: int = attrs.field(default=4, kw_only=True)
    deadline: float = attrs.field(default=300, kw_only=True)
    """The seconds that one call may take, retries included."""
    retries: int = attrs.field(default=4, kw_only=True)
    same_server: bool = attrs.field(default=False, kw_only=True)
    """Says that the log's replies came from this server, though under another address."""

    def __attrs_post_init__(self) -> None:
        expect_fields(self, "a server")
        try:
            url = urlsplit(self.base_url)
            valid = url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
            valid = valid and self.base_url.isprintable() and " " not in self.base_url
        except ValueError:
            valid = False
        # Neither message shows the address, which may hold a secret.
        ensure(valid, "the base URL must look like http://127.0.0.1:8080/v1")
        plain = "@" not in url.netloc and not url.fragment
        ensure(plain, "the base URL must hold no user, password or #: for a key, use --api-key-env")
        within = 1 <= self.concurrency <= MAX_CONCURRENCY
        ensure(within, "concurrency = {} is not from 1 to {}", self.concurrency, MAX_CONCURRENCY)
        ensure(self.deadline > 0, "deadline = {} must be positive", self.deadline)
        ensure(self.retries >= 0, "retries = {} must not be negative", self.retries)

    @property
    def host(self) -> str:
        """The host name."""
        return urlsplit(self.base_url).hostname or ""

    @property
    def is_openai(self) -> bool:
        """Whether this is OpenAI's own API, the one place that `OPENAI_API_KEY` goes."""
        return self.host == "api.openai.com" and urlsplit(self.base_url).scheme == "https"

    def key(self) -> str:
        """The key for this server, or "" for none."""
        name = self.api_key_env or ("OPENAI_API_KEY" if self.is_openai else None)
        if name is None:
            return ""
        if name.upper() == "OPENAI_API_KEY" and not self.is_openai:
            raise InvalidValueError(
                f"OPENAI_API_KEY is only sent to OpenAI: "
                f"put the key for {self.host} in another variable"
            )
        key = os.environ.get(name, "").strip()
        # The name is not shown either: people paste the key itself in its place.
        ensure(bool(key), "the variable named for the key (--api-key-env) is not set")
        ensure(key.isascii() and key.isprintable(), "the key has characters that HTTP cannot send")
        return key
