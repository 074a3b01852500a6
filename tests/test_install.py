"""The installed program, library and Debian package, away from the checkout."""

import re
import subprocess
from pathlib import Path

from program import DATA, EXAMPLE, ROOT, read_table, write
from test_docs import blocks


def run(*command):
    return subprocess.check_output(list(map(str, command)), text=True)


def test_the_cpp_pages_project_builds_against_an_installed_copy(seqkern, tmp_path):
    run("cmake", "--install", ROOT / "build", "--prefix", tmp_path / "prefix")
    page = ROOT / "docs" / "cpp.md"
    write("CMakeLists.txt", blocks(page, "cmake")[0])
    write("main.cpp", blocks(page, "cpp")[0])
    Path("data").symlink_to(DATA)
    run("cmake", "-G", "Ninja", "-S", ".", "-B", "build", f"-DCMAKE_PREFIX_PATH={tmp_path / 'prefix'}")
    run("cmake", "--build", "build")
    assert "ThrRS" in run("build/classify")
    Path("data").unlink()
    failed = subprocess.run(["build/classify"], capture_output=True, text=True, check=False)
    assert (failed.returncode, "cannot open" in failed.stderr) == (1, True)


def test_the_debian_package_declares_its_dependencies_and_runs(seqkern, tmp_path):
    run("cpack", "--config", ROOT / "build" / "CPackConfig.cmake", "-B", tmp_path)
    (package,) = Path().glob("seqkern_*.deb")
    assert {"libtbb12", "libopenblas0"} <= set(
        re.findall(r"[\w.+-]+", run("dpkg-deb", "--field", package, "Depends"))
    )
    run("dpkg-deb", "--extract", package, "root")
    run("root/usr/bin/seqkern", "evaluate", *EXAMPLE, "-o", "out")
    assert read_table("out/metrics.tsv").accuracy.iloc[-1] > 0.95


def test_a_missing_dependency_is_named(tmp_path):
    hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("hwy", "TBB")]
    done = subprocess.run(
        ["cmake", "-S", ROOT, "-B", tmp_path, *hidden], capture_output=True, text=True, check=False
    )
    assert done.returncode != 0
    assert "hwy (Debian: libhwy-dev)" in done.stderr
    assert "TBB (Debian: libtbb-dev)" in done.stderr
