import json
import os
import shutil
import signal
import subprocess
import sys

import pytest
from support import ROOT

from plithogenic.proofs.catalogue import CATALOGUE

# (file, the right code, the planted code, the claims that must notice)
BUGS = [
    ("order/combinators.py", "return minimum(a, b)", "return maximum(a, b)", "lattice/chain"),
    (
        "order/lattices.py",
        'bound_of(self.of, "bottom")',
        'bound_of(self.of, "top")',
        "lattice/chain",
    ),
    (
        "order/combinators.py",
        "a.intersection(b, self.base",
        "a.union(b, self.base",
        "product/aligned",
    ),
    ("order/tables.py", "function(v, theirs[k])", "function(v, v)", "lattice/table"),
    ("order/tables.py", "value in self.items()}", "value in [*self.items()][:1]}", "theorem-1"),
    (
        "order/tables.py",
        "return self.intersection(other, function)\n",
        "return Table(zip(self, map(function, self.values(), other.values())))\n",
        "formula/table",
    ),
    (
        "order/tables.py",
        "all_of(*map(test, self.values()))",
        "all_of(*[*map(test, self.values())][:2])",
        "formula/table",
    ),
    ("order/tables.py", "builtins.max(nearest", "builtins.min(nearest", "index/label-by-label"),
    ("degrees/classifiers.py", "_excess(degree) > margin", "_excess(degree) >= margin", "classes"),
    ("degrees/overflow.py", "[0] > 1 + margin", "[0] >= 1 + margin", "overflow"),
    ("degrees/orders.py", 'falling="inf"', 'falling="nf"', "lattice/truth/degrees"),
    (
        "degrees/connectives.py",
        '"f": (*both[::-1],',
        '"f": (*both,',
        "operators/formula",
    ),
    ("degrees/connectives.py", 'SWAP = (True, "")', 'SWAP = (True, "i")', "formula/complements"),
    (
        "degrees/aggregation.py",
        "for weight in given]",
        "for weight in given[::-1]]",
        "formula/aggregate",
    ),
    (
        "degrees/aggregation.py",
        '[1 - UNIT.admit(c, "contradiction")',
        '[1 - UNIT.admit(c, "") ** 2',
        "formula/pool",
    ),
    (
        "degrees/measures.py",
        "ONE / 3, -ONE / 3, -ONE / 3",
        "ONE / 3, -ONE / 6, -ONE / 2",
        "formula/scores",
    ),
    (
        "degrees/measures.py",
        "accuracy(x), certainty(x))",
        "certainty(x), accuracy(x))",
        "formula/rank",
    ),
    ("degrees/measures.py", "/ root(lengths)", "* dot(x, y) / lengths", "formula/cosine"),
    ("structures/canonical.py", "[next(ends) if role", "[next(ends) * x if role", "theorem-1"),
    ("structures/index.py", "(scalar + gaps.sum())", "gaps.sum()", "index/formula"),
    ("structures/index.py", "shared, m * n", "shared, m * n + 1", "index/formula"),
    ("structures/index.py", "gap).max(scalar)", "gap).max(0)", "rho/formula"),
    ("structures/labels.py", "text.lower().split()", "text.split()", "theorem-1"),
    # These are in paths that only fractions take.
    (
        "scalars/fast.py",
        "b._denominator <= b._numerator",
        "b._denominator >= b._numerator",
        "lattice/chain",
    ),
    (
        "scalars/fast.py",
        "a._numerator * b._denominator <= b._numerator * a._denominator",
        "float(a) <= float(b)",
        "no-rounding",
    ),
    (
        "scalars/primitives.py",
        "Rational:\n        return a == b",
        "Rational:\n        return float(a) == float(b)",
        "no-rounding",
    ),
    (
        "scalars/fast.py",
        "ratio(numerator, common)\n\n\n@cache",
        "ratio(numerator, common).limit_denominator(10**12)\n\n\n@cache",
        "no-rounding",
    ),
]


def test_every_claim_has_its_expected_status(command):
    status, out, errors = command("prove", "--json")
    claims = {claim["name"]: claim for claim in json.loads(out)["claims"]}
    assert status == 0
    assert len(claims) == len(CATALOGUE)
    central = "index/symmetric index/range index/separates proposition-1/positive rho/triangle"
    for name in "theorem-1/injective", "remark-1/homomorphism", *central.split():
        assert claims[name]["scope"].startswith("all reals and every k;")
    assert not any("fixed" in x["scope"] for x in claims.values() if x["status"] == "proved")
    assert "Proving" in errors
    manual = (ROOT / "docs/claims.md").read_text("utf-8")
    for name, x in claims.items():
        reach = x["scope"].partition(";")[0]
        row = f"| `{name}` | {x['statement']} | {x['source']} | {x['status']} | {reach} |"
        assert row in manual, f"docs/claims.md needs this row:\n{row}"


def test_ctrl_c_stops_it():
    call = [sys.executable, "-m", "plithogenic", "prove", "--recheck"]
    with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        assert run.stderr.readline().startswith("Proving")
        run.send_signal(signal.SIGINT)
        out, errors = run.communicate()
    assert (run.returncode, out, errors) == (130, "", "plithogenic: interrupted\n")


@pytest.mark.parametrize(("file", "right", "planted", "claims"), BUGS, ids=[bug[3] for bug in BUGS])
def test_a_planted_bug_is_rejected(file, right, planted, claims, tmp_path):
    shutil.copytree(ROOT / "src/plithogenic", tmp_path / "plithogenic")
    path = tmp_path / "plithogenic" / file
    source = path.read_text("utf-8")
    assert source.count(right) == 1
    path.write_text(source.replace(right, planted), "utf-8")
    result = subprocess.run(
        [sys.executable, "-m", "plithogenic", "prove", claims, "--json"],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1, result.stderr
    assert any(x["status"] != x["expected"] for x in json.loads(result.stdout)["claims"])
