"""What the downloads page offers installs and works."""

import csv
import html
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile
from urllib.parse import unquote

import pytest

from support.browser import hosting
from support.games import find_program

PLAIN_WHEEL = "our_rules-2.1.0-py3-none-any.whl"
PLAIN_TARBALL = "our-rules-2.1.0.tgz"


@pytest.fixture(scope="module")
def host():
    with hosting({}) as host:
        yield host


@pytest.fixture(scope="module")
def builds(new_project, host):
    """The downloads of one project before and after a value changes: a fall of 7 feet does 21 damage, then 28."""
    project = new_project()
    project.write("rules/project.yaml", f"package: our_rules\nversion: 2.1.0\nsite_url: {host.origin}/\n")
    assert project.build("--only", "site", out="before") == 0
    project.set_stone_factor(4)
    assert project.build("--only", "site", out="after") == 0
    return {"21": project.root / "before/site/downloads", "28": project.root / "after/site/downloads"}


@pytest.fixture
def downloads(builds):
    return builds["21"]


def output_of(*command, cwd, **variables):
    result = subprocess.run(
        command, cwd=cwd, env=os.environ | variables, capture_output=True, encoding="utf-8", check=False
    )
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def markdown_of(downloads):
    return (downloads.parents[1] / "docs/downloads/index.md").read_text(encoding="utf-8")


def example(downloads, language):
    return re.search(f"```{language}\n(.*?)```", markdown_of(downloads), re.S)[1]


def follow_advice(downloads, program, way, folder):
    """Gives the arguments of the page's command, having saved the file if the page says to."""
    commands = re.findall(rf"<code>{program} (install .*?)</code>", markdown_of(downloads))
    saved, straight = (shlex.split(html.unescape(command)) for command in commands)
    if way == "straight":
        return straight
    shutil.copy(downloads / saved[-1], folder)
    return saved


def test_the_page_links_to_every_file(shipped_site):
    folder = shipped_site / "downloads"
    anchors = re.findall(r"<a [^>]*\bdownload[ =>][^<]*", (folder / "index.html").read_text(encoding="utf-8"))
    linked = {unquote(re.search('href="([^"]+)"', anchor)[1]) for anchor in anchors}
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    assert linked == files - {"index.html"}
    assert {path.rpartition(".")[2] for path in linked} == {"whl", "tgz", "json", "csv"}


@pytest.mark.parametrize("way", ["saved", "straight"])
def test_pip_replaces_an_older_copy_and_it_needs_nothing_else(builds, host, tmp_path, way):
    venv.create(tmp_path / "environment", symlinks=sys.platform != "win32")
    python = tmp_path / "environment" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    pip = [sys.executable, "-m", "pip", "--python", python]
    for damage, downloads in builds.items():
        host.mounts["/"] = downloads.parent
        words = follow_advice(downloads, "pip", way, tmp_path)
        output_of(*pip, *words, "--no-index", "--no-cache-dir", "--no-compile", cwd=tmp_path, no_proxy="127.0.0.1")
        code = example(downloads, "python") + "print(demo.fall(feet=7).damage)"
        assert output_of(python, "-B", "-c", code, cwd=tmp_path) == damage


@pytest.mark.parametrize("way", ["saved", "straight"])
def test_npm_replaces_an_older_copy(builds, host, npm, tmp_path, way):
    for damage, downloads in builds.items():
        host.mounts["/"] = downloads.parent
        npm(*follow_advice(downloads, "npm", way, tmp_path))
        assert damage_in_node(downloads, tmp_path) == damage


def test_a_lock_file_still_installs_after_the_site_has_changed(builds, host, npm, tmp_path):
    npm(*follow_advice(builds["21"], "npm", "saved", tmp_path))
    host.mounts["/"] = builds["28"].parent
    for folder in ("cache", "node_modules"):
        shutil.rmtree(tmp_path / folder)
    npm("ci")
    assert damage_in_node(builds["21"], tmp_path) == "21"


@pytest.fixture
def npm(tmp_path):
    program = find_program("npm", "install Node.js 20 or newer, with npm")
    (tmp_path / "package.json").write_text("{}", encoding="utf-8")
    options = ["--no-audit", "--no-update-notifier", "--package-lock", "--noproxy=127.0.0.1", "--cache=cache"]
    return lambda *words: output_of(program, *words, *options, cwd=tmp_path)


def damage_in_node(downloads, folder):
    code = example(downloads, "js").strip() + "console.log(String(demo.fall({ feet: 7 }).damage));"
    return output_of("node", "--input-type=module", "-e", code, cwd=folder)


def test_the_plain_wheel_holds_the_same_package_under_the_plain_version(downloads):
    [hashed_path] = downloads.glob("our_rules-2.1.0+h*.whl")
    with zipfile.ZipFile(downloads / PLAIN_WHEEL) as plain, zipfile.ZipFile(hashed_path) as hashed:
        package = [name for name in hashed.namelist() if name.startswith("our_rules/")]
        assert "our_rules/py.typed" in package
        assert [name for name in package if plain.read(name) != hashed.read(name)] == []
        assert b"\nVersion: 2.1.0\n" in plain.read("our_rules-2.1.0.dist-info/METADATA")


def files_in(tarball):
    with tarfile.open(tarball) as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


def test_the_plain_tarball_holds_the_same_package_under_the_plain_version(downloads):
    [hashed_path] = downloads.glob("our-rules-2.1.0-h*.tgz")
    plain, hashed = files_in(downloads / PLAIN_TARBALL), files_in(hashed_path)
    plain_manifest, hashed_manifest = (json.loads(files.pop("package/package.json")) for files in (plain, hashed))
    assert plain == hashed
    assert re.fullmatch(r"2\.1\.0\+h[0-9a-f]{12}", hashed_manifest["version"])
    assert plain_manifest == hashed_manifest | {"version": "2.1.0"}


def test_the_json_and_csv_hold_the_rules(downloads):
    assert json.loads((downloads / "json/demo.json").read_bytes())["title"] == "Demo"
    rows = csv.DictReader((downloads / "csv/demo/surfaces.csv").read_text(encoding="utf-8").splitlines())
    assert [(row["name"], row["factor"]) for row in rows] == [("Stone", "3"), ("Water", "1")]
