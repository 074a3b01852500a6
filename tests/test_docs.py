"""Runs the docs' examples. In a `console` block, `$` and `>` start commands, and the rest is their output."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from program import DATA, PROGRAM, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


@pytest.fixture
def project_folder(seqkern, monkeypatch):
    Path("data").symlink_to(DATA)
    monkeypatch.setenv("PATH", f"{Path(PROGRAM).parent}:{os.environ['PATH']}")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name
)
def test_commands_print_what_the_page_shows(project_folder, page):
    for block in blocks(page, "console"):
        lines = block.splitlines()
        script = "\n".join(line[2:] for line in lines if line.startswith(("$ ", "> ")))
        printed = subprocess.check_output(["bash", "-e", "-c", script], text=True)
        assert printed.splitlines() == [line for line in lines if not line.startswith(("$ ", "> "))], script


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_python_examples_run(project_folder, page):
    subprocess.run([sys.executable, "-c", "\n".join(blocks(page, "python"))], check=True)
