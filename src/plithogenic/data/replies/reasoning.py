"""The marks that models put around their reasoning, in whatever brackets.

`MARK` finds an opening or a closing one, and `end_of` where an opened block ends.
"""

import re

_TOPIC = "think|thought|reasoning|analysis|scratchpad|reflection"
_NAME = rf"[\w:]{{0,24}}? (?:{_TOPIC}) \w{{0,12}}"
# Prose has headings such as [Analysis], so in square brackets a name is in capitals or is "think".
_BRACKETED = rf"(?: think(?:ing)? | (?-i:{_NAME.replace(_TOPIC, _TOPIC.upper())}) )"
_OPENING = rf"""
    [<◁] \|? (?!end_) {_NAME} (?: \s [^<>\n]{{0,80}} )? \|? [>▷]
    | \[ {_BRACKETED} \]
    | <details \s type=.(?:{_TOPIC})
    | ``` (?:{_TOPIC}) \w{{0,4}} \n
    | <\|channel\|?> \s? (?:{_TOPIC})
    | \A (?-i: analysis (?=[A-Z]) )  # That channel's mark, where a server drops special tokens.
"""
_CLOSING = rf"""
    [<◁] \|? (?:/|end_) {_NAME} \|? [>▷]
    | \[/ {_BRACKETED} \]
    | (?P<final>
        <channel\|> | assistantfinal
        | <\|channel\|>final (?: \s? <\|constrain\|> \w+ )? (?: <\|message\|> )?
    )
"""
MARK = rf"(?ix: (?P<open>{_OPENING}) | (?P<close>{_CLOSING}) )"
CLOSING = re.compile(_CLOSING, re.IGNORECASE | re.VERBOSE)
_OWN_CLOSINGS = {"<details": re.compile("</details>"), "```": re.compile(r"(?m)^```\s*?$")}
"""Marks that prose uses too, so they close nothing but their own opening."""


def _topic(mark: str) -> object:
    return re.findall(_TOPIC, mark.lower())[:1]


def end_of(opening: re.Match[str]) -> int | None:
    """Where the block ends that this mark opens. A mark of another topic is inside it."""
    mark, text, start = opening[0], opening.string, opening.end()
    for prefix, closing in _OWN_CLOSINGS.items():
        if mark.startswith(prefix):
            return next((x.end() for x in closing.finditer(text, start)), None)
    own = (x for x in CLOSING.finditer(text, start) if x["final"] or _topic(x[0]) == _topic(mark))
    return next((x.end() for x in own), None)
