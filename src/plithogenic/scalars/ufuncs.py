"""How our numbers meet numpy's, which would widen a float32 0.1 to 0.10000000149 first.

`as_printed` is the hook that fractions and terms install against that.
"""

import sys
from fractions import Fraction
from typing import Any

from plithogenic.scalars.nodes import is_symbolic

_COMPARISONS = "equal", "not_equal", "less", "less_equal", "greater", "greater_equal"


def as_decimals(array: Any) -> Any:
    """Narrow floats as the float64 of the decimals that they print as. Any other array as it is."""
    is_narrow = getattr(array.dtype, "char", None) in ("e", "f")  # pandas' own types have none.
    return array.astype(str).astype(float) if is_narrow else array


def as_printed(own: object, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
    """An `__array_ufunc__` under which a narrow float is the decimal that it prints as.

    Comparisons are exact. Arithmetic of a fraction with an array of floats gives floats.
    """
    numpy = sys.modules["numpy"]
    floats = any(isinstance(x, numpy.ndarray) and x.ndim and x.dtype.kind == "f" for x in inputs)

    def widened(value: Any) -> Any:
        if hasattr(value, "dtype"):
            return as_decimals(value)
        if floats and isinstance(value, Fraction) and ufunc.__name__ not in _COMPARISONS:
            return float(value)
        ours = type(value).__module__.startswith("plithogenic.")
        return numpy.array(value, object) if ours else value

    if is_symbolic(getattr(own, "formula", None)):  # A comparison gives a condition, not a bool.
        options.setdefault("dtype", object)
    return getattr(ufunc, method)(*map(widened, inputs), **options)
