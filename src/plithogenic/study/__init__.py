"""The paper's analyses, for anyone's results. They describe what models emit, not inner states.

`build_report` runs all that the data allow. Alone, `rates` and `association` count and test events,
`absorption` finds what triplets hide, and `bootstrap` and `gate` infer over items. Cross-validated
models, figures and the page need the `study` extra.
"""

from plithogenic.study.report.assembly import Report, build_report
from plithogenic.study.report.material import Material
from plithogenic.study.report.section import Section
from plithogenic.study.statistics.auditors import Crossover, crossover, fully_crossed
from plithogenic.study.statistics.baselines import self_inconsistency, semantic_entropy
from plithogenic.study.statistics.designs import (
    Attenuation,
    Comparison,
    attenuation,
    bilateral_excess,
    compare_statements,
    observed_intervals,
)
from plithogenic.study.statistics.fibres import Absorption, absorption
from plithogenic.study.statistics.framing import Shift, framing_shift
from plithogenic.study.statistics.inference import (
    Decision,
    Estimate,
    bootstrap,
    correlation,
    gate,
    joint_gate,
    standardised_difference,
)
from plithogenic.study.statistics.prediction import (
    SecondOrder,
    auroc_across,
    auroc_within,
    grouped_r2,
    second_order,
)
from plithogenic.study.statistics.proportions import (
    TOLERANCE,
    Rate,
    Significance,
    association,
    hyper_true,
    mcnemar,
    rates,
)

__all__ = [
    "TOLERANCE", "Absorption", "Attenuation", "Comparison", "Crossover", "Decision", "Estimate",
    "Material", "Rate", "Report", "SecondOrder", "Section", "Shift", "Significance", "absorption",
    "association", "attenuation", "auroc_across", "auroc_within", "bilateral_excess", "bootstrap",
    "build_report", "compare_statements", "correlation", "crossover", "framing_shift",
    "fully_crossed", "gate", "grouped_r2", "hyper_true", "joint_gate", "mcnemar",
    "observed_intervals", "rates", "second_order", "self_inconsistency", "semantic_entropy",
    "standardised_difference",
]  # fmt: skip
