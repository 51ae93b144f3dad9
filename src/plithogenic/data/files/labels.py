"""What a row's labels say.

`protocol_called` finds its protocol, and `attributed` whose reply it is.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from plithogenic.data.files.cells import as_text
from plithogenic.data.observations import UNREADABLE, is_absent
from plithogenic.data.replies.protocols import PROTOCOLS, Protocol

AUDIT = "S4-O.C"
_MAY_BE_NONE = "statement", "protocol", "evidence", "condition", "framing", "context", "meaning"


def label(field: str, cell: object) -> str:
    """A cell as a label. NA and the like are empty, but in a design "none" is one of the levels."""
    text = as_text(cell)
    absent = len(text) < 5 and is_absent(cell)
    return "" if absent and not (field in _MAY_BE_NONE and text.lower() == "none") else text


def _key(name: str) -> str:
    return re.sub(r"[-_. ]", "", name.casefold())


_KNOWN = {_key(x.family): x for x in PROTOCOLS.values() if x.family}
_KNOWN |= {_key(name): protocol for name, protocol in PROTOCOLS.items()}


@lru_cache(maxsize=1024)
def protocol_called(name: str) -> tuple[str, Protocol | None]:
    """One spelling for S4-O.A, s4_o_a and S4OA, and the built-in protocol of that name."""
    known = _KNOWN.get(_key(name))
    if known and _key(known.name) == _key(name):
        return known.name, known
    return name.upper() if re.fullmatch(r"s\d+", name) else name, known


@lru_cache(maxsize=1024)
def is_standard(protocol: str) -> bool:
    """Whether a name is that of a built-in protocol, or one such as S3."""
    return bool(protocol_called(protocol)[1] or re.fullmatch(r"[sS]\d", protocol))


@lru_cache(maxsize=1024)
def names_audit(protocol: str) -> bool:
    return bool(re.match(r"s4oc|(cross)?audit", _key(protocol)))


class Roles(NamedTuple):
    """What one file's columns show about audits."""

    has_auditor: bool
    audits: bool
    """Whether that column names auditors. A judge may also be whoever marked the replies."""
    has_source: bool
    """Whether a source column names models. It may also name a data set."""


def attributed(labels: Mapping[str, str], protocol: str, roles: Roles) -> dict[str, str]:
    """The labels, with the model as the one who gave the degrees. Only an audit keeps `auditor`."""
    found = dict(labels)
    auditor = found.pop("auditor", "")
    meant = roles.audits or found.get("scale", "").lower() == "offset"
    if not (names_audit(protocol) or (auditor and meant and not is_standard(protocol))):
        found.setdefault("model", auditor)  # An evaluator of nobody is just the model.
        return found
    source = found.pop("source", "")
    if not roles.has_auditor:
        return found | {"source": source if roles.has_source else ""}
    audited = (roles.has_source and source) or found.get("model", source) or UNREADABLE
    return found | {"auditor": auditor, "model": auditor, "source": audited, "provider": ""}
