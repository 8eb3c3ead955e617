"""A wheel and a git URL install outside the checkout, and then run the whole product."""

import re
import sys
import zipfile
from pathlib import Path

import pytest

from battles.engine.kernel.jit import cache_root
from battles.games import SYSTEMS
from tests.install.support import PINS, SCRIPTS, TOOLS, run, serving
from tests.install.tour import tour


def files_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def files_under(folder):
    return {path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"}


def with_pip(source, folder):
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    run(folder / "venv" / SCRIPTS / "pip", "install", source, cwd=folder)
    return [folder / "venv" / SCRIPTS / "sandtable"]


def with_pipx(source, folder):
    homes = {f"PIPX_{name}": folder / name.lower() for name in ("HOME", "BIN_DIR", "MAN_DIR")}
    run(TOOLS / "pipx", "install", source, cwd=folder, **homes)
    return [folder / "bin_dir" / "sandtable"]


def with_uvx(source, folder, *options):
    return [TOOLS / "uvx", "--python", sys.executable, *options, "--from", source, "sandtable"]


def with_uv(source, folder):
    run(TOOLS / "uv", "venv", "--python", sys.executable, "venv", cwd=folder)
    run(TOOLS / "uv", "pip", "install", "--python", "venv", "-c", PINS, source, cwd=folder)
    return [folder / "venv" / SCRIPTS / "sandtable"]


def test_the_wheel_holds_every_file_of_the_product_and_no_other(wheel, repository):
    places = {"battles": "", "sandbox": "", "static": "sandbox/", "templates": "sandbox/"}
    tracked = run("git", "ls-files", *places, cwd=repository).stdout.decode().splitlines()
    packed = {name for name in files_in(wheel) if ".dist-info/" not in name}
    assert packed == {places[name.partition("/")[0]] + name for name in tracked}


def test_a_wheel_runs_on_the_checkouts_compiled_rules_and_writes_nothing_beside_itself(
    wheel, tmp_path
):
    command = with_uv(wheel, tmp_path)
    installed = files_under(tmp_path / "venv")
    cache = tmp_path / "cache"
    cache.mkdir()
    cache_root().mkdir(parents=True, exist_ok=True)
    for entry in cache_root().iterdir():
        if not entry.name.startswith(SYSTEMS[0]):  # without its marker, a child process warms it
            (cache / entry.name).symlink_to(entry)
    with serving(command, tmp_path, SANDTABLE_CACHE=cache) as server:
        tour(server)
    assert list(cache.glob(f"{SYSTEMS[0]}-*.warm"))
    assert files_under(tmp_path / "venv") == installed
    assert re.fullmatch(
        r"Sandtable \d\S+\s+", run(*command, "--version", cwd=tmp_path).stdout.decode()
    )


@pytest.mark.matrix
def test_a_git_url_runs(git_url, tmp_path):
    with serving(with_uvx(git_url, tmp_path, "-c", PINS), tmp_path) as server:
        tour(server)


@pytest.mark.matrix
def test_a_wheel_built_directly_is_the_same(wheel, repository, tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, cwd=repository)
    assert files_in(next(tmp_path.glob("*.whl"))) == files_in(wheel)


@pytest.mark.matrix
@pytest.mark.parametrize("source", ["wheel", "git_url"])
@pytest.mark.parametrize("install", [with_pip, with_pipx, with_uvx])
def test_each_installer_on_the_newest_releases(install, source, request, tmp_path):
    with serving(install(request.getfixturevalue(source), tmp_path), tmp_path) as server:
        tour(server)


@pytest.mark.matrix
def test_a_first_start_with_nowhere_to_cache(wheel, tmp_path):
    command = with_uv(wheel, tmp_path)
    installed = files_under(tmp_path / "venv")
    with serving(command, tmp_path, SANDTABLE_CACHE=Path(wheel, "below-a-file")) as server:
        tour(server)
    assert server.output.count("compiled afresh at each start") == 1
    assert files_under(tmp_path / "venv") == installed
