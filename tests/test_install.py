"""Rulebinder itself, installed away from the checkout. Its dependencies are borrowed, so nothing is downloaded."""

import shutil
import site
import subprocess
import sys
import tomllib
import venv
from importlib.metadata import packages_distributions, requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

CHECKOUT = Path(__file__).resolve().parents[1]
SOURCES = [
    "generator",
    "schemas",
    "site",
    "pyproject.toml",
    "hatch_build.py",
    "mkdocs.yml",
    "README.md",
    "LICENSE",
    ".gitignore",
]
SETTINGS = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
HOOK_DEPENDENCIES = SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["dependencies"]
FALL = "from tabletop_rules import demo; print(demo.fall().damage)"


def run(*command, cwd, status=0):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout + result.stderr


@pytest.fixture
def source(project):
    """A checkout whose one game is the small one, which compiles quickly."""
    for name in SOURCES:
        copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy
        copy(CHECKOUT / name, project.root / name)
    return project


@pytest.fixture
def python(tmp_path):
    """Runs a new environment's Python, in an empty folder."""
    venv.create(tmp_path / "environment", symlinks=sys.platform != "win32")
    [packages] = (tmp_path / "environment").glob("[Ll]ib/**/site-packages")
    (packages / "zz-borrowed.pth").write_text("\n".join(site.getsitepackages()))
    executable = tmp_path / "environment" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    return lambda *words, **options: run(executable, *words, cwd=tmp_path, **options)


def install(python, *what, **options):
    offline = [
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
        "--ignore-installed",
        "--no-cache-dir",
        "--no-compile",
    ]
    return python("-m", "pip", "install", *offline, *what, **options)


def built(source, kind):
    run(sys.executable, "-m", "build", "--no-isolation", "--skip-dependency-check", kind, cwd=source.root)
    return next((source.root / "dist").iterdir())


def committed(source):
    if not shutil.which("git"):
        pytest.skip("install git")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        run("git", *words, cwd=source.root)
    return f"git+{source.root.as_uri()}"


@pytest.mark.parametrize("origin", ["--wheel", "--sdist", "git"])
def test_once_installed_it_builds_and_the_games_import(source, python, tmp_path, origin):
    install(python, committed(source) if origin == "git" else built(source, origin))
    assert not (source.root / "generator/tabletop_rules").exists()
    shutil.rmtree(source.root / "generator")
    assert python("-c", FALL) == "30\n"
    assert python("-c", "import rulebinder; print(rulebinder.__file__)").startswith(str(tmp_path))
    python("-m", "rulebinder", "build")
    assert (tmp_path / "build/site/demo/falling/index.html").exists()
    assert (tmp_path / "build/site/guide/index.html").exists()


def test_an_editable_install_survives_a_typo_and_follows_each_build(source, python):
    source.set_stone_factor("[")
    assert "falling.yaml" in install(python, source.root, status=1)
    install(python, "--editable", source.root)
    assert "falling.yaml" in python("-m", "rulebinder", "check", status=1)
    source.set_stone_factor(3)
    install(python, "--editable", source.root)
    assert python("-c", FALL) == "30\n"
    source.set_stone_factor(4)
    assert source.build("--only", "python") == 0
    assert python("-c", FALL) == "40\n"


def applies_here(requirement):
    return not requirement.marker or requirement.marker.evaluate({"extra": ""})


def test_the_build_hook_asks_only_for_what_the_package_does():
    """So the check that each dependency has wheels covers the hook too."""
    assert set(HOOK_DEPENDENCIES) <= set(SETTINGS["project"]["dependencies"])


def test_the_build_hook_asks_for_all_that_it_imports(project):
    wanted = [need for need in map(Requirement, HOOK_DEPENDENCIES) if applies_here(need)]
    for requirement in wanted:
        needs = map(Requirement, requires(requirement.name) or [])
        wanted += filter(applies_here, needs)
    allowed = {canonicalize_name(requirement.name) for requirement in wanted} | {"rulebinder"}
    owners = packages_distributions().items()
    barred = [module for module, names in owners if not allowed & set(map(canonicalize_name, names))]
    barred = [module for module in barred if module not in sys.stdlib_module_names]
    code = f"import sys; sys.modules |= dict.fromkeys({barred}); from rulebinder.cli.main import main; sys.exit(main())"
    assert "mkdocs" in barred
    run(sys.executable, "-c", code, "build", "--only", "python", cwd=project.root)
