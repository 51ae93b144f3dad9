"""What the lists of claims share."""

from plithogenic import Label, Table


class Cases(list):
    def hole(self, counterexample, *domains):
        """A decorator that lists a false claim."""

        def add(claim):
            self.append((claim, domains, counterexample))
            return claim

        return add


def table(*values, start=0):
    return Table((Label(str(n), f"w{n}"), v) for n, v in enumerate(values, start))
