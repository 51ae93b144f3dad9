"""Works out what a file's columns are from their names. A nested one has a dotted name."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from plithogenic.data.observations import TAGS, is_called
from plithogenic.degrees.names import ROLES
from plithogenic.errors import FormatError, brief, ensure

WRAPPER = "wrapper"
"""The object under which each record gets the fields that stand around its list."""
INDEX = "index"
"""The column for a data frame's index, and for the key under which a record or its list stands."""

# The least nested column wins, and then the earliest name. Names with ! are too vague to nest.
_LABELS = {tag: tag for tag in TAGS} | {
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
_ENDS = {"low": "low lower lo min l", "high": "high upper hi max u"}
_VALUES = ROLES | {
    spelling: f"{role}_{end}"
    for name, role in ROLES.items()
    for end, words in _ENDS.items()
    for word in words.split()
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
FIELDS = *_LABELS, *dict.fromkeys(_VALUES.values())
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
_PROTOCOL = re.compile(r"(?:^|\.)(s\d.*)", re.IGNORECASE)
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
for _field, _names in _LABELS.items():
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
        protocol = _PROTOCOL.search(value[1])
        group = protocol[1].rstrip(".") if protocol else value[1]
        if value[0] == "scalar" and not re.fullmatch(r"(?i)|.*\.|s\d[^_ ]*", group):
            return {}  # Such as Sum_TIF.
        return {value[0]: Meaning((group.count("."), 0), group)}
    return {}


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


Columns = dict[str, list[str]]
"""The columns that may hold each field, best first."""


class Layout(NamedTuple):
    labels: Columns
    values: dict[str, Columns]
    """By protocol in a wide table. Otherwise there is one entry, ""."""
    flags: dict[str, dict[str, str]]
    """Likewise, the field of each column that can report a failure."""


def _candidates(
    names: Collection[str], choices: Mapping[str, str]
) -> tuple[Columns, dict[str, Columns]]:
    chosen = {
        field: sorted((x for x in names if is_called(x, name)), key=len)[:1] if name else []
        for field, name in choices.items()
    }
    taken = {name for found in chosen.values() for name in found}
    labels: Columns = defaultdict(list)
    groups: dict[str, Columns] = defaultdict(lambda: defaultdict(list))
    spelling: dict[str, str] = {}
    found = [(meaning, x, name) for name in names for x, meaning in fields_of(name).items()]
    for (_, group), field, name in sorted(found, key=lambda each: each[0].rank):
        if (name not in taken or field == "phenomenon") and (
            field not in choices or (group and not group.endswith("."))
        ):
            own = labels if field in _LABELS else groups[spelling.setdefault(group.lower(), group)]
            own[field].append(name)
    for field, columns in chosen.items():
        if columns:
            (labels if field in _LABELS else groups[""])[field] = columns
    # The user's choice of where the degrees are is never overruled by another column.
    if chosen.get("t") or chosen.get("scalar"):
        for field in set(groups[""]) - chosen.keys():
            if _channels([field]) and (field == "scalar" or not chosen.get("t")):
                del groups[""][field]
    elif chosen.get("reply"):
        groups.clear()
    return dict(labels), {name: dict(columns) for name, columns in groups.items()}


def _channels(fields: Iterable[str]) -> set[str]:
    """Which of T, I and F some fields give. A whole triplet, a probe or an answer gives all."""
    named = {field.partition("_")[0] for field in fields}
    return set("tif") if named & {"scalar", "yes", "answer"} else named & set("tif")


def groups_among(names: Collection[str], choices: Mapping[str, str]) -> set[str]:
    """The sets of degrees in these columns: "" for T, I and F, and "mean" for mean_T and so on."""
    return {x for x, own in _candidates(names, choices)[1].items() if len(_channels(own)) > 1}


def is_summary(group: str) -> bool:
    words = "mean|avg|average|median|summary|summaries|total|aggregated?"
    return bool(re.search(rf"(?i)(?<![a-z])({words})s?(?![a-z])", group))


def channels_among(names: Collection[str], choices: Mapping[str, str]) -> int:
    """How many of its three channels the fullest verdict has in these columns."""
    labels, groups = _candidates(names, choices)
    return 3 if "reply" in labels else max((len(_channels(x)) for x in groups.values()), default=0)


def _verdicts(groups: dict[str, Columns], names_protocol: bool) -> dict[str, str]:
    """The groups that hold the rows' own degrees, each with the protocol that it names."""
    full = [name for name, columns in groups.items() if len(_channels(columns)) > 1]
    protocols = [name for name in full if _PROTOCOL.match(name)]
    flat = [name for name in full if not name.endswith(".")]
    if "" in full:
        return {name: name for name in ["", *protocols * (not names_protocol)]}
    if protocols or (flat and not names_protocol):
        return {name: name for name in flat}
    if len(full) > 1:
        raise FormatError(
            f"the degrees could be those of {' or '.join(x.rstrip('.') for x in full[:10])}: "
            "choose with --column t=NAME, and so on"
        )
    return {"".join(full): ""}


def _flags(
    names: Collection[str], choices: Mapping[str, str], labels: Columns, groups: Collection[str]
) -> dict[str, dict[str, str]]:
    """The columns that can report a failure, under the group that they name, or else under ""."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    owners = {x.rstrip(".").lower() for x in groups if not is_plain(x.rpartition(".")[0] or x)}
    owners |= {x[0].lower() for name in names if (x := re.match(r"[sS]\d[^.]*(?=\.)", name))}
    listed = "|".join(map(re.escape, sorted(owners, key=len, reverse=True))) or "$^"
    owner = re.compile(rf"(?<![^\W_])({listed})(?![^\W_])")
    plain = {name: x for x in FLAGS for name in labels.get(x, ())}
    for name in names:
        named = owner.search(name.lower())
        rest = fields_of(owner.sub("", name.lower(), 1).strip("._ ")) if named else {}
        if named and (fields := rest.keys() & FLAGS - choices.keys()):
            found[named[0]][name] = fields.pop()
        elif name in plain:
            found[""][name] = plain[name]
    return found


def layout_of(
    names: Collection[str], choices: Mapping[str, str], fits: Callable[[str, str, Columns], bool]
) -> Layout:
    """Recognise a file's columns. `fits` is asked whether one holds what its name suggests."""

    def sifted(columns: Columns) -> Columns:
        kept = {
            field: [x for x in found if field in choices or fits(field, x, columns)]
            for field, found in columns.items()
        }
        return {field: found for field, found in kept.items() if found}

    for field, name in choices.items():
        if name and not any(is_called(x, name) for x in names):
            raise FormatError(f"there is no column {brief(name)} to read as {field}")
    labels, groups = _candidates(names, choices)
    labels = sifted(labels)
    used = _verdicts(groups, "protocol" in labels)
    values = {protocol: groups.get(group, {}) for group, protocol in used.items()}
    for protocol, columns in values.items():
        missing = sorted(set("tif") - _channels(columns))
        if len(missing) == 3 or (len(missing) == 2 and "reply" in labels):
            values[protocol] = {}
        elif missing:
            raise FormatError(
                f"there is no {f'{protocol} {missing[0].upper()}'.strip()} column among "
                f"{brief(list(names), 200)}: name it with --column {missing[0]}=NAME"
            )
        else:
            values[protocol] = sifted(columns)
    if len(values) == 1:  # Its losses may stand in any object that has no degrees of its own.
        (own,) = values.values()
        for name, columns in groups.items():
            if own and name[-1:] in ("", ".") and name not in used and not _channels(columns):
                own |= {x: own.get(x, []) + found for x, found in columns.items() if x != "n"}
    flags = _flags(names, choices, labels, groups_among(names, choices))
    own_flags = {x: flags[""] | flags[group.rstrip(".").lower()] for group, x in used.items()}
    return Layout({x: labels[x] for x in labels if x not in FLAGS}, values, own_flags)


def present(columns: Columns, names: Collection[str]) -> dict[str, str]:
    """The best column for each field among one record's names. A nested tie is left unread."""
    chosen = {}
    for field, candidates in columns.items():
        found = [name for name in candidates if name in names]
        tied = len(found) > 1 and len({fields_of(x)[field].rank for x in found[:2]}) == 1
        if tied and "." not in found[0]:
            both = " and ".join(brief(name.strip()) for name in found[:2])
            raise FormatError(f"{both} could each be {field}: rename one, or use --column")
        if found and not tied:
            chosen[field] = found[0]
    return chosen
