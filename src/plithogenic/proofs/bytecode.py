"""`read` gives a `Reading` of one code object: its names, and what a proof does not allow."""

from __future__ import annotations

import dis
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

_ALLOWED = {
    "constants": "LOAD_CONST LOAD_SMALL_INT LOAD_COMMON_CONSTANT LOAD_ASSERTION_ERROR",
    "variables": """LOAD_GLOBAL LOAD_FAST LOAD_FAST_CHECK LOAD_FAST_AND_CLEAR LOAD_FAST_LOAD_FAST
        LOAD_FAST_BORROW LOAD_FAST_BORROW_LOAD_FAST_BORROW STORE_FAST STORE_FAST_LOAD_FAST
        STORE_FAST_STORE_FAST DELETE_FAST""",
    "closures": "LOAD_DEREF STORE_DEREF LOAD_CLOSURE MAKE_CELL COPY_FREE_VARS",
    "attributes": "LOAD_ATTR LOAD_METHOD LOAD_SUPER_ATTR",
    "operators": "BINARY_OP UNARY_NEGATIVE UNARY_POSITIVE UNARY_NOT TO_BOOL COMPARE_OP CONTAINS_OP",
    "subscripts": "BINARY_SUBSCR BINARY_SLICE STORE_SUBSCR STORE_SLICE DELETE_SUBSCR BUILD_SLICE",
    "branches": """POP_JUMP_IF_TRUE POP_JUMP_IF_FALSE POP_JUMP_IF_NONE POP_JUMP_IF_NOT_NONE
        POP_JUMP_FORWARD_IF_TRUE POP_JUMP_FORWARD_IF_FALSE POP_JUMP_FORWARD_IF_NONE
        POP_JUMP_FORWARD_IF_NOT_NONE POP_JUMP_BACKWARD_IF_TRUE POP_JUMP_BACKWARD_IF_FALSE
        POP_JUMP_BACKWARD_IF_NONE POP_JUMP_BACKWARD_IF_NOT_NONE JUMP_IF_TRUE_OR_POP
        JUMP_IF_FALSE_OR_POP JUMP_FORWARD NOT_TAKEN""",
    "loops": "GET_ITER FOR_ITER END_FOR POP_ITER JUMP_BACKWARD JUMP_BACKWARD_NO_INTERRUPT",
    "containers": """BUILD_TUPLE BUILD_LIST BUILD_SET BUILD_MAP BUILD_CONST_KEY_MAP LIST_APPEND
        LIST_EXTEND LIST_TO_TUPLE SET_ADD SET_UPDATE MAP_ADD DICT_MERGE DICT_UPDATE""",
    "unpacking": "UNPACK_SEQUENCE UNPACK_EX GET_LEN MATCH_SEQUENCE",
    "calls": "PUSH_NULL PRECALL KW_NAMES CALL CALL_KW CALL_FUNCTION_EX CALL_INTRINSIC_1",
    "functions": "MAKE_FUNCTION SET_FUNCTION_ATTRIBUTE RETURN_VALUE RETURN_CONST",
    "generators": "RETURN_GENERATOR YIELD_VALUE GET_YIELD_FROM_ITER SEND END_SEND CLEANUP_THROW",
    "text": "BUILD_STRING FORMAT_VALUE FORMAT_SIMPLE FORMAT_WITH_SPEC CONVERT_VALUE",
    "errors": "RAISE_VARARGS RERAISE PUSH_EXC_INFO POP_EXCEPT CHECK_EXC_MATCH",
    "the stack": "RESUME NOP COPY SWAP POP_TOP",
}
_INSTRUCTIONS = frozenset(name for names in _ALLOWED.values() for name in names.split())
ADVICE = {
    "IS_OP": "`is` and `case True` can tell a condition from True: use ==, or `is` "
    "with None or an enum's member",
    "UNARY_INVERT": "`~` turns True into -2: use `not` or negate",
    "MATCH_CLASS": "a class pattern can tell a symbol from a number: unpack the value instead",
    "STORE_GLOBAL": "a global is assigned: return the value instead",
    "IMPORT_NAME": "a module is imported: import it outside the function",
}
_READS = "LOAD_ATTR", "LOAD_METHOD"


class Reading(NamedTuple):
    """What one code object does. Each entry starts with its line."""

    faults: list[tuple[int, str]]
    chains: list[tuple[int, bool, list[str], bool]]
    """A name with its attributes: whether it is global, and whether `is` compares it."""
    stored: set[str]
    catches: bool


def _steps(code: CodeType) -> Iterator[dis.Instruction]:
    """The instructions, less those with which pytest explains a failed assert."""
    skipping = targeted = False
    for step in dis.get_instructions(code):
        skipping = skipping or (step.opname == "LOAD_GLOBAL" and step.argval.startswith("@py"))
        skipping = skipping and step.opname != "RAISE_VARARGS"
        if not skipping and step.opname != "EXTENDED_ARG":
            yield step if not targeted else step._replace(opname="NOP")
            if targeted:
                yield step
        targeted = step.opname == "EXTENDED_ARG" and step.is_jump_target


@lru_cache(maxsize=2048)
def read(code: CodeType) -> Reading:
    steps = list(_steps(code))
    reading = Reading([], [], set(), any(x.opname == "PUSH_EXC_INFO" for x in steps))
    place = 0
    while place < len(steps):
        step, place = steps[place], place + 1
        line = (step.positions and step.positions.lineno) or code.co_firstlineno
        is_name = step.opname in ("LOAD_GLOBAL", "LOAD_DEREF")
        if is_name or step.opname in ("LOAD_CONST", "LOAD_COMMON_CONSTANT"):
            names = [step.argval]
            # A jump into the middle would make it another value's attribute, or another operand.
            while is_name and steps[place].opname in _READS and not steps[place].is_jump_target:
                names, place = [*names, steps[place].argval], place + 1
            compared = steps[place].opname == "IS_OP" and not steps[place].is_jump_target
            compared &= is_name or step.argval is None or step.opname != "LOAD_CONST"
            place += compared
            if is_name:
                reading.chains.append((line, step.opname == "LOAD_GLOBAL", names, compared))
            elif isinstance(step.argval, complex):
                reading.faults.append((line, "a complex number is used"))
        elif step.opname in (*_READS, "LOAD_SUPER_ATTR"):
            reading.chains.append((line, False, ["", step.argval], False))
        elif step.opname == "STORE_ATTR" and not step.argval.startswith("__"):
            reading.stored.add(step.argval)
        elif step.opname not in _INSTRUCTIONS:
            advice = f"the prover does not follow this Python ({step.opname}): use a plainer form"
            reading.faults.append((line, ADVICE.get(step.opname, advice)))
    return reading
