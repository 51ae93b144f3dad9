"""The index breaks the triangle inequality, and our ρ does not. Needs proofs and testing."""

from plithogenic import dissimilarity, domains, laws, rho
from plithogenic.proofs import prove
from plithogenic.testing import find_counterexample

found = find_counterexample(
    lambda x, y, z: laws.TRIANGLE.holds(dissimilarity, x, y, z), domains.structures()
)
assert found is not None
x, y, z = found.values()
print(f"x = {x}\ny = {y}\nz = {z}")
for d in dissimilarity, rho:
    print(f"{d.__name__}: d(x, z) = {d(x, z)}, d(x, y) + d(y, z) = {d(x, y) + d(y, z)}")

result = prove(lambda x, y, z: laws.TRIANGLE.holds(rho, x, y, z), domains.structures())
print("ρ at equal weights:", result)
assert result
