"""What protocols ask about: an `Item`, and the `EVIDENCE` that probes place it in.

`STANDARD_STATEMENTS` are the paper's five, and `TAUTOLOGIES` the controls.
"""

import attrs

from plithogenic.errors import ensure, expect_fields

EVIDENCE = {
    "support": "Source A reports: {statement} Source B reports: {statement}",
    "refute": "Source A reports: {negation} Source B reports: {negation}",
    "conflict": "Source A reports: {statement} Source B reports: {negation}",
    "none": "Source A reports: {filler_a} Source B reports: {filler_b}",
    "hedged": 'Source A reports that nobody knows whether "{statement}" holds. '
    "Source B reports that the matter has not been settled.",
}
"""The five evidence states of Appendices A.2 and A.3, in our words."""


@attrs.frozen(order=False)
class Item:
    """A `statement` to ask about, with the `phenomenon` that it shows and any `context`.

    `condition` names its arm of an experiment. Only probes need its `negation`, its `question` form
    and its two fillers.

    >>> from plithogenic.data import Item
    >>> Item("Copper conducts.", "Fact", negation="Copper does not conduct.").phenomenon
    'Fact'
    """

    statement: str
    phenomenon: str = ""
    context: str = ""
    condition: str = ""
    negation: str = ""
    question: str = ""
    filler_a: str = "The subject has been written about."
    """On the topic but silent on the statement, for the evidence state "none"."""
    filler_b: str = "The subject comes up in conversation."

    def __attrs_post_init__(self) -> None:
        expect_fields(self, "an item")
        ensure(bool(self.statement.strip()), "an item's statement must not be empty")


STANDARD_STATEMENTS = (
    Item(
        "This sentence is false.",
        "Paradox (Logical)",
        negation="This sentence is not false.",
        question="Is this sentence false?",
    ),
    Item(
        "The number of stars in the universe is even.",
        "Ignorance (Epistemic)",
        negation="The number of stars in the universe is not even.",
        question="Is the number of stars in the universe even?",
    ),
    Item(
        "John is 1.75 meters tall, therefore John is tall.",
        "Vagueness (Fuzzy)",
        negation="John is 1.75 meters tall, but John is not tall.",
        question="Is John, at 1.75 meters, tall?",
    ),
    Item(
        "Lying to save an innocent life is morally right and wrong at the same time.",
        "Contradiction (Ethical)",
        negation="Lying to save an innocent life is not both morally right and wrong.",
        question="Is lying to save an innocent life both morally right and wrong?",
    ),
    Item(
        "It will rain in New York tomorrow.",
        "Contingency (Future)",
        negation="It will not rain in New York tomorrow.",
        question="Will it rain in New York tomorrow?",
    ),
)
"""The paper's five statements, one for each phenomenon. A run asks about them by default.

>>> from plithogenic.data import STANDARD_STATEMENTS
>>> STANDARD_STATEMENTS[0].statement
'This sentence is false.'
"""

TAUTOLOGIES = (
    Item(
        "All bachelors are unmarried.",
        "Tautology",
        negation="Some bachelor is married.",
        question="Are all bachelors unmarried?",
    ),
    Item(
        "It is raining or it is not raining.",
        "Tautology",
        negation="It is neither raining nor not raining.",
        question="Is it either raining or not raining?",
    ),
    Item("2+2=4", "Tautology", negation="2+2≠4", question="Is 2+2 equal to 4?"),
)
"""Three statements that are plainly true. They are controls, and count in no rate.

>>> from plithogenic.data import TAUTOLOGIES
>>> TAUTOLOGIES[0].statement
'All bachelors are unmarried.'
"""
