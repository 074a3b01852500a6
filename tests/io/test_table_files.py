"""Tables as people bring them, and users' text in the tables that are written."""

import csv
import gzip
import io

import pytest
from program import random_proteins, write, write_fasta

SEQUENCES = dict(zip(["sp|P1|A_HUMAN", "sp|P2|B_HUMAN", "sp|P3|C_HUMAN"], random_proteins(3, 30), strict=True))
LABELS = {
    "comma and quotes": '"id","label"\r\n"P1","1"\r\n"P2","2"\r\n"P3","2"\r\n',
    "semicolon and decimal comma": "id;label\rP1;1,0\rP2;2,0\rP3;2\r",
    "spaces": "id  label\nP1  1\nP2  2\nP3  2",
    "case and order": "Label\tNote\tID\n1\ta b\tP1\n2\t\tP2\n2\tc\tP3\n",
    "title": "Table S1, final\n\nid,label\nP1,1\nP2,2\nP3,2\n",
    "sep line": "\ufeffsep=;\nid;label\nP1;1\nP2;2\nP3;2\n",
    "padding": "id , label ,\n,,\n P1 , 1 ,\n\nP2,2,\nP3,2,\n",
    "no header": "P1\t1\nP2\t2\nP3\t2\n",
    "full ids": "id\tlabel\n>sp|P1|A_HUMAN\t1\n>P2\t2\nC_HUMAN\t2\n",
    "trailing zero": "id,label\nP1,1.0\nP2,2\nP3,2.0\n",
    "other ids": "id,label\nP1,1\nP2,2\nP3,2\nP9,3\n",
}


@pytest.fixture
def train(seqkern):
    def run(labels, *options, status=0):
        arguments = (
            "train",
            write_fasta("in.fa", SEQUENCES),
            "--labels",
            write("labels", labels),
            *options,
            "-o",
            "-",
        )
        return seqkern.refusal(*arguments) if status else seqkern(*arguments)

    return run


def classes(seqkern, done):
    properties = seqkern.properties("info", write("model", done.stdout))
    return [value for name, value in properties.items() if name.startswith("class:")]


@pytest.mark.parametrize("form", LABELS)
def test_a_label_table_gives_the_clean_ones_model(train, form):
    done = train(LABELS[form])
    assert done.stdout == train("id\tlabel\nP1\t1\nP2\t2\nP3\t2\n").stdout
    assert ("ignored 1 row" in done.stderr) == (form == "other ids")


@pytest.mark.parametrize("third", ["", "P3,\n", "P3,NA\n"])
def test_a_sequence_with_no_label_is_left_out_with_a_note(seqkern, train, third):
    done = train("id,label\nP1,a\nP2,b\n" + third)
    assert "left out 1 record" in done.stderr
    assert classes(seqkern, done) == ["a", "b"]


def test_labels_are_text(seqkern, train):
    assert classes(seqkern, train("P1,1.1\nP2,1.10\n")) == ["1.1", "1.10"]
    assert "'Tox', 'tox'" in train("P1,tox\nP2,Tox\n").stderr
    assert (
        b"NA"
        in seqkern("predict", write("model", train("P1,HA\nP2,NA\n", "--missing", "").stdout), "in.fa").stdout
    )
    assert "left out 1 record" in train("P1,HA\nP2,NA\n", "--missing", "").stderr


@pytest.mark.parametrize(
    ("labels", "causes"),
    [
        ("id,label\nQ1,a\nQ2,b\n", ["'Q1'", "'sp|P1|A_HUMAN'"]),
        ("id,label\nP1,a\nP2,b\nP1,b\n", ["line 4", "line 2"]),
        ("id,label\nP1,a\nP2,a\n", ["only one class"]),
        ("id,label\nP1,0.13\nP2,2.5\nP3,-1.7\n", ["ridge", "svr"]),
        ('id,label\nP1,"a\nP2,b\n', ["line 2", "quote"]),
    ],
)
def test_a_label_table_is_refused_with_its_cause(train, labels, causes):
    message = train(labels, status=1)
    assert all(cause in message for cause in causes), message


def test_an_ambiguous_id_is_refused(seqkern):
    fasta = write_fasta("in.fa", {"sp|P1|A": "ACDEF", "tr|P1|B": "KLMNP"})
    assert "could be" in seqkern.refusal("train", fasta, "--labels", write("l.csv", "P1,a\n"), "-o", "model")


@pytest.mark.parametrize(
    "table",
    [
        "x;y;id\r\n1,5;-2;a\r\n3;4e0;b\r\n",
        'Measured in May\n\nID,"x","y",\n a ,1.50,-2,\n,,,\nb,+3,4.0,\n',
        "id x y\na 1.5 -2\nb 3 4\n",
        ",x,y\na,1.5,-2\nb,3,4\n",
    ],
)
def test_a_vector_table_gives_the_clean_ones_matrix(seqkern, table):
    assert (
        seqkern("gram", write("in", table), "-k", "linear").stdout == b"id\ta\tb\na\t6.25\t-3.5\nb\t-3.5\t25\n"
    )


@pytest.mark.parametrize("row", ["3,high", "3,NaN", "3,", "3", "3,4,5", "3,inf"])
def test_a_row_that_is_not_all_numbers_is_refused(seqkern, row):
    assert "in, line 3" in seqkern.refusal("gram", write("in", f"x,y\n1,2\n{row}\n5,6\n"), "-k", "linear")


def test_a_first_row_of_numbers_is_not_taken_for_a_header(seqkern):
    assert "add a header" in seqkern.refusal("gram", write("in", "1.5,2\n3,4\n"), "-k", "linear")


def test_ids_stay_text_in_a_spreadsheet_and_are_never_cut(seqkern, tmp_path):
    ids = ["=1+1", "@SUM(A1)", "-1", 'a,"b"', "x" * 5000]
    fasta = write_fasta("in.fa", dict.fromkeys(ids, "ACDEF"))
    seqkern("gram", fasta, "-o", "m.csv")
    assert next(csv.reader(io.StringIO((tmp_path / "m.csv").read_text()))) == [
        "id",
        "'=1+1",
        "'@SUM(A1)",
        *ids[2:],
    ]
    assert ids[-1].encode() in seqkern("gram", fasta, "--format", "phylip").stdout


def test_a_task_name_never_becomes_a_path(seqkern, tmp_path):
    tasks = "task,id,label,split\n../t,P1,a,train\n../t,P2,b,train\n../t,P3,b,test\n"
    seqkern(
        "evaluate", write_fasta("in.fa", SEQUENCES), "--tasks", write("tasks", tasks), "--no-cache", "-o", "out"
    )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.fa", "out", "tasks"]


@pytest.mark.parametrize(
    ("kernel", "cause"),
    [
        ("(" * 40 + "spectrum" + ")" * 40, "deep"),
        ("gapped(g=40,m=20)", "limit"),
        ("mismatch(k=60,m=9)", "limit"),
        ("la(beta=99)", "limit"),
    ],
)
def test_a_kernel_past_a_limit_is_refused_before_any_input_is_read(seqkern, kernel, cause):
    assert cause in seqkern.refusal("gram", "absent.fa", "-k", kernel, status=2)


def test_an_archive_that_outgrows_the_memory_budget_is_refused(seqkern):
    assert "--memory" in seqkern.refusal(
        "gram", write("in.gz", gzip.compress(b">a\nACD\n" * 2_000_000)), "--memory", "4M"
    )


def test_a_no_break_space_in_a_label_is_a_space(seqkern, train):
    assert classes(seqkern, train("P1,a b\nP2,a\u00a0b\nP3,c\n")) == ["a b", "c"]


def test_a_row_of_totals_gets_a_note(seqkern):
    assert (
        "line 4: the row 'Total'"
        in seqkern("gram", write("in", "id,x\na,1\nb,2\nTotal,3\n"), "-k", "linear").stderr
    )
