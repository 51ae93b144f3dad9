"""`plithogenic report`: `run` reads the files, builds the report, and writes each output."""

import gc
from argparse import Namespace
from collections import defaultdict
from pathlib import Path

from plithogenic import Weights
from plithogenic.cli.display import say, show
from plithogenic.data import read, where, write_csv
from plithogenic.data.files.export import check_export
from plithogenic.data.files.outputs import PAGE, check_output
from plithogenic.data.files.reading import require_a_value
from plithogenic.data.selection import grouped
from plithogenic.errors import ensure
from plithogenic.study import Report, build_report


def _pairs(flag: str, entries: list[str]) -> dict[str, list[str]]:
    pairs = defaultdict(list)
    for entry in entries:
        ensure("=" in entry, f"--{flag} {{}} must look like model=NAME", entry)
        field, _, value = entry.partition("=")
        pairs[field.strip().lower()].append(value)
    return pairs


def run(options: Namespace) -> int:
    columns = {field: names[-1] for field, names in _pairs("column", options.column).items()}
    conditions, seen = _pairs("where", options.where), set()
    for name in *options.files, *filter(None, (options.html, options.export)):
        path = Path(name)
        identity = (path.stat().st_dev, path.stat().st_ino) if path.exists() else path.resolve()
        ensure(identity not in seen, "{} is named twice, as an input or an output", name)
        seen.add(identity)
    if options.html:
        check_output(options.html, PAGE)
    if options.export:
        check_export(options.export)

    gc.set_threshold(5_000_000)  # Rows are many and hold no cycles: sweeping them is wasted time.
    notes: list[str] = []
    rows = read(
        *options.files,
        columns=columns,
        encoding=options.encoding,
        keep=options.keep,
        explain=notes.append,
    )
    for own in grouped(rows, "file").values():
        require_a_value(own)
    asked = {*conditions, *(x.strip().lower() for x in options.by)}
    if "model" in asked and any(x.get("source") not in ("", x.model) for x in rows):
        notes.append("The model of an audit is its auditor. The audited model is the field source.")
    if conditions:
        total, rows = len(rows), where(rows, conditions)
        ensure(bool(rows), "no row meets all of {}", options.where)
        notes.append(f"--where kept {len(rows):,} of {total:,} rows: {', '.join(options.where)}.")
    weights = Weights(*options.weights) if options.weights else None
    report = build_report(
        rows, tolerance=options.tolerance, weights=weights, notes=notes, by=options.by
    )
    if options.figures:
        report.save_figures(options.figures, options.figure_format)
    if options.html:
        report.save_html(options.html)
    if options.export:
        write_csv(rows, options.export)
    if options.json:
        print(report.to_json())
    else:
        _show(report, options.all, split=bool(options.by))
    return 0


def _show(report: Report, everything: bool, split: bool) -> None:
    say(report.findings, "• ")
    hidden = []
    for x in report.sections:
        if x.detail and not everything and not (split and x.findings):
            hidden.append(x.title)
            continue
        numeric = {name: x.is_numeric(name) for name in x.columns}
        rows, note = (x.shown(None), x.note) if everything else (x.shown(), x.footnote)
        show(x.title, numeric, rows, note)
    say([*report.notes, *[f"--all shows {len(hidden)} more tables."] * bool(hidden)])
