"""`relbot mcp`, through the SDK's own client: over stdio once, and otherwise in this process."""

import asyncio
import datetime as dt
import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.asking import Answerer
from bot.cli import main
from bot.config.environment import Settings
from bot.visibility import Reader
from knowledge import Entry, Kind, ReleaseNotes
from knowledge.types import Document
from tests.fakes.language_model import LocalModel

mcp = pytest.importorskip("mcp")

from bot.mcp import results  # noqa: E402
from bot.mcp.tools import make_server  # noqa: E402

NOTES = {
    "1.0.0": ["added: Added a timer.", "added: Added `soak_minutes`."],
    "1.1.0": ["fixed: Fixed the door rattle.", "deprecated: Deprecated `soak_minutes`. Use `hold`."],
    "1.2.0": ["removed: Removed `soak_minutes`.", "fixed: Fixed the door seal at 900 °C."],
}


def store(kb, notes, project="kiln"):
    releases = tuple(
        ReleaseNotes(
            version,
            tuple(Entry(Kind(each.partition(": ")[0]), each.partition(": ")[2]) for each in entries),
            dt.date(2020, 1, day),
            url=f"https://example.test/{project}/{version}",
        )
        for day, (version, entries) in enumerate(notes.items(), 1)
    )
    kb.store(project, [Document("CHANGES.md", releases)], history=True)
    kb.own.projects.set_public(project, public=True)


@pytest.fixture
def call(kb):
    """A tool's result, which the client checks against the tool's schema. For an error, its text."""
    store(kb, NOTES)
    server = make_server(Answerer(kb, Settings.load()), Reader.MCP)

    async def run(tool, arguments):
        async with mcp.Client(server) as client:
            result = await client.call_tool(tool, arguments)
        if result.is_error:
            return result.content[0].text
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    return lambda tool, **arguments: asyncio.run(run(tool, arguments))


def texts(result):
    return [entry["text"] for entry in result["entries"]]


def test_over_stdio_it_answers_as_the_command_does_and_sees_new_notes(kb, monkeypatch):
    store(kb, NOTES)
    questions = ["when was the door rattle fixed?", "what's new in kiln 1.2.0?", "the door clatters, sorted?"]

    async def session():
        command = mcp.StdioServerParameters(command="relbot", args=["mcp"], env=dict(os.environ))
        async with mcp.Client(command) as client:
            tools = (await client.list_tools()).tools
            answers = await asyncio.gather(*(client.call_tool("ask", {"question": q}) for q in questions))
            printed = [json.loads(CliRunner().invoke(main, ["ask", "--json", q]).stdout) for q in questions]
            store(kb, NOTES, "oven")
            return tools, answers, printed, await client.call_tool("projects", {})

    with LocalModel() as model:
        model.picks("rattle")
        monkeypatch.setenv("RELBOT_LLM_URL", f"{model.url}/v1")
        tools, answers, printed, projects = asyncio.run(session())
    assert len(tools) == 7
    assert all(tool.annotations.read_only_hint and tool.output_schema and tool.description for tool in tools)
    assert [answer.structured_content for answer in answers] == printed
    assert printed[0]["headline"] == printed[2]["headline"] == "Fixed in kiln 1.1.0"
    assert [each["name"] for each in projects.structured_content["projects"]] == ["kiln", "oven"]


def test_only_the_protocol_reaches_standard_output(kb, monkeypatch):
    store(kb, NOTES)
    monkeypatch.setenv("RELBOT_LLM_URL", "http://127.0.0.1:1/v1")  # so that there is something to log
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}}
    asked = {"name": "ask", "arguments": {"question": "door rattle seal"}}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(["relbot", "mcp"], text=True, **pipes) as server:

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            return json.loads(server.stdout.readline()) if "id" in message else None

        assert send(id=1, method="initialize", params=hello)["result"]["serverInfo"]["name"] == "relbot"
        send(method="notifications/initialized")
        reply = send(id=2, method="tools/call", params=asked)
        rest, log = server.communicate(timeout=60)
    assert reply["result"]["structuredContent"]["verdict"] == "maybe"
    assert (rest, server.returncode) == ("", 0)
    assert "Answering without the language model" in log


def test_without_the_sdk_it_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    done = CliRunner().invoke(main, ["mcp"])
    assert (done.exit_code, done.stdout) == (1, "")
    assert "`mcp` extra" in done.stderr


def test_search_lists_candidates_with_their_links(call, kb):
    store(kb, {"3.0": ["fixed: Fixed the door hinge."]}, "oven")
    found = call("search", query="door rattle")
    assert texts(found)[0] == "Fixed the door rattle."
    assert found["entries"][0]["url"] == "https://example.test/kiln/1.1.0"
    assert (found["total"], found["next_offset"]) == (3, None)
    assert texts(call("search", query="door rattle", project="Oven")) == ["Fixed the door hinge."]
    assert call("search", query="zeppelin") == {"entries": [], "total": 0, "next_offset": None}


def test_changes_leave_out_the_first_version_and_include_the_last(call):
    found = call("changes", project="kiln", from_version="v1.0.0", to_version="1.1.0")
    assert {entry["version"] for entry in found["entries"]} == {"1.1.0"}
    assert len(call("changes", project="kiln", from_version="1.0")["entries"]) == 4
    breaking = call("changes", project="kiln", from_version="1.0.0", kinds=["breaking"])
    assert texts(breaking) == ["Removed `soak_minutes`."]


@pytest.mark.parametrize("versions", [("1.2.0", "9.0"), ("0.1", "1.0.0"), ("main", "dev")])
def test_versions_without_notes_get_no_all_clear(call, versions):
    since, until = versions
    found = call("changes", project="kiln", from_version=since, to_version=until, kinds=["breaking"])
    assert isinstance(found, str) or (found["verdict"] != "answer" and not found["entries"])


def test_the_plan_names_the_code_to_look_for(call):
    plan = call("upgrade_plan", project="kiln", from_version="1.0.0")
    assert (plan["from_version"], plan["to_version"], plan["releases"]) == ("1.0.0", "1.2.0", 2)
    (item,) = plan["items"]
    assert (item["group"], item["names"]) == ("removed", ["soak_minutes"])
    assert item["entry"]["url"] == "https://example.test/kiln/1.2.0"


def test_status_and_the_plan_use_the_teams_pins(call, home):
    assert "No app is tracked" in call("dependency_status")["remarks"][0]
    (home / "relbot.yaml").write_text("apps:\n  - name: bakery\n    pins: {kiln: 1.1.0}\n")
    printed = json.loads(CliRunner().invoke(main, ["status", "--json"]).stdout)
    status = call("dependency_status", app="bakery")
    assert status == printed | {"total": 1, "next_offset": None, "remarks": []}
    assert (status["dependencies"][0]["behind"], status["dependencies"][0]["advisories"]) == (1, None)
    plan = call("upgrade_plan", project="kiln")
    assert (plan["from_version"], plan["apps"], plan["blockers"], plan["guide"]) == (
        "1.1.0",
        ["bakery"],
        [],
        None,
    )


def test_projects_come_with_their_latest_release(call):
    (kiln,) = call("projects")["projects"]
    assert (kiln["releases"], kiln["latest"]["version"], kiln["is_example"]) == (3, "1.2.0", False)
    assert call("projects", offset=5) == {"projects": [], "total": 1, "next_offset": None}


def test_pages_are_bounded_and_together_hold_every_entry_once(call, kb):
    entries = [f"fixed: Fixed shelf {number}. {'It sagged. ' * 500}" for number in range(25)]
    store(kb, {"1.0": ["added: Added shelves."], "2.0": entries}, "rack")
    seen, offset = [], 0
    while offset is not None:
        page = call("ask", question="what's new in rack 2.0?", offset=offset)
        assert page["total"] == 25
        assert len(json.dumps(page)) < results.LONGEST_PAGE * 1.1
        assert all(entry["is_cut"] for entry in page["entries"])
        seen += [text.partition(".")[0] for text in texts(page)]
        offset = page["next_offset"]
    assert sorted(seen) == sorted(f"Fixed shelf {number}" for number in range(25))
    assert call("changes", project="rack", from_version="1.0", limit=2)["next_offset"] == 2


@pytest.mark.parametrize(
    ("tool", "arguments", "complaint"),
    [
        ("changes", {"project": "kilm", "from_version": "1.0"}, "Nearest: kiln"),
        ("search", {"query": "door", "project": "zeppelin"}, "no project called"),
        ("upgrade_plan", {"project": "kiln"}, "Say which version"),
        ("upgrade_plan", {"project": "kiln", "from_version": "1.2", "to_version": "1.0"}, "is older than"),
        ("dependency_status", {"app": "nowhere"}, "nowhere"),
        ("ask", {"question": "x" * 2001}, "at most 2000"),
        ("ask", {"question": "latest kiln", "limit": 201}, "limit"),
        ("projects", {"offset": -1}, "offset"),
        ("changes", {"project": "kiln", "from_version": "1.0", "kinds": ["scary"]}, "breaking"),
    ],
)
def test_a_mistake_is_named(call, tool, arguments, complaint):
    assert complaint in call(tool, **arguments)
