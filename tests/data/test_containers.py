"""Which parts of a document or workbook are records, and what an export repeats or replaces."""

import json

import openpyxl
import pandas
import pytest
from support import refuses

from plithogenic import Box, FormatError, Triplet
from plithogenic.data import read, write_csv

RECORDS = [
    {"statement": "a", "T": 0.2, "I": 0.1, "F": 0.1},
    {"statement": "b", "T": 0.6, "I": 0.5, "F": 0.3},
]
EXPECTED = [("m", "a", Triplet(0.2, 0.1, 0.1)), ("m", "b", Triplet(0.6, 0.5, 0.3))]
FRAME, MEANS = pandas.DataFrame(RECORDS), {"T": 0.4, "I": 0.3, "F": 0.2}
LAYOUTS = "columns", "index", "split", "table"


def content(rows):
    return [(x.model, x.statement, x.value) for x in rows]


@pytest.fixture
def load(tmp_path):
    def run(document, name="a.json", **options):
        text = document if isinstance(document, str) else json.dumps(document)
        (tmp_path / name).write_text(text)
        return read(tmp_path / name, **options)

    return run


@pytest.mark.parametrize(
    "fields",
    [
        {f"mean_{x}": MEANS[x] for x in MEANS} | {"out": RECORDS},
        MEANS | {"out": RECORDS},
        {"out": RECORDS, "summary": [MEANS], "gold": RECORDS},
        {"annotations": RECORDS},
        FRAME.to_dict("list"),
        {"statement": ["a", "b"], "tif": FRAME[list("TIF")].to_numpy().tolist()},
        {"out": FRAME.to_dict("list")},
        json.loads(FRAME.to_json(orient="split")),
        *({"out": json.loads(FRAME.to_json(orient=x))} for x in LAYOUTS),
    ],
)
def test_the_records_in_a_wrapper(load, fields):
    assert content(load({"model": "m"} | fields)) == EXPECTED


def test_several_lists_count_as_several_files(load):
    rows = load({"x": RECORDS, "y": RECORDS[:1]}, columns={"model": "index"})
    assert [(x.model, x.file[-3:]) for x in rows] == [("x", "[x]"), ("x", "[x]"), ("y", "[y]")]
    assert [x.protocol for x in load({"S1": RECORDS[:1], "S3": RECORDS[:1]})] == ["S1", "S3"]


def test_two_rows_are_no_box(load):
    lists = FRAME[list("TIF")].to_dict("list")
    with refuses("two rows or one row's intervals", FormatError):
        load({"model": "m"} | lists)
    assert [type(x.value) for x in load({"statement": "a"} | lists)] == [Box]
    assert len(load({"hypothesis": ["a", "b"]} | lists)) == 2
    assert len(load({"scores": [1, 0, 0]}, columns={"triplet": "scores"})) == 1


@pytest.mark.parametrize("layout", [*LAYOUTS, "csv"])
def test_an_index_is_named_and_can_be_used(load, layout):
    frame = FRAME.assign(model="m").set_index("statement").rename_axis(None)
    text = frame.to_csv() if layout == "csv" else frame.to_json(orient=layout)
    load(text, "a.txt", explain=(notes := []).append)
    assert "ignored index" in notes[0]
    assert content(load(text, "a.txt", columns={"statement": "index"})) == EXPECTED


def test_later_headers(load):
    cells = FRAME[list("TIF")].to_dict("records")
    frame = FRAME[["statement"]].assign(model="m", out=list(map(json.dumps, cells)))
    later = frame[1:].assign(rep=1)[["model", "rep", "out", "statement"]]
    text = frame[:1].to_csv(index=False) + later.to_csv(index=False)
    assert content(load(text, "a.csv")) == EXPECTED
    text = "model,statement,T,I,F\nm,a,.2,.1,.1\nmodel,statement,T,F,I,2\nm,b,.6,.3,.5,\n"
    assert content(load(text, "a.csv")) == EXPECTED


def test_merged_labels_hold_for_their_rows_and_degrees_do_not(tmp_path):
    FRAME.assign(model="m").set_index(["model", "statement"]).to_excel(path := tmp_path / "a.xlsx")
    assert content(read(path)) == EXPECTED
    book = openpyxl.load_workbook(path)
    book.active.merge_cells("C2:C3")
    book.save(path)
    assert [x.reason for x in read(path)] == ["", "T is missing"]


def test_side_sheets_are_named_and_left_out(tmp_path):
    frame = FRAME.assign(model="m")
    sheets = {
        "Summarization": frame,
        "old": frame,
        "Summary": frame,
        "Sheet3": pandas.DataFrame([MEANS]),
        "Sheet4": frame.rename(columns={x: f"{x}_mean" for x in "TIF"}),
        "Sheet5": frame.drop(columns="F"),
    }
    with pandas.ExcelWriter(path := tmp_path / "a.xlsx", engine="openpyxl") as writer:
        for name, sheet in sheets.items():
            sheet.to_excel(writer, sheet_name=name, index=False)
        writer.book["old"].sheet_state = "hidden"
    assert content(read(path, explain=(notes := []).append)) == EXPECTED
    assert [x.partition("the sheet ")[2].partition(",")[0] for x in notes[:5]] == list(sheets)[1:]


def workbook(path, **sheets):
    with pandas.ExcelWriter(path, engine="openpyxl") as writer:
        for name, sheet in sheets.items():
            sheet.to_excel(writer, sheet_name=name, index=False)
    return content(read(path))


def test_a_sheets_statements_say_whether_it_sums_up_another(tmp_path):
    frame, path = FRAME.assign(model="m"), tmp_path / "a.xlsx"
    means = pandas.DataFrame([MEANS])
    assert workbook(path, History=frame[:1], Statistics=frame[1:]) == EXPECTED
    assert workbook(path, data=frame, Pivot=frame, by_statement=FRAME) == EXPECTED
    assert workbook(path, per_item=frame, Summary=means, by_model=means) == EXPECTED
    assert workbook(path, per_run1=frame, per_run2=frame[:1]) == EXPECTED + EXPECTED[:1]


def test_a_sheet_that_is_all_the_others_counts_once(tmp_path):
    frame, path = FRAME.assign(model="m"), tmp_path / "a.xlsx"
    assert workbook(path, All=frame, x=frame[:1], y=frame[1:]) == EXPECTED
    assert workbook(path, All=frame, x=FRAME[:1], y=FRAME[1:]) == EXPECTED
    assert workbook(path, x=frame, y=frame, z=frame) == EXPECTED * 3
    assert len(workbook(path, All=frame, x=frame[:1], y=frame[1:], z=frame[:1].assign(T=1))) == 3
    one, other = (frame.rename(columns={x: f"{name}_{x}" for x in "TIF"}) for name in ("S1", "S2"))
    assert workbook(path, first=one, x=other[:1], y=other[1:]) == EXPECTED * 2


@pytest.mark.parametrize(
    ("extra", "reason"),
    [
        ("\nmodel,T,I,F\nm,.4,.3,.2", "as in a summary"),
        ("m Average,,.4,.3,.2", "summary row"),
        ("Median,,.4,.3,.2", "summary row"),
        ("# m,c,.9,.9,.9", "commented out"),
        ("#m,c,.9,.9,.9", "commented out"),
        ("m,c,T,I,F", "not a finite number"),
        ("m,c,truth,i,f", "not a finite number"),
    ],
)
def test_a_row_that_is_no_reply_is_excluded_with_its_reason(load, extra, reason):
    *rows, last = load(f"model,statement,T,I,F\nm,a,.2,.1,.1\nm,b,.6,.5,.3\n{extra}\n", "a.csv")
    assert (content(rows), last.outcome) == (EXPECTED, "excluded")
    assert reason in last.reason


def test_a_statement_may_look_like_a_subtotal_or_a_comment(load):
    rows = load("statement,T,I,F\n# of cats,1,0,0\nMost drivers are above average,0,0,1\n", "a.csv")
    assert [x.outcome for x in rows] == ["parsed"] * 2


def test_a_later_block_may_have_its_statements_in_a_chosen_column(load):
    text = "item,Frase,T,I,F\n1,a,1,0,0\nFrase,T,I,F\nb,1,0,0\nmodel,T,I,F\nm,1,0,0\n"
    rows = load(text, "a.csv", columns={"statement": "Frase"})
    assert [x.outcome for x in rows] == ["parsed", "parsed", "excluded"]
    assert load("item,T,I,F\n1,1,0,0\nFrase,T,I,F\nb,1,0,0\n", "a.csv")[1].outcome == "parsed"


def test_a_trailing_separator_is_no_column_of_row_names(load):
    rows = load("statement,model,T,I,F,sure\n1,m,.2,.1,.1,.9,\n2,m,.6,.5,.3,.8,\n", "a.csv")
    assert [x.value for x in rows] == [value for *_, value in EXPECTED]


def test_replications_that_mostly_agree_both_count(tmp_path):
    for name, t in ("x", 0), ("y", 1):
        (tmp_path / name).mkdir()
        (tmp_path / name / "a.csv").write_text(f"T,I,F\n1,0,0\n0,1,0\n{t},0,1\n")
        write_csv(read(tmp_path / name / "a.csv"), tmp_path / f"{name}.csv")
    assert len(read(tmp_path / "x.csv", tmp_path / "y.csv")) == 6


@pytest.mark.parametrize("note", ['""', "x"])
def test_r_writes_no_header_for_its_row_names(load, note):
    lines = "model statement T I F note", f"1 m a .2 .1 .1 {note}", f"2 m b .6 .5 .3 {note}"
    assert content(load("\n".join(lines).replace(" ", "\t"), "a.tsv")) == EXPECTED


def test_an_export_of_an_export_or_of_failures_counts_once(load, tmp_path):
    rows, first, second = load([*RECORDS, {"statement": "c"}]), *map(tmp_path.joinpath, "xy")
    write_csv(rows, first)
    for again in read(first), rows[2:]:
        write_csv(again, second)
        assert len(read(first, second)) == len(read(tmp_path / "a.json", second)) == 3


@pytest.mark.parametrize(
    ("header", "one", "other"),
    [
        ("protocol,T,I,F", "S1,1,0,0", "S3,1,0,0"),
        ("condition,T,I,F", "x,1,0,0", "y,1,0,0"),
        ("yes_mass,no_mass", "0.9,0.1", "0.1,0.9"),
    ],
)
def test_an_export_repeats_only_what_is_the_same(load, tmp_path, header, one, other):
    for name, row in ("a", one), ("b", other):
        write_csv(load(f"{header}\n{row}\n", f"{name}.csv"), tmp_path / f"e{name}.csv")
    for names, count in ("ea eb", 2), ("ea b", 2), ("ea a", 1), ("a b ea eb", 2):
        assert len(read(*(tmp_path / f"{x}.csv" for x in names.split()))) == count


@pytest.mark.parametrize("column", ["notes", "meaning"])
def test_an_export_with_added_columns_is_kept(load, tmp_path, column):
    write_csv(rows := load(RECORDS), path := tmp_path / "e.csv")
    path.write_bytes(edited := path.read_bytes().replace(b"\r\n", f',"{column}"\r\n'.encode()))
    with refuses("was added to"):
        write_csv(rows, path)
    assert path.read_bytes() == edited


@pytest.mark.parametrize("name", ["e.xlsx", "e.csv.gz", "e.JSON", "e.tsv"])
def test_an_export_is_never_named_as_another_format(load, tmp_path, name):
    with refuses("plain CSV"):
        write_csv(load(RECORDS), tmp_path / name)
    assert not (tmp_path / name).exists()
