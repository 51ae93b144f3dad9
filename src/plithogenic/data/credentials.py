"""Keeps secrets out of what is logged.

`hide_in_request` and `hide_in_url` know a credential by its name or its form. A word that only
looks random becomes its digest.
"""

import hashlib
import re
from functools import lru_cache
from typing import Any
from urllib.parse import unquote_plus

HIDDEN = "[key]"
_NAME = re.compile(
    r"api.?key|secret|credential|passw(or)?d|authorization|cookie|^code$|^auth(?![a-z])|token$"
    r"|access.?key|(?<![a-z])((?<!cache_)key(s|\d*)|auth|sig(nature)?|jwt|bearer|pwd)$"
)
_FORM = re.compile(r"(^|: ?)(Bearer|Basic) \S+$|^sk-\S+$|://[^/\s:]*:[^/\s]*@")
_PAIRS = (
    re.compile(r"(?<=[?&])([^=&?]*)=([^&]*)"),  # A query.
    re.compile(r"(?<![^;\s])([\w-]+)=([^;&\s]+)"),  # A connection string.
    re.compile(r'"([\w-]+)"\s*:\s*"([^"]+)(?=")'),  # JSON that is given as text.
    re.compile(r"\A([\w-]+): (\S+)\Z"),  # A header.
)
"""Each finds a name and its value inside a text."""
_WORD = re.compile(r"[\w+=-]{20,}", re.ASCII)
_UUID = re.compile(r"(?i)[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}")
_MARKUP = re.compile(r'\W*|<[^"]*>|\[[^"]*\]')
"""A model's tokens, such as </s>, have names like those of credentials."""
_OURS = "model", "messages", "response_format"


@lru_cache(maxsize=256)  # Every cell and record repeats the same few names.
def _names_one(name: str) -> bool:
    return bool(_NAME.search(re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()))


def _hide(value: Any, secret: bool, found: list[str]) -> Any:
    if isinstance(value, dict):
        secret = secret or ("value" in value and _names_one(str(value.get("name"))))
        return {name: _hide(x, secret or _names_one(str(name)), found) for name, x in value.items()}
    if isinstance(value, list | tuple):
        return [_hide(inner, secret, found) for inner in value]
    if not isinstance(value, str) or _MARKUP.fullmatch(value):
        return value
    if secret or _FORM.search(value):
        found.append(value)
        return HIDDEN
    return _digested(_hide_in_pairs(value, found), found)


def _looks_random(word: str) -> bool:
    runs = re.findall(r"[^\W_]{20,}", word)
    is_mixed = any(not (x.isalpha() or x.isdigit()) for x in runs)
    return is_mixed or word.startswith("sk-") or bool(_UUID.search(word))


def _digested(text: str, found: list[str]) -> str:
    """Such a word may be a key, or the name of a revision. Its digest tells two of them apart."""

    def digest(word: re.Match[str]) -> str:
        if not _looks_random(word[0]):
            return word[0]
        found.append(word[0])
        return f"hashed-{hashlib.sha256(word[0].encode()).hexdigest()[:12]}"

    return _WORD.sub(digest, text)


def _hide_in_pairs(text: str, found: list[str]) -> str:
    def hide(pair: re.Match[str]) -> str:
        name, value = pair.groups()
        if not (value and (_names_one(name) or _FORM.search(value))):
            return pair[0]
        found.extend((value, unquote_plus(value)))
        return pair[0].removesuffix(value) + HIDDEN

    for pattern in _PAIRS:
        text = pattern.sub(hide, text)
    return text


def hide_in_request(request: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """The request as a log may hold it, and the credentials that were taken out."""
    found: list[str] = []
    theirs = {name: x for name, x in request.items() if name not in _OURS}
    return request | _hide(theirs, False, found), found


def hide_in_url(url: str) -> tuple[str, list[str]]:
    """The same for an address."""
    found: list[str] = []
    return _digested(_hide_in_pairs(url, found), found), found
