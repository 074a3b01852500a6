import re

from program import ROOT


def test_the_architecture_page_matches_the_includes_and_they_run_one_way():
    rows = re.findall(
        r"^\| `(\w+)` \|[^|]+\|([^|]*)\|$", (ROOT / "docs" / "architecture.md").read_text(), re.MULTILINE
    )
    assert {name for name, _ in rows} == {folder.name for folder in (ROOT / "src").iterdir()}
    above = set()
    for name, listed in rows:
        text = "".join(path.read_text() for path in (ROOT / "src" / name).iterdir())
        included = set(re.findall(r'#include "(\w+)/', text)) - {name, "seqkern"}
        assert included == set(re.findall(r"\w+", listed)), name
        assert included <= above, name
        above.add(name)
