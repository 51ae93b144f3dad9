"""A new kind of degree, and a law that fails for it. Needs the proofs extra."""

from plithogenic import PRODUCT, TRUTH, Order, Part, Point, S, domains, laws, require
from plithogenic.proofs import Result, prove_laws


class Picture(Point[S]):
    """A picture-fuzzy degree: the votes for, abstaining and against leave room for refusals."""

    t, i, f = Part("t"), Part("i"), Part("f")

    def check(self) -> None:
        require(self.t + self.i + self.f <= 1, "{}, {} and {} sum above 1", *self)


def failures(order: Order) -> list[Result]:
    vote: Picture = Picture(0.5, 0.1, 0.3)
    return [x for x in prove_laws(order.on(vote), laws.LATTICE, domains.like(vote)) if not x]


for each in PRODUCT, TRUTH:
    print(each, failures(each)[0])
assert failures(PRODUCT)[0].law == "join is closed"
