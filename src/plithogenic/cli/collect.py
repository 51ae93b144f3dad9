"""`plithogenic collect`: `run` loads the plan, and counts or makes its calls."""

import json
import signal
from argparse import Namespace

from plithogenic import InvalidValueError
from plithogenic.collect import collect, count_calls, load_plan
from plithogenic.data.text import printable


def run(options: Namespace) -> int:
    settings = {name: value for name, value in vars(options).items() if name != "command"}
    config, dry_run = settings.pop("config", None), settings.pop("dry_run", False)
    if "extra" in settings:
        try:
            settings["extra"] = json.loads(settings["extra"])
        except (ValueError, RecursionError) as error:
            raise InvalidValueError(f"--extra is not JSON: {error}") from None
    plan, server, out = load_plan(config, **settings)
    if dry_run:
        bound = "At most " if any(protocol.follows for protocol in plan.protocols) else ""
        print(f"{bound}{count_calls(plan, out, server=server)} calls would be made.")
        return 0
    if out is None:
        raise InvalidValueError("give --out, or out in the file's [run] table")
    # A closed terminal or a stopped container ends the run as gently as Ctrl-C does.
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    endings = [number for number in endings if signal.getsignal(number) is signal.SIG_DFL]
    for number in endings:
        signal.signal(number, signal.default_int_handler)
    try:
        summary = collect(plan, server, out)
    finally:
        for number in endings:
            signal.signal(number, signal.SIG_DFL)
    print(summary, *map(printable, summary.failures), sep="\n")
    return 1 if summary.failed else 0
