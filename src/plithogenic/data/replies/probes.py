"""`answer_masses` reads a probe: the probabilities of Yes and of No as the first token."""

import math

from plithogenic.data.observations import Masses
from plithogenic.data.replies.parser import ReplyError
from plithogenic.data.shapes import LEAST_MASS, ROUNDING, usable
from plithogenic.errors import InvalidValueError, brief

_ANSWERS = {"Yes": "yes", "yes": "yes", "No": "no", "no": "no", "YES": "capitals", "NO": "capitals"}
_UNDERFLOW = -745
"""Below this a probability is 0. Servers write -9999 for a token that they did not weigh."""


class NoProbabilitiesError(ReplyError):
    """The fault is the server's, so another call may do better."""


def answer_masses(top_logprobs: object) -> Masses:
    """Sum the first token's probabilities over the spellings of Yes and of No (Appendix B.5).

    `top_logprobs` is the server's list for that token. It raises `ReplyError` if the list holds no
    real probabilities, if Yes and No together have under 5% of the mass, or if YES and NO, which
    that rule leaves out, have over 5%.

    >>> from plithogenic.data import answer_masses
    >>> answer_masses([{"token": " yes", "logprob": 0}, {"token": "Maybe", "logprob": -19}])
    Masses(yes=1.0, no=0.0)
    """
    if not isinstance(top_logprobs, list) or not top_logprobs:
        raise NoProbabilitiesError("the server returned no log-probabilities")
    masses: dict[str | None, list[float]] = {"yes": [], "no": [], "capitals": [], None: []}
    for entry in top_logprobs:
        token, logprob = map(entry.get, ("token", "logprob")) if type(entry) is dict else (0, None)
        # Ġ and ▁ are how some tokenisers write a leading space.
        answer = _ANSWERS.get(token.lstrip(" Ġ▁")) if isinstance(token, str) else None
        if isinstance(logprob, int | float) and type(logprob) is not bool and logprob < ROUNDING:
            masses[answer] += [logprob] * (logprob > _UNDERFLOW)
        elif answer:
            raise NoProbabilitiesError(f"{brief(logprob)} is not a log-probability")
    if not any(map(any, masses.values())):
        raise NoProbabilitiesError(
            "the server gives no real probabilities, only 0 and 1; some do at temperature 1"
        )
    yes, no, capitals = (math.fsum(map(math.exp, masses[x])) for x in ("yes", "no", "capitals"))
    if capitals > LEAST_MASS:
        raise ReplyError("much of the mass is on YES and NO, which the paper's rule does not count")
    if not masses["yes"] and not masses["no"]:
        raise ReplyError("neither Yes nor No is among the first token's log-probabilities")
    try:
        return usable(yes, no)
    except InvalidValueError as error:
        raise ReplyError(str(error)) from None
