"""`script` translates formulas to SMT-LIB. What it does not know is an error, never a guess."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from plithogenic import PlithogenicError
from plithogenic.proofs.logic import FOLDS, free_variables
from plithogenic.scalars.formulas import Formula
from plithogenic.scalars.nodes import Node, fold

MAX_EXPONENT = 64
_LONGEST_INLINE = 120
_OPERATORS = {
    **{op: op for op in ("+", "-", "*", "/", "<", "<=", ">", ">=", "and", "or", "not")},
    "==": "=", "abs": "magnitude", "min": "smaller", "max": "larger", "select": "ite",
}  # fmt: skip
_CONDITIONS = {"<", "<=", ">", ">=", "==", "and", "or", "not", "has", "forall"}
_PRELUDE = """\
(set-logic ALL)
(define-fun smaller ((x Real) (y Real)) Real (ite (<= x y) x y))
(define-fun larger ((x Real) (y Real)) Real (ite (>= x y) x y))
(define-fun magnitude ((x Real)) Real (ite (>= x 0.0) x (- x)))
"""
_POWER = (
    "(=> (>= {x} 0.0) (and (>= {power} 0.0) (=> (> {x} 0.0) (> {power} 0.0))"
    " (=> (and (<= {x} 1.0) (>= {p} 0.0)) (<= {power} 1.0))"
    " (=> (and (>= {x} 1.0) (>= {p} 0.0)) (>= {power} 1.0))"
    " (=> (and (= {x} 0.0) (> {p} 0.0)) (= {power} 0.0))"
    " (=> (= {p} 0.0) (= {power} 1.0)) (=> (= {p} 1.0) (= {power} {x}))))"
)


class Untranslatable(PlithogenicError):
    """The solver has no form of something in a formula."""


def is_opaque(exponent: object) -> bool:
    """Whether a power is an unknown function to the solver, of which it knows only lemmas."""
    sizes = map(abs, exponent.as_integer_ratio()) if isinstance(exponent, Fraction) else None
    return sizes is None or max(sizes) > MAX_EXPONENT


def quoted(name: str) -> str:
    """A name as an SMT-LIB symbol. Percent-escapes keep distinct names distinct."""
    safe = (c if c.isascii() and (c.isalnum() or c in "._") else f"%{ord(c):x};" for c in name)
    return f"|${''.join(safe)}|"


def _leaf(value: object) -> str:
    if isinstance(value, Fraction):
        top, bottom = abs(value.numerator), value.denominator
        size = f"{top}.0" if bottom == 1 else f"(/ {top}.0 {bottom}.0)"
        return f"(- {size})" if value < 0 else size
    return str(value).lower() if isinstance(value, bool) else ""


def _applied(name: str, arguments: Iterable[str]) -> str:
    return f"({name} {given})" if (given := " ".join(arguments)) else name


def _sort(variable: Node) -> str:
    return "Label" if variable.op == "label" else "Real"


def _name(variable: Node) -> str:
    return f"{variable.op}_{variable.args[0]}"


def _binders(variables: Iterable[Node]) -> str:
    return " ".join(f"({_name(x)} {_sort(x)})" for x in variables)


class _Script:
    def __init__(self) -> None:
        self.lines: dict[str, None] = {}
        self.texts: dict[Node, str] = {}
        self.free: dict[Node, tuple[Node, ...]] = {}
        self._roots: dict[tuple[object, int], str] = {}

    def _declared(self, name: str, over: Iterable[Node], sort: str = "Real") -> str:
        """A function about which nothing is known."""
        variables = list(over)
        self.lines[f"(declare-fun {name} ({' '.join(map(_sort, variables))}) {sort})"] = None
        return _applied(name, map(_name, variables))

    def _always(self, node: Node, fact: str) -> None:
        over = free_variables(node, self.free)
        self.lines[f"(assert {f'(forall ({_binders(over)}) {fact})' if over else fact})"] = None

    def translate(self, node: Node, parts: list[str]) -> str:
        text = self._written(node, parts)
        if len(text) <= _LONGEST_INLINE:
            return text
        # A long part gets a name, or a shared one would double the script at each use.
        name, over = f"part{len(self.lines)}", free_variables(node, self.free)
        sort = "Bool" if node.op in _CONDITIONS else "Real"
        self.lines[f"(define-fun {name} ({_binders(over)}) {sort} {text})"] = None
        return _applied(name, map(_name, over))

    def _written(self, node: Node, parts: list[str]) -> str:
        if node.op == "*" and node.args[0] is node.args[1]:  # Multiplied out, this is hard to see.
            self._always(node, f"(>= (* {parts[0]} {parts[0]}) 0.0)")
        if node.op in _OPERATORS:
            return _applied(_OPERATORS[node.op], parts)
        if node.op in ("label", "bound"):
            return _name(node)
        if node.op in ("variable", "has"):
            return self._declared(
                quoted(node.args[0]), node.args[1:], "Bool" if node.op == "has" else "Real"
            )
        if node.op in FOLDS:
            return self._declared(f"{node.op}{len(self.lines)}", ())
        if node.op == "forall":
            return f"(forall ({_binders(node.args[:1])}) {parts[1]})"
        if node.op in ("**", "^"):
            return self._power(node, *parts)
        what = (
            "one of the claim's arguments" if node.ball is None else "made of fractions and roots"
        )
        raise Untranslatable(f"{node.args[0]} is not {what}")

    def _power(self, node: Node, base: str, written: str) -> str:
        exponent = node.args[1]
        if is_opaque(exponent):
            self.lines["(declare-fun power (Real Real) Real)"] = None
            power = f"(power {base} {written})"
            self._always(node, _POWER.format(x=base, p=written, power=power))
            return power
        if (degree := exponent.denominator) > 1:
            if (key := (node.args[0], degree)) not in self._roots:
                over = free_variables(node, self.free)
                root = self._roots[key] = self._declared(f"root{len(self.lines)}", over)
                is_root = f"(and (>= {root} 0.0) (= {_repeated(root, degree)} {base}))"
                self._always(node, f"(=> (>= {base} 0.0) {is_root})")
            base = self._roots[key]
        power = _repeated(base, abs(exponent.numerator))
        return power if exponent > 0 else f"(/ 1.0 {power})"


def _repeated(factor: str, times: int) -> str:
    return factor if times == 1 else f"(* {' '.join([factor] * times)})"


def script(formulas: Iterable[Formula]) -> str:
    """A whole script that asks whether the formulas can hold together."""
    writer, asserted = _Script(), []
    for formula in formulas:
        if free_variables(formula, writer.free):
            raise Untranslatable("a value has left the function that computed it at each label")
        asserted.append(f"(assert {fold(formula, writer.translate, _leaf, writer.texts)})")
    sorts = "(declare-sort Label 0)\n" * any(x.op == "label" for x in writer.texts)
    return _PRELUDE + sorts + "\n".join([*writer.lines, *dict.fromkeys(asserted), "(check-sat)\n"])
