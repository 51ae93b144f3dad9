"""The `Ending` that a finish reason stands for. Only a known word for an ordinary end is one."""

import re
from enum import Enum

from plithogenic.data.observations import is_absent


class Ending(Enum):
    """Each is a pattern, and the first that a reason holds decides."""

    INTERRUPTED = (
        "abort|error|fail|cancel|interrupt|insufficient|resource|time.?out|overload|unload|preempt"
        "|shutdown|disconnect|incomplete|rate.limit"
    )
    FILTERED = "filter|safety|refusal|recitation|prohibited|block|sensitive|guardrail|spii"
    CUT_OFF = r"length|max.\w*token|limit|context.window"
    WHOLE = (
        r"^(\w+\.)?(stop|end|eo[st]|tool.|function.call|complete|finished|done|normal|success)\w*$"
    )
    UNKNOWN = ""


def ending(finish_reason: object) -> Ending:
    if is_absent(finish_reason):
        return Ending.WHOLE
    word = str(finish_reason)[:100].strip().lower()
    return next(x for x in Ending if re.search(x.value, word))
