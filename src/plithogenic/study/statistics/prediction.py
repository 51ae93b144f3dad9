"""Out-of-sample analyses: `grouped_r2`, `auroc_across`, `auroc_within` and `second_order`.

No item, and no vendor being tested for transfer, straddles folds. scikit-learn is loaded on first
use, since that takes longer than a whole small report.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from statistics import fmean
from typing import Any

import attrs
import numpy as np

from plithogenic.arrays.postings import numbered
from plithogenic.errors import ensure, needs_extra
from plithogenic.study.statistics.inference import Estimate, by_item, correlation, is_constant

FOLDS = 5


def _matrix(features: Sequence[Any]) -> Any:
    return np.asarray(features, dtype=float).reshape(len(features), -1)


def _ridge_by_item(
    terms: Any, penalty: float, features: Any, target: Sequence[float], items: Sequence[Hashable]
) -> Any:
    """What a ridge model on some `terms` of the features predicts for unseen items."""
    from sklearn import linear_model, model_selection, pipeline

    distinct = len(by_item(target, items))
    ensure(distinct > 1, "cross-validation needs at least two items")
    model = pipeline.make_pipeline(terms, linear_model.Ridge(penalty))
    folds = model_selection.GroupKFold(min(FOLDS, distinct))
    return model_selection.cross_val_predict(
        model, _matrix(features), target, groups=numbered(items), cv=folds
    )


@needs_extra("study")
def grouped_r2(
    features: Sequence[Any],
    target: Sequence[float],
    items: Sequence[Hashable],
    *,
    degree: int = 1,
    penalty: float = 0.01,
) -> float | None:
    """How much of a `target` the `features` explain on unseen `items`. None if it is constant.

    It is the pooled out-of-fold R² of a ridge model with that `penalty` and polynomial `degree`, on
    five folds of whole items (Appendix A.2).

    >>> from plithogenic import study
    >>> round(study.grouped_r2(range(10), [2 * x for x in range(10)], items=range(10)), 3)
    1.0
    """
    if is_constant(target):
        return None
    from sklearn import metrics, preprocessing

    terms = preprocessing.PolynomialFeatures(degree, include_bias=False)
    return float(metrics.r2_score(target, _ridge_by_item(terms, penalty, features, target, items)))


def _auroc(features: Any, labels: Sequence[bool], folds: Any, groups: Any = None) -> float:
    from sklearn import linear_model, metrics, pipeline, preprocessing

    classifier = linear_model.LogisticRegression(class_weight="balanced")
    model = pipeline.make_pipeline(preprocessing.StandardScaler(), classifier)
    x, y, scores = _matrix(features), np.asarray(labels, dtype=bool), np.empty(len(labels))
    for train, test in folds.split(x, y, groups):
        ensure(len(set(y[train])) == 2, "every training fold needs both classes")
        # Rounded, so that noise cannot rank replies that are all the same.
        scores[test] = model.fit(x[train], y[train]).predict_proba(x[test])[:, 1].round(9)
    return float(metrics.roc_auc_score(y, scores))


@needs_extra("study")
def auroc_across(
    features: Sequence[Any], labels: Sequence[bool], vendors: Sequence[Hashable]
) -> float:
    """How well `features` predict `labels` for a vendor that the classifier has not seen.

    It is the AUROC of a logistic model on each of the `vendors` after training on the rest, pooled.

    >>> from plithogenic import study
    >>> study.auroc_across([0.1, 0.9, 0.2, 0.8], [False, True, False, True], vendors="aabb")
    1.0
    """
    from sklearn.model_selection import LeaveOneGroupOut

    ensure(len(by_item(labels, vendors)) > 1, "leaving one vendor out needs at least two")
    return _auroc(features, labels, LeaveOneGroupOut(), numbered(vendors))


@needs_extra("study")
def auroc_within(
    features: Sequence[Any],
    labels: Sequence[bool],
    vendors: Sequence[Hashable],
    items: Sequence[Hashable] | None = None,
    *,
    repeats: int = 20,
    seed: int = 0,
) -> dict[Hashable, float]:
    """How well `features` predict `labels` within each of the `vendors`, as an AUROC.

    It is the mean over `repeats` of stratified cross-validation, from the `seed`. Give `items` to
    keep each item in one fold. Without them the reply is the unit, as in Section 6.7, where each
    class is a single statement.

    >>> from plithogenic import study
    >>> study.auroc_within([0.1, 0.9, 0.2, 0.8], [False, True, False, True], "aaaa", repeats=1)
    {'a': 1.0}
    """
    from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

    splitter = StratifiedKFold if items is None else StratifiedGroupKFold
    units = range(len(labels)) if items is None else numbered(items).tolist()
    found: dict[Hashable, float] = {}
    for vendor, rows in by_item(list(zip(features, labels, units, strict=True)), vendors).items():
        x, y, own = zip(*rows, strict=True)
        fewest = min(len({unit for _, label, unit in rows if label == c}) for c in (False, True))
        ensure(fewest > 1, "the vendor {} needs two units of each class", vendor)
        splits = (
            splitter(min(FOLDS, fewest), shuffle=True, random_state=seed + n)
            for n in range(repeats)
        )
        found[vendor] = fmean(
            _auroc(x, y, split, None if items is None else own) for split in splits
        )
    return found


@attrs.frozen(order=False)
class SecondOrder:
    """What `second_order` finds: Spearman correlations with stability, `raw` and `residual`.

    Stability is minus the variance of the first verdict's T over paraphrases.

    >>> from plithogenic import study
    >>> t = [n / 10 for n in range(10)]
    >>> study.second_order(t, t, variance=[0.001] * 10, items=range(10)).powered
    False
    """

    raw: Estimate | None
    residual: Estimate | None
    """Of what is left of T₂ after a cubic spline of T₁, with four knots, fitted within folds."""
    powered: bool
    """The paper's power rule: whether the median variance reaches 0.01."""


@needs_extra("study")
def second_order(
    first: Sequence[float],
    second: Sequence[float],
    variance: Sequence[float],
    items: Sequence[Hashable],
    *,
    seed: int = 0,
) -> SecondOrder:
    """Does a model's judgement of its own verdict track that verdict's stability (Section 6.5)?

    For each of the `items`, `first` is the verdict's T, `second` the judgement's, and `variance`
    that of the first over paraphrases. `seed` is the bootstrap's.

    >>> from plithogenic import study
    >>> t = [n / 10 for n in range(10)]
    >>> round(study.second_order(t, t, variance=t[::-1], items=range(10)).raw.value, 2)
    1.0
    """
    from sklearn.preprocessing import SplineTransformer

    spline = SplineTransformer(n_knots=4, degree=3)
    residual = (np.asarray(second) - _ridge_by_item(spline, 1e-6, first, second, items)).round(9)
    stability = [-x for x in variance]
    raw, rest = (
        correlation(x, stability, items, method="spearman", seed=seed) for x in (second, residual)
    )
    return SecondOrder(raw, rest, bool(np.median(variance) >= 0.01))
