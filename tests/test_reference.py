"""Every public name is in the reference, with its options explained and an example that runs."""

import ast
import doctest
import inspect
import re
from importlib import import_module
from itertools import pairwise

import pytest
from support import ROOT

import plithogenic

SOURCE = ROOT / "src/plithogenic"
LISTED = re.findall(r"^::: plithogenic\.(\S+)", (ROOT / "docs/api.md").read_text("utf-8"), re.M)
MODULES = [plithogenic] + [
    import_module(f"plithogenic.{x}") for x in LISTED if x == "laws" or x not in plithogenic.__all__
]
TREES = {path: ast.parse(path.read_text("utf-8")) for path in sorted(SOURCE.rglob("*.py"))}


def text_in(node):
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return node.value.value if is_text and isinstance(node.value.value, str) else ""


CONSTANTS = {
    ast.unparse(node.target if isinstance(node, ast.AnnAssign) else node.targets[0]): text_in(after)
    for tree in TREES.values()
    for node, after in pairwise(tree.body)
    if isinstance(node, ast.Assign | ast.AnnAssign) and text_in(after)
}
EXAMPLES = {
    str(path.relative_to(SOURCE)): found
    for path, tree in TREES.items()
    if (found := [text_in(node) for node in ast.walk(tree) if ">>>" in text_in(node)])
}


@pytest.mark.parametrize("file", EXAMPLES)
def test_examples_run_as_they_stand(file):
    for text in EXAMPLES[file]:
        test = doctest.DocTestParser().get_doctest(text, {"__name__": "__main__"}, file, file, 0)
        assert doctest.DocTestRunner().run(test).failed == 0


def test_the_reference_has_every_name_and_public_module():
    assert set(plithogenic.__all__) <= set(LISTED)
    assert len(LISTED) == len(set(LISTED))


def options(value):
    if not inspect.isfunction(value):
        return []
    parameters = inspect.signature(value).parameters.values()
    return [x.name for x in parameters if x.default is not x.empty and x.default is not ...]


@pytest.mark.parametrize("module", MODULES, ids=lambda x: x.__name__)
def test_every_name_is_explained(module):
    lacking = []
    for name in module.__all__:
        if not inspect.ismodule(value := getattr(module, name)):
            text = CONSTANTS.get(name) or value.__doc__
            prose, arrows, _ = text.partition(">>>")
            lacking += [f"{name}: words or an example"] * (len(prose.split()) < 5 or not arrows)
            lacking += [f"{name}: {x}" for x in options(value) if f"`{x}`" not in prose]
    assert not lacking


def test_a_module_opens_with_its_main_definitions():
    def opens(tree):
        defined = {getattr(x, "name", None) for x in tree.body}
        defined |= {x.targets[0].id for x in tree.body if is_assignment(x)}
        return not defined.isdisjoint(re.findall(r"`(\w+)`", ast.get_docstring(tree)))

    def is_assignment(node):
        return isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)

    own = [x for x in TREES if not x.name.startswith("__") and x.parent.name != "catalogue"]
    assert [x.name for x in own if not opens(TREES[x])] == []
