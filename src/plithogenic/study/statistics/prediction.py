"""Out-of-sample analyses. No item, and no vendor being tested for transfer, straddles folds."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from statistics import fmean
from typing import Any

import attrs
import numpy as np

from plithogenic.errors import ensure, needs_extra
from plithogenic.study.statistics.inference import Estimate, by_item, correlation, is_constant

FOLDS = 5


def _matrix(features: Sequence[Any]) -> Any:
    return np.asarray(features, dtype=float).reshape(len(features), -1)


def _codes(groups: Sequence[Hashable]) -> list[int]:
    known: dict[Hashable, int] = {}
    return [known.setdefault(group, len(known)) for group in groups]


@needs_extra("study")
def _sklearn() -> Any:
    """Loaded on first use, since that takes longer than a whole small report."""
    import sklearn.linear_model
    import sklearn.metrics
    import sklearn.model_selection
    import sklearn.pipeline
    import sklearn.preprocessing

    return sklearn


def _by_item_folds(
    model: Any, features: Any, target: Sequence[float], items: Sequence[Hashable]
) -> Any:
    selection, distinct = _sklearn().model_selection, len(by_item(target, items))
    ensure(distinct > 1, "cross-validation needs at least two items")
    folds = selection.GroupKFold(min(FOLDS, distinct))
    return selection.cross_val_predict(
        model, _matrix(features), target, groups=_codes(items), cv=folds
    )


def grouped_r2(
    features: Sequence[Any],
    target: Sequence[float],
    items: Sequence[Hashable],
    *,
    degree: int = 1,
    penalty: float = 0.01,
) -> float | None:
    """The pooled out-of-fold R² of a ridge model, with five folds of whole items (Appendix A.2).

    None if the target is constant.
    """
    if is_constant(target):
        return None
    terms = _sklearn().preprocessing.PolynomialFeatures(degree, include_bias=False)
    model = _sklearn().pipeline.make_pipeline(terms, _sklearn().linear_model.Ridge(penalty))
    predicted = _by_item_folds(model, features, target, items)
    return float(_sklearn().metrics.r2_score(target, predicted))


def _auroc(features: Any, labels: Sequence[bool], folds: Any, groups: Any = None) -> float:
    x, y, scores = _matrix(features), np.asarray(labels, dtype=bool), np.empty(len(labels))
    for train, test in folds.split(x, y, groups):
        ensure(len(set(y[train])) == 2, "every training fold needs both classes")
        scaler = _sklearn().preprocessing.StandardScaler()
        model = _sklearn().pipeline.make_pipeline(
            scaler, _sklearn().linear_model.LogisticRegression(class_weight="balanced")
        )
        # Rounded, so that noise cannot rank replies that are all the same.
        scores[test] = model.fit(x[train], y[train]).predict_proba(x[test])[:, 1].round(9)
    return float(_sklearn().metrics.roc_auc_score(y, scores))


def auroc_across(
    features: Sequence[Any], labels: Sequence[bool], vendors: Sequence[Hashable]
) -> float:
    """The AUROC of a logistic classifier on each vendor after training on the others, pooled."""
    ensure(len(by_item(labels, vendors)) > 1, "leaving one vendor out needs at least two")
    folds = _sklearn().model_selection.LeaveOneGroupOut()
    return _auroc(features, labels, folds, _codes(vendors))


def auroc_within(
    features: Sequence[Any],
    labels: Sequence[bool],
    vendors: Sequence[Hashable],
    items: Sequence[Hashable] | None = None,
    *,
    repeats: int = 20,
    seed: int = 0,
) -> dict[Hashable, float]:
    """Each vendor's mean AUROC under repeated stratified cross-validation within it.

    Give `items` to keep each item in one fold. Without them the reply is the unit, as in Section
    6.7, where each class is a single statement.
    """
    selection = _sklearn().model_selection
    splitter = selection.StratifiedKFold if items is None else selection.StratifiedGroupKFold
    units = range(len(labels)) if items is None else _codes(items)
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
    """Spearman correlations with stability, which is minus the variance of T₁ over paraphrases."""

    raw: Estimate | None
    residual: Estimate | None
    """Of what is left of T₂ after a cubic spline of T₁, with four knots, fitted within folds."""
    powered: bool
    """The paper's power rule: whether the median variance reaches 0.01."""


def second_order(
    first: Sequence[float],
    second: Sequence[float],
    variance: Sequence[float],
    items: Sequence[Hashable],
    *,
    seed: int = 0,
) -> SecondOrder:
    """Section 6.5: does the second-order T₂ track stability beyond what T₁ explains?"""
    spline = _sklearn().preprocessing.SplineTransformer(n_knots=4, degree=3)
    model = _sklearn().pipeline.make_pipeline(spline, _sklearn().linear_model.Ridge(1e-6))
    residual = (np.asarray(second) - _by_item_folds(model, first, second, items)).round(9)
    stability = [-x for x in variance]
    raw, rest = (
        correlation(x, stability, items, method="spearman", seed=seed) for x in (second, residual)
    )
    return SecondOrder(raw, rest, bool(np.median(variance) >= 0.01))
