import csv
import io
import json

import attrs
import pandas
import pytest
from support import ROOT, evaluation, refuses

import plithogenic as p
from plithogenic import FormatError, Triplet
from plithogenic.data import Masses, Observation, Outcome, read, read_records, to_records, write_csv

ROWS = [
    ["statement", "model", "T", "I", "F"],
    ["a, b; c", "m", "0.33", "0.56", "0.11"],
    ["d", "m", "1", "0", "0.5"],
]
EXPECTED = [("a, b; c", "S1", Triplet(0.33, 0.56, 0.11)), ("d", "S1", Triplet(1, 0, 0.5))]
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]


def table(rows=ROWS, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


@pytest.fixture
def load(tmp_path):
    def run(text, name="results.csv", **options):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read(tmp_path / name, **options)

    return run


@pytest.mark.parametrize(
    "text",
    [
        table(),
        "\ufeff" + table(),
        table(lineterminator="\r"),
        table(delimiter="\t"),
        table(delimiter=";").replace("0.", "0,"),
        "sep=;\n" + table(delimiter=";"),
        "Results: T, I and F\n\n" + table(),
        table() + ",,,,\n\n",
        table(ROWS[:2] + ROWS[::2]),
        table([["Phrase", "MODEL", " truth ", "Indeterminacy", "f"], *ROWS[1:]]),
        "```csv\n" + table() + "```\n",
        table().replace("0.5\r", "50%\r"),
        table([["", *row, ""] for row in ROWS]),
        json.dumps(RECORDS),
        json.dumps({"results": RECORDS}, indent=2),
        "\r\n\r\n".join(map(json.dumps, RECORDS)),
    ],
)
def test_files_as_people_save_them(load, text):
    assert [(x.statement, x.protocol, x.value) for x in load(text, "results.txt")] == EXPECTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("statement,T,I\na,1,0\n", "there is no F column"),
        ("T,truth,I,F\n1,1,0,0\n", "'T' and 'truth' could each be t"),
        ("a,b,c\n1,2,3\n", "no T, I and F columns"),
        ('statement,T,I,F\n"open,1,0,0\nb,1,0,0\n', "line 2 is not valid CSV"),
        ("T,I,F,what,why,severity\n0,1,0,a,p,1\n", "each row holds one loss"),
        ("protocol,a_T,a_I,a_F,b_T,b_I,b_F\nS1,0,0,0,0,0,0\n", "those of a or b"),
        ("T,I,F\n", "has no rows"),
        ("", "has no rows"),
        (table().replace("d,", "é,").encode("cp1252"), "--encoding"),
        ('[{"T": 1,', "truncated"),
    ],
)
def test_what_is_ambiguous_names_its_cause(load, text, message):
    with refuses(message, FormatError):
        load(text, "results.txt")


def test_every_row_is_counted_with_its_place(load):
    rows = load(
        'statement,T,I,F,status\n"two\nlines",1,0,0,ok\nb,1,,0,ok\n'
        "c,0,0,0,Error: timeout\nd,0,5,0,2,0,1\nTotal,3,0,0\n,1,0,0\n"
    )
    assert [(x.place.rpartition(":")[2], x.outcome, x.reason[:22]) for x in rows] == [
        ("2", Outcome.PARSED, ""),
        ("4", Outcome.EXCLUDED, "I is missing"),
        ("5", Outcome.FAILED, "its status is 'Error: "),
        ("6", Outcome.EXCLUDED, "7 cells for 5 columns:"),
        ("7", Outcome.EXCLUDED, "'Total' looks like a s"),
        ("8", Outcome.EXCLUDED, "the row has no stateme"),
    ]
    lines = load('{"T": 1, "I": 0, "F": 0}\n{"T": 1, "I"\n[]\n', "results.jsonl")
    assert [x.outcome for x in lines] == [Outcome.PARSED, Outcome.EXCLUDED, Outcome.EXCLUDED]


def test_explicit_columns_and_encodings(load):
    text = "frase,sí,duda,no,N\ná,1,0,0,30\n".encode("cp1252")
    (row,) = load(
        text,
        columns={"statement": "frase", "t": "sí", "i": "duda", "f": "no", "n": ""},
        encoding="cp1252",
    )
    assert (row.statement, row.value) == ("á", Triplet(1, 0, 0))
    with refuses("no column 'llm' to read as model", FormatError):
        load(table(), columns={"model": "llm"})


def test_names_in_another_letter_case_are_one_group(load):
    rows = load("model,strategy,rep,T,I,F\nGPT,s1,1.0,1,0,0\ngpt,S1,2,1,0,0\ngpt,S1,3,1,0,0\n")
    assert [(x.model, x.protocol, x.repetition) for x in rows] == [("gpt", "S1", n) for n in "123"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("model,auditor,T,I,F\nA,X,-0.2,1,0", [("S4-O.C", "X", "A", "parsed")]),
        ("vendor,T,I,F\nv,1,0,0", [("S1", "v", "", "parsed")]),
        (
            "lower_T,upper_T,lower_I,upper_I,lower_F,upper_F\n0,1,0,1,0,1",
            [("S1-int", "", "", "parsed")],
        ),
        ("T_mean,T_sd,I_mean,I_sd,F_mean,F_sd\n0,1,0,1,0,1", [("mean", "", "", "parsed")]),
        (
            "T,I,F,S4_O_A_T,S4_O_A_I,S4_O_A_F\n0,0,0,2,0,0",
            [("S1", "", "", "parsed"), ("S4-O.A", "", "", "parsed")],
        ),
        ("T,I,F,n,status\n0,0,0,1,no error", [("S1", "", "", "parsed")]),
        ("T,I,F,parse_ok\n0,0,0,False", [("S1", "", "", "failed")]),
        (
            "T,I,F,error\n0,0,0,timeout\n0,0,0,",
            [("S1", "", "", "failed"), ("S1", "", "", "parsed")],
        ),
        ("framing,T,I,F\nOverset,0,2,0", [("overset", "", "", "parsed")]),
        ('{"response": {"T": 0, "I": 1, "F": 0}}', [("S1", "", "", "parsed")]),
    ],
)
def test_other_peoples_layouts(load, text, expected):
    assert [
        (x.protocol, x.model, x.get("source"), x.outcome) for x in load(text, "results.txt")
    ] == expected


def test_reading_explains_itself_and_items_fall_back_to_phenomena(load):
    rows = load("category,T,I,F,cost\na,0,0,0,1\nb,0,0,0,1", explain=(notes := []).append)
    assert notes[0].endswith("results.csv: read category as phenomenon; ignored cost.")
    assert [x.get("item") for x in rows] == ["a", "b"]


def test_wide_tables(load):
    rows = load("phrase,s1_T,S1_I,S1_F,S4-O.A T,S4-O.A I,S4-O.A F,S1_Sum_TIF\na,1,0,0,2,0,0,1\n")
    assert [(x.protocol, x.value.t) for x in rows] == [("S1", 1), ("S4-O.A", 2)]


def test_the_shape_of_a_row_decides_its_protocol():
    triplet, loss = {"T": 0, "I": 1, "F": 0}, {"what": "a", "why": "p", "severity": 0.5}
    rows = read_records(
        [
            triplet,
            triplet | {"N": 0.5},
            triplet | {"losses": [loss]},
            triplet | {"losses": json.dumps([loss])},
            triplet | {"losses": str([loss])},
            {"T": [0, 1], "I": "[0, 0.5]", "F": (0, 0)},
            {f"{c}_{end}": 0 for c in "TIF" for end in ("lo", "hi")},
            {"scalar": triplet, "attributes": [loss | triplet]},
            {"reply": json.dumps(triplet | {"losses": [loss]})},
        ]
    )
    assert [x.protocol for x in rows] == [
        "S1",
        "S1-TINF",
        "S4",
        "S4",
        "S4",
        "S1-int",
        "S1-int",
        "S4-N",
        "S4",
    ]
    assert {x.outcome for x in rows} == {Outcome.PARSED}
    assert rows[2].value == rows[3].value == rows[4].value == rows[8].value == evaluation(a=0.5)


def test_data_frames():
    path = ROOT / "examples/sample.csv"
    frame = pandas.read_csv(path, skiprows=1)
    expected = [attrs.evolve(x, place="") for x in read(path)]
    for each in frame, frame.convert_dtypes():
        assert [
            attrs.evolve(x, place="") for x in read_records(each.to_dict("records"))
        ] == expected
    assert pandas.DataFrame(to_records(expected))["T"].count() == 22


def test_the_export_is_safe_and_reads_back(tmp_path):
    values = {
        "S4": evaluation(("1/3", 1, 0), a=0.5),
        "own": Triplet(-1, 2, 0, scale=p.OFFSET),
        "S1-int": p.Box((0, 1), (0, 0), (0, 0.5), n=(0, 1)),
        "S1-TINF": p.Quadruple(0, 0, 1, 0),
        "S4-N": p.Decomposition(Triplet(0, 0, 0), [p.Attribute("a", "p", Triplet(1, 0, 1))]),
        "probe-truth": Masses(0.52, 0.2),
        "answer": "-1",
    }
    texts = "=1+1", "+x", "-x", "@x", "'=x", "'x", 'a";=1'
    rows = [
        Observation(protocol=name, value=x, statement=text, tags={"condition": text})
        for (name, x), text in zip(values.items(), texts, strict=True)
    ]
    rows.append(Observation(protocol="S1", statement="s", outcome=Outcome.FAILED, reason="=why"))
    write_csv(rows, tmp_path / "tidy.csv")
    with open(tmp_path / "tidy.csv", encoding="utf-8-sig", newline="") as file:
        assert [cell for row in csv.reader(file) for cell in row if cell[:1] in set("=+-@")] == [
            "-1"
        ]
    assert [attrs.evolve(x, place="") for x in read(tmp_path / "tidy.csv")] == rows


def nested(record):
    return {"statement": record["statement"], "out": {"scores": {x: record[x] for x in "TIF"}}}


FRAME = pandas.DataFrame(RECORDS)
IN_A_CELL = [
    ["statement", "result"],
    *([x["statement"], json.dumps(nested(x)["out"])] for x in RECORDS),
]


@pytest.mark.parametrize(
    "text",
    [
        *(FRAME.to_json(orient=x) for x in ("columns", "index", "split", "table", "records")),
        json.dumps(FRAME.to_dict("list")),
        json.dumps(ROWS),
        f"// Results\n```json\n{FRAME.to_json(indent=1)}\n```\n",
        table(IN_A_CELL).replace(": ", ":\xa0"),
        json.dumps(list(map(nested, RECORDS))),
        pandas.json_normalize(list(map(nested, RECORDS))).to_csv(),
        pandas.DataFrame(map(nested, RECORDS)).to_csv(),
        table(IN_A_CELL),
        "A title, and more\n" + table(IN_A_CELL, delimiter=";"),
        json.dumps([{"claim": x["statement"], "tif": [x[c] for c in "TIF"]} for x in RECORDS]),
        json.dumps({"summary": {"parsed": 2, "failed": 0}, "n": 2, "data": {"rows": RECORDS}}),
        "\n".join(
            json.dumps({"statement": x["statement"], "runs": [nested(x)["out"]]}) for x in RECORDS
        ),
        table(ROWS[:2]) + "\n" + table([row[::-1] for row in ROWS[::2]]),
        table(ROWS[:2]) + table([["Falsity", "Truth", "I", "Claim"], ["0.5", "1", "0", "d"]]),
    ],
)
def test_nested_and_framed_records(load, text):
    assert [(x.statement, x.protocol, x.value) for x in load(text, "results.txt")] == EXPECTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("T,I,F\nhigh,low,low\n", "T = 'high' is not a finite number. No row parses"),
        ("T,I,F,T\n1,0,0,0\n", "could each be t"),
        ("t,i,f,n\n1,0,0,1\n", "a count or neutrality"),
        (json.dumps({"a": RECORDS, "failed": RECORDS}), "a and failed each hold results"),
        (json.dumps([{"a": RECORDS[0], "b": RECORDS[1]}]), "those of a or b"),
        (json.dumps({"columns": ROWS[0], "data": [[1]]}), "one cell for each"),
    ],
)
def test_more_that_is_refused(load, text, message):
    with refuses(message, FormatError):
        load(text, "results.txt")


@pytest.mark.parametrize("name", ["a.xlsx", "a.csv.gz"])
def test_a_damaged_container_is_an_error(load, name):
    with refuses(name, FormatError):
        load(table(), name)


def test_the_audited_output_is_never_the_verdict():
    audit = {"protocol": "S4-O.C", "model": "a", "extras": {"judge": "j", "source_out": RECORDS[0]}}
    good, lost, unsigned = read_records(
        [audit | {"T": -1, "I": 0, "F": 0}, audit, audit | {"T": 2, "I": 0, "F": 0, "extras": {}}]
    )
    assert (good.get("auditor"), good.get("source"), good.value.t) == ("j", "a", -1)
    assert (lost.value, unsigned.get("auditor"), unsigned.get("source")) == (None, "", "a")
    (alone,) = read_records([{"evaluator": "m", "T": 1, "I": 0, "F": 0}])
    assert (alone.protocol, alone.model, alone.get("auditor")) == ("S1", "m", "")


def test_parallel_lists_and_nameless_attributes():
    triplet = {"T": 0, "I": 1, "F": 0}
    lists = {"what": ["a", "b"], "why": ["p", "q"], "severity": [0.5, 1]}
    uneven = lists | {"why": ["p"]}
    rows = read_records([triplet | lists, triplet | {"losses": lists}, triplet | uneven])
    assert [x.value for x in rows] == [evaluation(a=0.5, b=1)] * 2 + [None]
    (row,) = read_records([triplet | {"attributes": [triplet | {"why": "p"}]}])
    assert row.value.attributes == (p.Attribute("", "p", Triplet(0, 1, 0)),)


@pytest.mark.parametrize(
    ("flags", "outcome"),
    [
        ({"status": 200, "error": None}, "parsed"),
        ({"parse_ok": 1.0, "error": False}, "parsed"),
        ({"status": "ok", "parse_ok": False}, "failed"),
        ({"status": "ok", "error": {"code": 500}}, "failed"),
        ({"meta": {"status": "rate_limited"}}, "failed"),
        ({"status": "not ok"}, "failed"),
    ],
)
def test_every_status_must_be_a_success(flags, outcome):
    assert read_records([RECORDS[0] | flags])[0].outcome == outcome


def test_a_blank_protocol_is_not_filled_in(load):
    rows = load("protocol,T,I,F\nS2,1,0,0\n,1,0,0\n")
    assert [(x.protocol, x.outcome) for x in rows] == [
        ("S2", "parsed"),
        ("(unreadable)", "excluded"),
    ]


def test_reading_leaves_the_csv_module_as_it_was(load):
    limit = csv.field_size_limit()
    (row,) = load(f"statement,T,I,F\n{'x' * (limit + 1)},1,0,0\n")
    assert (len(row.statement), csv.field_size_limit()) == (limit + 1, limit)


def test_brackets_are_not_dropped_from_a_number(load):
    rows = load("protocol,T,I,F\nS4-O.C,(0.3),0,0\nS4-O.C,-0.3,0,0\n")
    assert [x.outcome for x in rows] == ["excluded", "parsed"]
