"""Follows the tutorial, the page on reviewing and CONTRIBUTING.md. A bare repository here stands for GitHub."""

import re
import shutil
import subprocess
import textwrap
from urllib.request import ProxyHandler, build_opener

from support.games import GUIDE, ROOT, write_files
from support.git import commit, git
from support.manual import sessions
from support.workflows import REPOSITORY, SERVER, Job


def blocks(page):
    found = re.findall(r'^( *)```(\w+)(?: title="(.+?)")?\n(.*?)^\1```', page.read_text(encoding="utf-8"), re.S | re.M)
    return [(language, file, textwrap.dedent(body)) for _, language, file, body in found]


def patch(file, diff):
    text = file.read_text(encoding="utf-8")
    for old, new in re.findall(r"^-(.*)\n\+(.*)", diff, re.MULTILINE):
        assert old in text
        text = text.replace(old, new)
    file.write_text(text, encoding="utf-8")


def follow(page, folder, variables):
    steps = iter(sessions(page))
    for language, file, body in blocks(page):
        if language == "diff":
            patch(folder / file, body)
        elif file:
            write_files(folder, {file: body})
        for _ in re.findall(r"^\$ ", body * (language == "console"), re.MULTILINE):
            words, shown = next(steps)
            if words[0] == "cd":
                folder /= words[1]
            elif words == ["rulebinder", "serve"]:
                assert shown.fullmatch(re.sub(r":\d+", ":8000", serve(folder, variables)))
            else:
                done = subprocess.run(words, cwd=folder, env=variables, capture_output=True, encoding="utf-8")
                assert shown.fullmatch(done.stdout + done.stderr), done.stdout + done.stderr
                assert done.returncode == done.stderr.startswith("error[")
    assert next(steps, None) is None
    return folder


def serve(folder, variables):
    command = ["rulebinder", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, env=variables, stdout=subprocess.PIPE, text=True) as server:
        try:
            greeting = server.stdout.readline()
            assert server.stdout.readline().startswith("Built")
            with build_opener(ProxyHandler({})).open(re.search(r"http\S+", greeting)[0] + "sample/combat/") as page:
                assert b'data-calculator="attack"' in page.read()
        finally:
            server.terminate()
    return greeting


def test_the_tutorial_ends_in_a_published_site(runner, tmp_path):
    hosted = tmp_path / "hosted" / f"{REPOSITORY}.git"
    git(tmp_path, "init", "--bare", "--initial-branch=main", hosted)
    redirect = {"COUNT": "1", "KEY_0": f"url.{tmp_path}/hosted.insteadOf", "VALUE_0": SERVER}
    variables = (
        runner | {f"GIT_CONFIG_{name}": value for name, value in redirect.items()} | {"GIT_ALLOW_PROTOCOL": "file"}
    )
    project = follow(GUIDE / "tutorial.md", tmp_path, variables)
    run = Job(project, "pages.yml", "build").run(tmp_path / "run", runner, origin=hosted)
    assert run.failed == [], run.log
    page = (run.uploaded / "tides/sailing/index.html").read_text(encoding="utf-8")
    assert 'data-calculator="voyage"' in page
    assert "https://github.com/YOU/our-table/edit/main/rules/tides/sailing.yaml" in page
    assert "https://you.github.io/our-table/tides/" in (run.uploaded / "sitemap.xml").read_text()
    assert not (run.uploaded / "sample").exists()


def test_the_page_on_reviewing(new_project, runner, cli):
    cli("surface", new_project / "rules")
    commit(new_project)
    follow(GUIDE / "reviewing.md", new_project, runner)


def test_the_one_cell_fix_goes_as_described(tmp_path, cli):
    [(_, file, diff)] = blocks(ROOT / "CONTRIBUTING.md")
    game = file.rpartition("/")[0]
    for version in ("old", "new"):
        shutil.copytree(ROOT / game, tmp_path / version / game)
    patch(tmp_path / "new" / file, diff)
    assert "error[example-failed]" in cli("check", tmp_path / "new/rules")[2]
    out = cli("diff", tmp_path / "old", tmp_path / "new")[1]
    assert "40 → 45" in out
    assert "(ritual) answers differently" in out
