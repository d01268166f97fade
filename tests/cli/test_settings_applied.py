"""What becomes of the pins of one relbot.yaml when a command is run with another."""

import sys

import pytest
from click.testing import CliRunner

from bot.cli import main


@pytest.fixture
def run(kb, tmp_path, monkeypatch, caplog):
    """Runs a command in a folder, with the relbot.yaml there. Returns the pins, and what was said of them."""
    (tmp_path / "CHANGELOG.md").write_text("## 1.0.0\n- Added a timer.\n")
    (tmp_path / "requirements.txt").write_text("twig==1.0\n")
    for name in ("kiln", "lathe"):
        kb.ingest([tmp_path / "CHANGELOG.md"], name)

    def in_folder(name, settings, command="status"):
        (tmp_path / name).mkdir(exist_ok=True)
        monkeypatch.chdir(tmp_path / name)
        monkeypatch.setenv("RELBOT_CONFIG", "" if settings is None else "relbot.yaml")
        (tmp_path / name / "relbot.yaml").write_text(settings or "")
        caplog.clear()
        CliRunner().invoke(main, command, catch_exceptions=False)
        pins = {use.name: use.version for use in kb.dependencies().uses if not use.locked}
        return pins, [said.partition(", ")[2] for said in caplog.messages if said.startswith("Going by")]

    return in_folder


@pytest.mark.parametrize("other", [None, "", "apps: [{name: bakery, channels: all}]"])
@pytest.mark.parametrize(
    "command",
    ["status", "sync", "add ../CHANGELOG.md", "track ../requirements.txt", "projects", "remove lathe"],
)
def test_another_file_or_none_leaves_the_pins_alone(run, command, other):
    run("server", "pins: {kiln: 1.0.0}\napps: [{name: bakery, pins: {oven: 2.0}}]")
    assert run("elsewhere", other, command) == ({"kiln": "1.0.0", "oven": "2.0"}, [])


def test_each_file_takes_back_only_its_own_pins_and_says_so(run):
    run("server", "pins: {kiln: 1.0.0}")
    assert run("elsewhere", "pins: {lathe: 1.0.0}") == ({"kiln": "1.0.0", "lathe": "1.0.0"}, [])
    assert run("server", "") == ({"lathe": "1.0.0"}, ["our team is no longer on kiln 1.0.0."])


def test_another_version_in_another_file_is_pointed_out(run):
    run("server", "pins: {kiln: 1.0.0}")
    assert run("elsewhere", "pins: {Kiln: 0.9}") == (
        {"kiln": "0.9"},
        ["our team is no longer on kiln 1.0.0."],
    )


def test_a_file_that_was_moved_still_takes_its_pins_back(run, tmp_path):
    run("server", "pins: {kiln: 1.0.0, lathe: 1.0.0}")
    (tmp_path / "server").rename(tmp_path / "moved")
    assert run("moved", "pins: {kiln: 1.0.0}") == (
        {"kiln": "1.0.0"},
        ["our team is no longer on lathe 1.0.0."],
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_may_be_in_a_folder_whose_name_is_not_utf_8(run):
    assert run("caf\udce9", "pins: {kiln: 1.0.0}") == ({"kiln": "1.0.0"}, [])
    assert run("caf\udce9", "")[0] == {}


def test_the_terminal_is_told(relbot, home):
    home.mkdir()
    (home / "relbot.yaml").write_text("pins: {kiln: 1.0.0}")
    relbot("status")
    (home / "relbot.yaml").write_text("")
    assert "our team is no longer on kiln 1.0.0" in relbot("status").stderr
