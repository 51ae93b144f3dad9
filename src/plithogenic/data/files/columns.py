"""What a column could be, by its name alone. A nested one has a dotted name.

`fields_of` gives each field that a name could mean, and `column_choices` reads the user's own.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from plithogenic.data.observations import TAGS
from plithogenic.degrees.names import ENDS, ROLES
from plithogenic.errors import ensure

WRAPPER = "wrapper"
"""The object under which each record gets the fields that stand around its list."""
INDEX = "index"
"""The column for a data frame's index, and for the key under which a record or its list stands."""

# The least nested column wins, and then the earliest name. Names with ! are too vague to nest.
LABEL_NAMES = {tag: tag for tag in TAGS} | {
    "statement": "statement phrase phrase_english sentence claim stmt proposition stimulus "
    "statement_text item_text text!",
    "protocol": "protocol strategy",
    "model": "model model_name llm model_id vendor provider",
    "auditor": "auditor auditor_model evaluator evaluator_model judge judge_model auditor_name "
    "evaluator_name judge_name auditor_id evaluator_id judge_id",
    "phenomenon": "phenomenon phenomenon_type category type!",
    "repetition": "repetition rep repeat trial run!",
    "status": "outcome! status parse_ok parsed ok success valid "
    "parsed_ok valid_json is_valid status_code",
    "error": "error errors err error_message error_msg error_type error_code exception failed "
    "is_error has_error refused refusal is_refusal timed_out",
    "finish": "finish_reason stop_reason",
    "reason": "reason!",
    "reply": "raw_response raw_reply reply response",
    "scale": "scale",
    "provenance": "provenance",
    "item": "item item_id statement_id",
    "provider": "provider vendor",
    "condition": "condition arm",
    "evidence": "evidence evidence_state",
    "source": "source! source_model audited_model source_vendor",
    "meaning": "meaning answer_class semantic_class semantic_cluster",
    "control": "control! is_control is_tautology",
}
_VALUES = ROLES | {
    spelling: f"{role}_{end}"
    for name, role in ROLES.items()
    for word, end in ENDS.items()
    for spelling in (f"{name}_{word}", f"{word}_{name}")
}
_VALUES |= {
    name: field
    for field, names in {
        "scalar": "scalar triplet tif",
        "losses": "losses losses_json declared_losses",
        "attributes": "attributes attributes_json attrs attrs_json",
        "what": "what whats loss_what losses_what",
        "why": "why whys loss_why losses_why",
        "severity": "severity severities loss_severity loss_severities losses_severity",
        "yes": "yes_mass",
        "no": "no_mass",
        "answer": "sampled_answer",
    }.items()
    for name in names.split()
}
FIELDS = *LABEL_NAMES, *dict.fromkeys(_VALUES.values())
FLAGS = "status", "error", "finish"
"""Every column of these counts, since any one of them can report a failure."""
_SYNONYMS = {"verdict": "scalar", "degrees": "scalar", "evaluator": "auditor"} | _VALUES
_NO_VERDICT = re.compile(r"sd|std|stdev|se|sem|var|variance|ci|true|target", re.IGNORECASE)
_FOREIGN = re.compile(
    r"(^|\.)source|(?<![a-z])(audited|gold(en)?|expected|ref(erence)?|human|ground.?truth|gt"
    r"|annotat[a-z]+|retry|retries|prev(ious)?)s?(?![a-z])"
)
_CALL = "api|call|request|response|reply|result|completion|generation|run|parse|json|llm|model"
_OF_THE_CALL = re.compile(f"^({_CALL}|http)")
_PLAIN = re.compile(
    rf"(({WRAPPER}|{_CALL}|extra|meta(data)?|config|setting|param(eter)?|arg|option|experiment|info"
    r"|item|data|out(put)?|parsed|raw)s?(\.|$))*"
)
PROTOCOL_NAME = re.compile(r"(?:^|\.)(s\d.*)", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")


def words_in(name: str) -> list[str]:
    return _WORD.findall(name)


def is_foreign(path: str) -> bool:
    """Whether a name says that what it holds is not about this reply: a gold label, a retry."""
    return bool(_FOREIGN.search(re.sub(r"(?<=[a-z])(?=[A-Z])", "_", path).lower()))


def is_plain(path: str) -> bool:
    """Whether an object's name, such as extras or config, says that it is about this reply."""
    return bool(_PLAIN.fullmatch(path.strip().lower()))


class Meaning(NamedTuple):
    rank: tuple[int, int]
    group: str = ""
    """What tells one set of degrees from another in the same row: S1 in S1_T, raw in raw.T."""


def _as_value(name: str) -> tuple[str, str] | None:
    """The field and group that a name such as T, S1_Truth_T, I_S2 or raw.F stands for."""
    words = list(_WORD.finditer(name))
    lowered = [word[0].lower() for word in words]
    for size in range(min(3, len(words)), 0, -1):
        if field := _VALUES.get("_".join(lowered[-size:])):
            group = re.sub(
                r"(?i)(^|\.)(scalar|global|tif)\W*_*$", r"\1", name[: words[-size].start()]
            )
            return field, group.strip(" _-:").lstrip(".")
    for size in range(min(3, len(words) - 1), 0, -1):
        if field := _VALUES.get("_".join(lowered[:size])):
            nested = "." * ("." in name[: words[size].start()])
            return field, name[words[size].start() :].strip(" )]") + nested
    return None


_ALIASES: dict[str, dict[str, int]] = defaultdict(dict)
for _field, _names in LABEL_NAMES.items():
    for _place, _name in enumerate(_names.split()):
        _ALIASES[_name.replace("_", "")][_field] = _place


@lru_cache(maxsize=20_000)
def fields_of(name: str) -> dict[str, Meaning]:
    """Every field that a column of this name could be."""
    if len(name := name.strip()) > 200:
        return {}
    steps = name.lower().split(".")
    for depth in range(len(steps)):
        key = "".join(_WORD.findall("".join(steps[depth:])))
        if depth and is_foreign(steps[depth - 1]):
            return {}
        if found := _ALIASES.get(key) or (not depth and _ALIASES.get(f"{key}!")):
            return {x: Meaning((depth, n)) for x, n in found.items()}
        if flags := _ALIASES.get(_OF_THE_CALL.sub("", key), {}).keys() & FLAGS:  # api_status
            return dict.fromkeys(flags, Meaning((depth, 0)))
    value = None if steps[0] == WRAPPER or is_foreign(name) else _as_value(name)
    if value and not (is_foreign(value[1]) or _NO_VERDICT.fullmatch(value[1].rstrip("."))):
        protocol = PROTOCOL_NAME.search(value[1])
        group = protocol[1].rstrip(".") if protocol else value[1]
        if value[0] == "scalar" and not re.fullmatch(r"(?i)|.*\.|s\d[^_ ]*", group):
            return {}  # Such as Sum_TIF.
        return {value[0]: Meaning((group.count("."), 0), group)}
    return {}


def fields_among(cells: Iterable[str]) -> set[str]:
    """Every field that one of these cells could name."""
    # A cell may hold a whole reply, which the cache of names should not keep.
    return {field for cell in cells for field in fields_of(cell[:201])}


def is_bare(name: str) -> bool:
    """Whether a column of degrees says nothing more, as T does and pred_T or scores.T do not."""
    return not any(x.group for x in fields_of(name).values())


def column_choices(columns: Mapping[str, str] | None) -> dict[str, str]:
    """The user's names for fields, in lower case. An empty one turns its field off."""
    given = {field.strip().lower(): name.strip().lower() for field, name in (columns or {}).items()}
    choices = {_SYNONYMS.get(field, field): name for field, name in given.items()}
    for field in choices:
        ensure(field in FIELDS, f"{{}} is not a field: choose from {', '.join(FIELDS)}", field)
    return choices
