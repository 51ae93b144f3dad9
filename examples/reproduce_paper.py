"""Prints each figure of the paper's Sections 4.1 and 5.1 to 5.6, as published and as computed.

Usage: python examples/reproduce_paper.py FILE. The exit status is 0 only if all agree.
FILE is data/v3_multivendor_results.csv of github.com/mleyvaz/typek-neutrosophic-sets (MIT).
"""

import sys
from collections import Counter, defaultdict
from decimal import Decimal
from functools import cache

from plithogenic import PlithogenicError, uses_extended_range
from plithogenic.data import read, where
from plithogenic.study import TOLERANCE, build_report, rates

AUDITORS = {"gpt-4o": "gpt-4o", "Claude": "claude", "Llama": "llama"}
SOURCES = {"Alibaba": "qwen", "Anthropic": "claude", "DeepSeek": "deepseek", "Mistral": "mistral"}


def agrees(published, value):
    """Whether a value meets a bound, or rounds to the printed digits. A tie may go either way."""
    if isinstance(value, str) or published == "undefined":
        return published == value
    if published.startswith("<"):
        return value < float(published[1:])
    printed = Decimal(published)
    return abs(Decimal(f"{value:.12g}") - printed) * 2 <= Decimal(1).scaleb(printed.as_tuple()[2])


@cache
def audited_triplets(path, digits):
    """How many groups of the crossover hold one, two and three distinct audited triplets."""
    columns = {x: f"extras.source_out.{x}" for x in "tif"}
    groups = defaultdict(set)
    for x in where(read(path, columns=columns), {"protocol": "S4-O.C", "outcome": "parsed"}):
        if any(name in x.get("source") for name in SOURCES.values()):
            parts = tuple(round(part, digits) for part in x.value)
            groups[x.get("source"), x.phenomenon, x.repetition].add(parts)
    return Counter(map(len, groups.values()))


def figures(path):
    """Each figure's section, name and published value, and a function that computes it."""
    rows = read(path)
    tables = {x.key: x.rows for x in build_report(rows).sections}

    def cell(table, column, **words):
        """From the first row of one of the report's tables that has these words."""
        fits = (x for x in tables.get(table, ()) if all(w in x[k] for k, w in words.items()))
        return lambda: next(fits)[column]

    def total(column, *protocols):
        chosen = [x for x in tables["protocols"] if not protocols or x["protocol"] in protocols]
        return lambda: sum(x[column] for x in chosen)

    def of(table, column, protocol):
        return lambda: next(x[column] for x in tables[table] if x["protocol"] == protocol)

    for phenomenon, channel, before, after in [
        ("Ignorance", "I", "0.953", "0.825"),
        ("Paradox", "I", "0.990", "0.852"),
        ("Ignorance", "T", "0.098", "0.194"),
        ("Paradox", "F", "0.108", "0.443"),
    ]:  # The paper does not say that these start from S4. From S1 they differ.
        for protocol, published in ("S4", before), ("S4-N", after):
            mean = cell("attenuation_from_S4", f"{channel}_{protocol}", phenomenon=phenomenon)
            yield "4.1, 5.4", f"{phenomenon}: mean {channel} under {protocol}", published, mean
    yield "4.1, 5.4", "S4-N: hyper-true", "0.582", of("rates", "rate", "S4-N")
    for unit, values in {"attributes": "88 1231 0.071", "replies": "39 294 0.133"}.items():
        for column, published in zip(("excess", "of", "rate"), values.split(), strict=True):
            name = f"local excess in {unit}: {column}"
            yield "4.1", name, published, cell("local_excess", column, unit=unit)

    yield "5.1", "evaluations", "2419", total("rows")
    yield "5.1", "parsed", "2320", total("parsed")
    yield "5.1", "malformed", "99", total("failed")
    parsed = {"S1": 300, "S4-O.A": 300, "S4": 298, "S4-N": 294, "S4-O.C": 800}
    for names, count in (parsed | {"S1.v2 S1.v3": 238, "S1-taut": 90}).items():
        yield "5.1", f"parsed under {names}", str(count), total("parsed", *names.split())
    for auditor, word in AUDITORS.items():
        yield "5.1", f"crossover cells of {auditor}", "200", cell("crossed", "of", auditor=word)
    for how, digits, counts in ("to 3 decimals", 3, "78 78 44"), ("exactly", 99, "75 81 44"):
        for distinct, published in enumerate(counts.split(), 1):
            name = f"groups with {distinct} audited triplets, {how}"
            yield "5.1", name, published, lambda d=digits, n=distinct: audited_triplets(path, d)[n]

    s1 = [x["rate"] for x in tables.get("by_model", ()) if x["protocol"] == "S1"]
    yield "5.2", "S1: the lowest rate of a vendor", "0.62", lambda: min(s1)
    for vendor, published in ("Mistral", "0.62"), ("Alibaba", "1.00"), ("Anthropic", "1.00"):
        rate = cell("by_model", "rate", protocol="S1", model=SOURCES[vendor])
        yield "5.2", f"S1: {vendor}", published, rate
    for protocol in "S1", "S4", "S4-N", "S4-O.C", "S1.v2", "S1.v3":
        yield "5.2", f"{protocol}: p for the phenomenon", "<1e-3", of("association", "p", protocol)
    yield "5.2", "S4-O.A: p for the phenomenon", "undefined", of("association", "p", "S4-O.A")

    controls = [x.value for x in rows if x.protocol == "S1-taut" and x.value]
    yield "5.3", "tautologies: hyper-true", "0.000", cell("tautologies", "rate")
    yield "5.3", "tautologies: (1, 0, 0)", "90", lambda: list(map(tuple, controls)).count((1, 0, 0))
    for column, published in ("only_S1", "106"), ("only_S4-N", "37"), ("p", "<0.001"):
        yield "5.4", f"McNemar: {column}", published, cell("mcnemar", column)
    yield "5.5", "S4-O.A: hyper-true", "1.000", of("rates", "rate", "S4-O.A")
    yield "5.5", "S4-O.A: I > 1", "0.817", of("overset", "rate", "S4-O.A")

    for column, published in ("statistic", "83.50"), ("df", "2"), ("p", "7.4e-19"):
        yield "5.6", f"auditors: {column}", published, cell("crossed_tests", column, auditors="all")
    for auditor, published in ("Claude", "0.490"), ("Llama", "0.515"), ("gpt-4o", "0.120"):
        yield (
            "5.6",
            f"{auditor}: usage",
            published,
            cell("crossed", "rate", auditor=AUDITORS[auditor]),
        )

    def pair(a, b, column):
        tests = (x for x in tables.get("crossed_tests", ()) if AUDITORS[a] in x["auditors"])
        return lambda: next(x[column] for x in tests if AUDITORS[b] in x["auditors"])

    yield "5.6", "Claude and Llama: χ²", "0.16", pair("Claude", "Llama", "statistic")
    yield "5.6", "Claude and Llama: p", "0.69", pair("Claude", "Llama", "p")
    for other in "Claude", "Llama":
        yield "5.6", f"gpt-4o and {other}: p", "<1e-14", pair("gpt-4o", other, "p")

    crossed = [x for x in rows if x.value and any(s in x.get("source") for s in SOURCES.values())]

    def negative(auditor, pick):
        own = [x.value for x in crossed if AUDITORS[auditor] in x.model]
        return lambda: pick(sum(x.t < 0 for x in own), sum(x.f < 0 for x in own)) / len(own)

    yield "5.6", "audits with I < 0", "0", lambda: sum(x.value.i < 0 for x in crossed)
    # We read the paper's "7%" and "6–7%" as the span of the two rates, T < 0 and F < 0.
    spans = {"Claude": "0.07 0.07", "Llama": "0.06 0.07", "gpt-4o": "0.00 0.00"}
    for auditor, span in spans.items():
        for pick, published in zip((min, max), span.split(), strict=True):
            name = f"{auditor}: {pick.__name__} rate of T < 0 and of F < 0"
            yield "5.6", name, published, negative(auditor, pick)
    for auditor, source, published in [
        ("gpt-4o", "Alibaba", "0.10"),
        ("gpt-4o", "Anthropic", "0.16"),
        ("gpt-4o", "DeepSeek", "0.06"),
        ("gpt-4o", "Mistral", "0.16"),
        ("Claude", "DeepSeek", "0.54"),
        ("Llama", "DeepSeek", "0.38"),
    ]:
        rate = cell("crossover_sources", "rate", auditor=AUDITORS[auditor], source=SOURCES[source])
        yield "5.6", f"{auditor} on {source}", published, rate
    for terms, column, published in [
        ("auditor", "log_likelihood", "-350.5"),
        ("+ source", "log_likelihood", "-334.6"),
        ("+ source", "statistic", "31.9"),
        ("+ source", "df", "3"),
        ("+ source", "p", "6e-7"),
        ("+ interaction", "p", "0.11"),
    ]:
        yield "5.6", f"{terms}: {column}", published, cell("crossed_models", column, terms=terms)
    for field, ends in {"auditor": "0.12 0.52 0.40", "source": "0.25 0.53 0.28"}.items():
        found = rates(crossed, field, lambda x: uses_extended_range(x.value, tolerance=TOLERANCE))
        usage = [x.value for x in found.values()]
        measures = {"least": min, "most": max, "range": lambda x: max(x) - min(x)}
        for (name, measure), published in zip(measures.items(), ends.split(), strict=True):
            yield "5.6", f"usage by {field}: {name}", published, lambda f=measure, x=usage: f(x)


def main(path):
    verdicts = Counter()
    print(f"{'section':9} {'figure':48} {'published':>10} {'computed':>12}")
    for section, name, published, compute in figures(path):
        try:
            value = compute()
        except (LookupError, StopIteration, ValueError, ZeroDivisionError):
            value = "absent"
        value = "undefined" if value is None else value
        verdicts[same := agrees(published, value)] += 1
        shown = f"{value:.6g}" if isinstance(value, float) else value
        print(f"{section:9} {name:48} {published:>10} {shown:>12}" + "  DIFFERS" * (not same))
    print(f"{verdicts[True]} of {verdicts.total()} figures agree.")
    return 1 if verdicts[False] else 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        sys.exit(main(sys.argv[1]))
    except PlithogenicError as error:
        sys.exit(str(error))
