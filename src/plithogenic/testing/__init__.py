"""Hypothesis strategies, a law checker and a counterexample search. Needs the `testing` extra."""

from plithogenic._claims.running import assume
from plithogenic.testing import strategies
from plithogenic.testing.search import BrokenLawError, check_laws, find_counterexample

__all__ = ["BrokenLawError", "assume", "check_laws", "find_counterexample", "strategies"]
