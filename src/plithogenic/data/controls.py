"""Which rows are controls: tautologies, on which any excess comes from the prompt or the format.

`is_control` asks that of a row, and `names_control` of one label.
"""

import re
from functools import lru_cache

from plithogenic.data.observations import Observation
from plithogenic.data.replies.statements import TAUTOLOGIES

_TAUTOLOGY = r"tautolog|(?<![a-z])taut(?![a-z])"
# Not every name with the word: "gun control" and "control theory" are topics.
_CONTROL = re.compile(
    r"((neg(ative)?|pos(itive)?|factual|logical|sanity|s\d.*?)[-_ .(]*)?(controls?|ctrl)(?![a-z])"
)
_OF_A_DESIGN = "item|statement|sentence|question|prompt|case|condition|trial|task|set|group|check"
_TOPIC = re.compile(rf"controls? (?!{_OF_A_DESIGN}|true|false)[a-z]{{2}}|s\d+ [a-z]+ ")
_TRUE = frozenset({"true", "t", "yes", "y", "x", "✓", "✔", "1", "1.0"})


@lru_cache(maxsize=4096)
def mentions(text: str, word: str) -> bool:
    """Whether the text has that word, and does not deny it."""
    name = text.lower()
    return bool(re.search(word, name)) and not re.search(
        rf"\b(non|not|no)[-_ ]?(an? )?({word})", name
    )


def names_control(text: str, arm: bool = False) -> bool:
    """Whether a label marks a control. An `arm` that is just called control holds real items."""
    name = text.lower()
    is_other = name.startswith(("control", "ctrl")) if arm else _TOPIC.match(name)
    return mentions(name, _TAUTOLOGY) or bool(_CONTROL.match(name) and not is_other)


def _bare(statement: str) -> str:
    return re.sub(r"[\s.,\"]", "", statement.lower())


_TAUTOLOGIES = {_bare(item.statement) for item in TAUTOLOGIES}


@lru_cache(maxsize=65536)
def _is_control(statement: str, flag: str, phenomenon: str, *arms: str) -> bool:
    named = any(map(names_control, (flag, phenomenon))) or any(names_control(x, True) for x in arms)
    return named or flag.lower() in _TRUE or _bare(statement) in _TAUTOLOGIES


def is_control(x: Observation) -> bool:
    flag, condition = x.tags.get("control", ""), x.tags.get("condition", "")
    return _is_control(x.statement, flag, x.phenomenon, x.protocol, condition)
