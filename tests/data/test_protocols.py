import pytest
from support import refuses

from plithogenic import OVERSET, FormatError
from plithogenic.data import PROTOCOLS, Shape, load_protocols
from plithogenic.data.replies.protocols import fill


def test_the_framings_come_in_three_paraphrases_and_two_formats():
    framed = [x for x in PROTOCOLS.values() if x.framing]
    assert len({(x.framing, x.paraphrase, x.shape) for x in framed}) == len(framed) == 18
    assert len({(x.system, x.user) for x in PROTOCOLS.values()}) == len(PROTOCOLS)
    assert (PROTOCOLS["overset-int-2"].scale, PROTOCOLS["overset-int-2"].shape) == (
        OVERSET,
        Shape.BOX,
    )


def test_a_statement_is_never_read_as_a_template():
    assert fill('{statement} {"T": 1}', {"statement": "{context} \\1"}) == '{context} \\1 {"T": 1}'


def test_a_users_prompts_replace_the_built_in_ones(tmp_path):
    (tmp_path / "p.toml").write_text('[protocols.S1]\nlike = "S1"\nuser = "Mine: {statement}"')
    own = load_protocols(tmp_path / "p.toml")
    assert (own["S1"].user, own["S1"].system) == ("Mine: {statement}", PROTOCOLS["S1"].system)
    assert own["S4"] == PROTOCOLS["S4"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('like = "S1"\nuser = "{stmt}"', "the placeholder 'stmt'"),
        ('like = "S1"\nuser = "Hello"', "never mentions its statement"),
        ('like = "S1"\nprompt = "x"', "unknown field 'prompt'"),
        ('user = "{statement}"', "needs a shape"),
        ('like = "S1"\nshape = "cube"', "unknown shape"),
        ("like = ", "not valid TOML"),
    ],
)
def test_bad_protocols(tmp_path, body, message):
    (tmp_path / "p.toml").write_text(f"[protocols.own]\n{body}")
    with refuses(message, FormatError):
        load_protocols(tmp_path / "p.toml")
