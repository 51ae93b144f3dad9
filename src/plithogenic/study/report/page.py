"""The report as one HTML page with no script (`render`), and its figures (`save_figures`)."""

from __future__ import annotations

import base64
import io
import os
import re
import warnings
from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import Any, Literal, TypeAlias

from plithogenic import __version__
from plithogenic.data.files.outputs import FIGURE, MARK, check_output, write_output
from plithogenic.data.text import printable
from plithogenic.errors import ensure, needs_extra
from plithogenic.study.report.section import Section

Kind: TypeAlias = Literal["pdf", "svg", "png"]
MOST_PANELS, MOST_FILES = 8, 200
"""Of one figure, on the page and as files."""
_LETTERS = [first + second for first in ("", *"abcdefg") for second in ascii_lowercase]
_STYLE: Any = {
    "font.size": 9,
    "svg.fonttype": "none",
    "svg.hashsalt": "plithogenic",
    "pdf.fonttype": 42,
}
_UNDATED: dict[str, Any] = {"pdf": {"CreationDate": None}, "svg": {"Date": None}, "png": {}}


@needs_extra("study")
def _figures(section: Section, kind: Kind, titled: bool) -> dict[str, list[tuple[str, bytes]]]:
    """Each caption's titled images."""
    import matplotlib
    from matplotlib.figure import Figure

    figures = {}
    # A browser draws the text itself, so a glyph that matplotlib lacks matters only in a file.
    with (
        matplotlib.rc_context(_STYLE),
        warnings.catch_warnings(action=None if titled else "ignore"),
    ):
        for caption in dict.fromkeys(x.caption for x in section.panels):
            panels = [x for x in section.panels if x.caption == caption]
            shown = panels[: MOST_FILES if titled else MOST_PANELS]
            drawn = [(x, Figure(x.inches, layout="constrained")) for x in shown]
            for panel, figure in drawn:
                panel.draw(axes := figure.add_subplot())
                axes.set_title(printable(panel.title[:90]) * titled, parse_math=False)
            images = [image for _, figure in drawn for image in figure.axes[0].images]
            ends = [end for image in images for end in image.get_clim()]
            for image in images:
                image.set_clim(min(ends), max(ends))
            cut = f" The first {len(drawn)} of {len(panels)} panels." * (len(drawn) < len(panels))
            figures[caption + cut] = [(x.title, _saved(figure, kind)) for x, figure in drawn]
    return figures


def _saved(figure: Any, kind: Kind) -> bytes:
    metadata = {"Creator": MARK} | _UNDATED[kind]
    figure.savefig(
        data := io.BytesIO(), format=kind, metadata=metadata, bbox_inches="tight", dpi=300
    )
    return data.getvalue()


def save_figures(
    sections: Sequence[Section], folder: str | os.PathLike[str], kind: Kind
) -> list[str]:
    ensure(kind in _UNDATED, "{} is not pdf, svg or png", kind)
    files = {}
    for section in sections:
        for number, panels in enumerate(_figures(section, kind, titled=True).values(), 1):
            for letter, (title, data) in zip(_LETTERS, panels, strict=False):
                words = re.findall(r"[A-Za-z0-9]+", f"{section.key} {number}{letter} {title[:40]}")
                files[Path(folder, f"{'-'.join(words)}.{kind}")] = data
    Path(folder).mkdir(parents=True, exist_ok=True)
    for path in files:
        check_output(path, FIGURE)
    for path, data in files.items():
        write_output(path, data, FIGURE)
    return list(map(str, files))


@needs_extra("study")
def render(findings: Sequence[str], sections: Sequence[Section], notes: Sequence[str]) -> str:
    import jinja2

    environment = jinja2.Environment(
        autoescape=True, finalize=lambda x: printable(x) if type(x) is str else x
    )
    environment.filters["base64"] = lambda data: base64.b64encode(data).decode()
    template = environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8"))
    figures = {section.key: _figures(section, "svg", titled=False) for section in sections}
    return template.render(
        findings=findings,
        sections=sections,
        notes=notes,
        figures=figures,
        mark=f"{MARK} {__version__}",
    )
