"""What the downloads page offers installs and works."""

import csv
import json
import re
import shutil
import subprocess
import sys

import pytest


@pytest.fixture(scope="module")
def downloads(new_project):
    project = new_project()
    project.write("rules/project.yaml", "package: our_rules\nversion: 2.1.0\n")
    assert project.build("--only", "site") == 0
    return project.root / "build/site/downloads"


def output_of(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def example(downloads, language):
    return re.search(
        f"```{language}\n(.*?)```", (downloads / "../../docs/downloads/index.md").resolve().read_text(), re.S
    )[1]


def test_the_page_links_to_every_file(shipped_site):
    folder = shipped_site / "downloads"
    anchors = re.findall(r"<a [^>]*\bdownload[ =>][^<]*", (folder / "index.html").read_text(encoding="utf-8"))
    linked = {re.search('href="([^"]+)"', anchor)[1] for anchor in anchors}
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    assert linked == files - {"index.html"}
    assert {path.rpartition(".")[2] for path in linked} == {"whl", "tgz", "json", "csv"}


def test_pip_installs_the_wheel_and_it_needs_nothing_else(downloads, tmp_path):
    wheel = downloads / "our_rules-2.1.0-py3-none-any.whl"
    output_of(sys.executable, "-m", "pip", "install", "--no-index", "--target", ".", wheel, cwd=tmp_path)
    code = example(downloads, "python") + "print(demo.fall(feet=7).damage)"
    assert output_of(sys.executable, "-S", "-c", code, cwd=tmp_path) == "21"
    assert (tmp_path / "our_rules/py.typed").exists()


@pytest.mark.skipif(not shutil.which("npm"), reason="install Node.js 20 or later, with npm")
def test_npm_installs_the_tarball(downloads, tmp_path):
    (tmp_path / "package.json").write_text("{}")
    [tarball] = downloads.glob("*.tgz")
    output_of(shutil.which("npm"), "install", "--offline", "--no-audit", "--cache", "cache", tarball, cwd=tmp_path)
    code = example(downloads, "js") + "console.log(String(demo.fall({ feet: 7 }).damage));"
    assert output_of("node", "--input-type=module", "-e", code, cwd=tmp_path) == "21"


def test_the_json_and_csv_hold_the_rules(downloads):
    assert json.loads((downloads / "json/demo.json").read_bytes())["title"] == "Demo"
    rows = csv.DictReader((downloads / "csv/demo/surfaces.csv").read_text().splitlines())
    assert [(row["name"], row["factor"]) for row in rows] == [("Stone", "3"), ("Water", "1")]
