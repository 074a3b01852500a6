"""The report, as a browser builds it."""

import subprocess
from html.parser import HTMLParser
from pathlib import Path

import pytest
from program import planted_motif, random_proteins, write_table

MARKUP = ['<img src=x onerror="document.title=1">', "</svg></table><script>document.title=1</script>&amp;"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text, self.attributes = [], "", set()
        browser = [
            "chromium",
            "--headless",
            "--no-sandbox",
            "--disable-gpu",
            "--disable-background-networking",
            "--user-data-dir=profile",
            "--dump-dom",
        ]
        self.feed(
            subprocess.run(
                [*browser, Path(path).resolve().as_uri()],
                capture_output=True,
                text=True,
                check=True,
                timeout=120,
            ).stdout
        )

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def test_markup_in_ids_and_labels_stays_text_and_nothing_is_fetched(seqkern):
    sequences, labels = planted_motif(40)
    table = write_table(
        "<b>.csv",
        id=[f"<i>{i}" for i in range(41)],
        seq=[*sequences, "A"],
        label=[MARKUP[y] for y in [*labels, 0]],
    )
    seqkern("evaluate", table, "-C", "1,10", "-o", "out")
    page = Page("out/report.html")
    assert all(text in page.text for text in [*MARKUP, "<i>40", "seqkern evaluate '<b>.csv'", "times chosen"])
    assert not {"img", "script", "i", "link", "iframe"} & set(page.tags)
    assert not {"src", "href", "onerror"} & page.attributes
    assert page.tags.count("svg") == 4


@pytest.mark.parametrize(
    ("count", "options", "shown"),
    [
        (2390, ["--learner", "knn"], "12 largest of 1195 classes"),
        (6000, ["--learner", "ridge"], "Predicted against true"),
    ],
)
def test_the_page_stays_small_for_many_classes_and_items(seqkern, count, options, shown):
    table = write_table("in.csv", seq=random_proteins(count, 20), label=[i % 1195 for i in range(count)])
    seqkern("evaluate", table, *options, "-o", "out")
    assert Path("out/report.html").stat().st_size < 1_500_000
    assert shown in Page("out/report.html").text
