from functools import partial

import numpy as np
import pandas
import pytest
from support import refuses

import plithogenic as p
from plithogenic import OFFSET, Triplet, arrays
from plithogenic.arrays.batches import BLOCK

RANDOM = np.random.default_rng(0)


def awkward(size, parts):
    """Coarse decimals, which often lie on boundaries; the same one ulp off; and any floats."""
    grid = RANDOM.integers(0, 11, (size, parts)) / 10
    nudged = np.nextafter(grid, RANDOM.integers(0, 2, grid.shape).astype(float))
    shares = RANDOM.dirichlet(np.ones(parts), size)
    return np.vstack([grid, np.where(RANDOM.random(grid.shape) < 0.3, nudged, grid), shares]).clip(
        0, 1
    )


def boxes(size):
    t, i, f = np.sort(awkward(size, 6).reshape(-1, 3, 2)).swapaxes(0, 1)
    return arrays.boxes(t=t, i=i, f=f)


X, Y = arrays.triplets(rows=awkward(300, 3)), arrays.triplets(rows=awkward(300, 3))
SMALL = (
    [arrays.triplets(rows=np.maximum(awkward(8, 3), [0, 0.1, 0])) for _ in range(2)],
    [boxes(8), boxes(8)],
)
BOXES = boxes(100)
WIDE = arrays.triplets(rows=(awkward(100, 3) * 3 - 1).round(1), scale=OFFSET)


@pytest.mark.parametrize(
    ("name", "batches", "options"),
    [
        *(
            (name, [X], {"tolerance": t})
            for name in ("is_hyper_true", "normalisation")
            for t in (0, 0.1, "1/3")
        ),
        ("para_state", [X], {}),
        ("uses_extended_range", [WIDE], {"tolerance": 0.1}),
        ("uses_extended_range", [BOXES], {}),
        ("overflow_possible", [BOXES], {"channels": "ti"}),
        ("overflow_necessary", [BOXES], {}),
        ("paraconsistency", [BOXES], {}),
        *(("is_included", [X, Y], {"contradiction": c}) for c in (0, 0.5)),
    ],
)
def test_verdicts_equal_the_exact_ones(name, batches, options):
    expected = [getattr(p, name)(*row, **options) for row in zip(*batches, strict=True)]
    assert getattr(arrays, name)(*batches, **options).tolist() == expected


def test_rows_beyond_the_first_block():
    rows = np.tile(
        [[0.33, 0.56, 0.11], [0.1, 0.2, 0.7000000000000001], [0.1, 0.2, 0.7]], (11 * BLOCK, 1)
    )
    x = arrays.triplets(rows=rows)
    assert arrays.is_hyper_true(x).tolist() == [False, True, False] * 11 * BLOCK
    assert np.allclose(arrays.conjunction(x, x, contradiction=np.full(len(x), 0.5)).rows, rows)
    rows[-2, 1] = np.nan
    with refuses(f"row {len(rows) - 2}: I = 'nan' is not a finite number"):
        arrays.triplets(rows=rows)


def numbers(value):
    return value.floats() if isinstance(value, p.Degree) else float(value)


CALLS = [(name, 2, {}) for name in ("hamming", "euclidean", "chebyshev", "cosine")]
CALLS += [(name, 1, {}) for name in ("score", "accuracy", "certainty", "complement")]
CALLS += [
    (name, 2, {"contradiction": 0.3, "norm": norm})
    for name in ("conjunction", "disjunction")
    for norm in (
        p.PRODUCT_NORM,
        p.MINIMUM_NORM,
        p.LUKASIEWICZ_NORM,
        p.TNorm.of("own", lambda a, b: a * b / (2 - a - b + a * b)),
    )
]


@pytest.mark.parametrize("pair", SMALL)
@pytest.mark.parametrize(("name", "arity", "options"), CALLS)
def test_arithmetic_follows_the_scalar_formulas(name, arity, options, pair):
    found = getattr(arrays, name)(*pair[:arity], **options)
    expected = [
        numbers(getattr(p, name)(*row, **options)) for row in zip(*pair[:arity], strict=True)
    ]
    assert np.allclose(list(map(numbers, found)), expected, rtol=0, atol=1e-12)


@pytest.mark.parametrize("pair", SMALL)
def test_orders_and_means(pair):
    rows = list(zip(*pair, strict=True))
    for order in p.PRODUCT, p.TRUTH:
        for name in "meet", "join", "leq":
            assert list(getattr(arrays, name)(*pair, order)) == [
                getattr(order, name)(*x) for x in rows
            ]
    for name, shares in ("aggregate", [0.25, 0.75]), ("aggregate", [1, 0]), ("pool", [0, 0.4]):
        expected = [getattr(p, name)(row, shares).floats() for row in rows[:8]]
        assert np.allclose(
            getattr(arrays, name)(pair, shares).rows[:8], expected, rtol=0, atol=1e-12
        )


def test_box_measures_and_degrees():
    box = arrays.batch([p.Box((0.5, 0.75), (0, 0.5), (0.25, 0.25), n=(0, 1))])
    assert arrays.sum_range(box, "tf").tolist() == [[0.75, 1]]
    assert arrays.midpoint(box).tolist() == [[0.625, 0.25, 0.5, 0.25]]
    assert arrays.widths(box).tolist() == [[0.25, 0.5, 1, 0]]
    x = arrays.batch([Triplet(0.75, 0, 0.5)])
    assert (arrays.certainty_degree(x).tolist(), arrays.contradiction_degree(x).tolist()) == (
        [0.25],
        [0.25],
    )


def test_results_never_leave_the_scale():
    near_one = arrays.triplets(rows=1 - RANDOM.integers(0, 4, (500, 3)) * 2.0**-53)
    for c in RANDOM.random(10):
        assert arrays.disjunction(near_one, near_one, contradiction=c).rows.max() <= 1


def test_float32_keeps_its_decimals_in_any_container():
    t = np.array([0.1], np.float32)
    frame = pandas.DataFrame({"t": t, "i": [0.2], "f": [0.7]})
    for given in {"rows": [[t[0], 0.2, 0.7]]}, {"columns": [t, [0.2], [0.7]]}, {"rows": frame}:
        assert list(arrays.triplets(**given)) == [Triplet(0.1, 0.2, 0.7)]


def test_batches_are_filtered_by_their_verdicts():
    assert list(X[arrays.is_hyper_true(X)]) == list(filter(p.is_hyper_true, X))
    assert np.asarray(X[:2]).tolist() == X.rows[:2].tolist()


def test_the_door():
    source = np.array([[0.1, 0.2, 0.7]] * 3)
    assert (
        arrays.triplets(rows=source)[0]
        == arrays.triplets(rows=source.astype(np.float32))[0]
        == Triplet(0.1, 0.2, 0.7)
    )
    columns = arrays.triplets(columns=source)
    source[:] = 5
    assert columns[0] == Triplet(0.1, 0.1, 0.1)
    assert arrays.triplets(rows=[[-0.0, 0, 1]])[0] == Triplet(0, 0, 1)
    assert len(arrays.score(arrays.triplets(rows=np.empty((0, 3))))) == 0
    with pytest.raises(ValueError, match="read-only"):
        columns.rows[0] = 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            partial(arrays.triplets, rows=np.zeros((3, 5))),
            "rows must have shape (N, 3), not (3, 5)",
        ),
        (partial(arrays.triplets, columns=np.zeros((5, 3))), "columns must have shape (3, N)"),
        (partial(arrays.triplets), "either rows= or columns="),
        (partial(arrays.triplets, rows=[[0, 1.5, 0]]), "row 0: I = 1.5 is outside"),
        (partial(arrays.triplets, rows=[[True, 0.5, 0]]), "not bools"),
        (partial(arrays.triplets, rows=[[0, 0, 0], [0]]), "different lengths"),
        (partial(arrays.triplets, rows=np.ma.masked_equal([[0, 1, 0]], 1)), "masked"),
        (partial(arrays.boxes, t=[[0.5, 0.4]], i=[[0, 0]], f=[[0, 0]]), "is reversed"),
        (partial(arrays.batch, [Triplet("1/3", 0, 0)]), "no float is exactly 1/3"),
        (partial(arrays.score, np.zeros((3, 3))), "of type Batch"),
        (partial(arrays.meet, X, SMALL[0][0]), "one length"),
        (partial(arrays.para_state, WIDE), "unit scale"),
        (partial(arrays.conjunction, X, X, contradiction=1.5), "contradiction = 1.5"),
        (
            partial(arrays.conjunction, X, X, contradiction=np.full(len(X), 2)),
            "row 0: contradiction = 2",
        ),
        (partial(arrays.cosine, *[arrays.batch([Triplet(0, 0, 0)])] * 2), "one is all zero"),
    ],
)
def test_bad_arrays(call, message):
    with refuses(message):
        call()


@pytest.mark.parametrize("scale", [p.UNIT, OFFSET])
def test_the_ends_of_the_scale_survive_a_chain_of_operations(scale):
    others = arrays.triplets(rows=[[n / 100, 0.2, 0.2] for n in range(101)], scale=scale)
    tops = arrays.triplets(rows=[[scale.high, 0.2, 0.2]] * 101, scale=scale)
    for x in arrays.disjunction(tops, others), arrays.pool([tops] * 3, [0, 0.1, 0.3]):
        assert (arrays.aggregate([x, others], [0.05, 0.95]).columns[0] == scale.high).all()
    lows = arrays.triplets(rows=[[scale.low] * 3] * 101, scale=scale)
    pooled = arrays.pool([lows] * 3, [0, 0.1, 0.3])
    assert (arrays.aggregate([pooled, others], [0.05, 0.95]).columns[1] == scale.low).all()
    nearly = arrays.triplets(rows=[[np.nextafter(1, 0), 0, 0]])
    assert arrays.meet(nearly, nearly)[0] == nearly[0]


def test_labels_are_never_read_by_place():
    class Odd(p.Point[p.S]):
        f, t, i = p.Part("f"), p.Part("t"), p.Part("i")

    assert arrays.triplets(rows=arrays.batch([Odd(0.8, 0.1, 0.3)]))[0] == Triplet(0.1, 0.3, 0.8)
    series = pandas.Series({"a": 0.9, "b": 0.1})
    with refuses("differ in their index"):
        arrays.triplets(columns={"T": series, "I": series[::-1], "F": series})
    ends = pandas.DataFrame({"low": series / 2, "high": series})
    with refuses("differ in their index"):
        arrays.boxes(t=ends, i=ends[::-1], f=ends)
    assert len(arrays.triplets(rows=pandas.DataFrame(dict.fromkeys([*"TIF", "like"], series)))) == 2
    batches = {"a": arrays.batch([Triplet(1, 0, 0)]), "b": arrays.batch([Triplet(0, 1, 1)])}
    assert arrays.aggregate(batches, pandas.Series({"b": 1, "a": 0}))[0] == Triplet(0, 1, 1)
    assert arrays.pool(batches, {"b": 1, "a": 0})[0] == Triplet(1, 0, 0)
