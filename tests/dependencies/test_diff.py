"""Reviewing bumps: in the terminal, in Slack and over MCP."""

import asyncio
import json
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from bot import markdown
from bot.cli import main
from bot.cli.progress import showing_progress
from bot.visibility import Reader
from knowledge import Entry, Kind, ReleaseNotes, condensed
from knowledge.dependencies.moves import moves_between
from knowledge.dependencies.types import Ecosystem, LockedPackage, Package
from knowledge.questions.bumps import read_bumps
from knowledge.types import Document
from tests.fakes.slack_fixtures import bot, slack  # noqa: F401

OLD = "twig-core==3.0.0\noven==2.0.0\nloom==1.0.0\nreed==1.0.0\n"
NEW = "twig-core==3.2.0\noven==2.0.1\nbolt==0.1.0\nreed==1.0.1\n"
PASTE = "safe to merge?\n```\n-twig-core==3.0.0\n+twig-core==3.2.0\n-oven==2.0.0\n+oven==2.0.1\n```"
OWN = "--index-url https://own.example.test/simple\n"


@pytest.fixture
def world(forge, index, osv, twig, latch):
    reed = forge.repo("acme/reed")
    reed.publish("v1.0.0", "### Removed\n- Removed `reed.hum`.", date="2025-01-01")
    reed.publish("v1.0.1", "### Fixed\n- Fixed a squeak.", date="2025-02-01")
    for pin in (OLD + NEW).split():
        name, version = pin.split("==")
        if name != "twig-core":
            index.publish(name, version, links={"Source": reed.url} if name == "reed" else None)
    osv.advise("GHSA-oven-oven-oven", "oven", introduced="2.0.1", fixed="2.0.2", aliases=["CVE-2025-2222"])
    return reed


@pytest.fixture
def run(world, environment, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, status=0, **settings):
        result = CliRunner().invoke(main, arguments, env=environment | settings, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.stderr if status else result.stdout

    return invoke


@pytest.fixture
def diff(run):
    def compare(old=OLD, new=NEW, *options, **settings):
        for side, text in (("old", old), ("new", new)):
            Path(side).mkdir(exist_ok=True)
            Path(side, "requirements.txt").write_text(text)
        return run("diff", "old", "new", *options, **settings)

    return compare


@pytest.fixture
def team(world, forge, environment, bot, monkeypatch):  # noqa: F811
    """A bot that tracks acme/bakery, whose pull request 7 is from OLD to NEW."""
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    bot.restart()

    def start(kind="github"):
        bakery = forge.repo("acme/bakery", kind=kind)
        bakery.files["requirements.txt"] = OLD + "merged-since==1.0\n"
        bakery.tag("start", files={"requirements.txt": OLD})
        bakery.tag("end", files={"requirements.txt": NEW})
        bakery.pulls[7] = "start", "end"
        bot.services.tracker.track(bakery.url)
        return bakery

    return start


def by_name(printed):
    return {each["name"]: each for each in json.loads(printed)["changes"]}


def heard(*servers):
    return str([vars(each) for server in servers for each in server.requests])


def test_the_riskiest_come_first_and_nothing_is_left_behind(diff, kb):
    changes = by_name(diff(OLD, NEW, "--json"))
    assert [
        (name, each["from"], each["to"], each["breaking"], each["quiet"]) for name, each in changes.items()
    ] == [
        ("oven", "2.0.0", "2.0.1", None, False),
        ("twig-core", "3.0.0", "3.2.0", 1, False),
        ("bolt", None, "0.1.0", None, True),
        ("loom", "1.0.0", None, None, True),
        ("reed", "1.0.0", "1.0.1", 0, True),
    ]
    assert [each["id"] for each in changes["oven"]["advisories_introduced"]] == ["GHSA-oven-oven-oven"]
    assert [each["id"] for each in changes["twig-core"]["advisories_fixed"]] == ["GHSA-aaaa-bbbb-cccc"]
    assert all(each.restated for each in kb.projects())
    assert (kb.dependencies().apps(), kb.last_change(), kb.dependencies().last_alert()) == ([], 0, 0)


def test_the_comment_puts_our_own_uses_first_and_names_what_blocks(diff, twig):
    twig.files["CHANGELOG.md"] = twig.files["CHANGELOG.md"].replace(
        "### Sec", "- Removed `twig.soak`.\n### Sec"
    )
    Path("new").mkdir()
    Path("new/.python-version").write_text("3.9.18\n")
    Path("new/bake.py").write_text("import twig\ntwig.soak()\n")
    printed = diff(OLD, NEW, "--code", "new")
    assert printed.startswith("## 5 packages moved: 2 to look at\n")
    assert "eeds Python 3.11 or later, and we are on 3.9.18" in printed
    assert printed.index("Removed `twig.soak`. **At** `bake.py:2`") < printed.index("The whistle is louder")
    assert "- Quiet: reed 1.0.0 → 1.0.1\n" in printed


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        ("OSV_API_URL", "advisories could not be checked"),
        ("yank", "yanked"),
        ("malware", "malware"),
        ("no notes", "no notes"),
        ("rate limit", "rate limit"),
        ("unlisted", "does not list"),
        ("downgrade", "downgrade"),
    ],
)
def test_only_a_sure_all_clear_is_quiet(diff, world, forge, index, osv, spoil, said):
    pins = ["reed==1.0.0", "reed==1.0.1"]
    {
        "yank": lambda: index.yank("reed", "1.0.1"),
        "malware": lambda: osv.condemn("MAL-2025-1", "reed", ["1.0.1"]),
        "no notes": lambda: world.edit("v1.0.1", body=""),
        "rate limit": lambda: forge.limits.update({False: 0}),
        "unlisted": lambda: index.packages["reed"].pop("1.0.1"),
        "downgrade": pins.reverse,
    }.get(spoil, str)()
    printed = diff(*pins, **({spoil: "off"} if spoil.isupper() else {}))
    assert said in printed.lower() and "Quiet" not in printed and "nothing is known" not in printed


@pytest.mark.parametrize("door", ["diff", "Bump reed from 1.0.0 to 1.0.1", "-reed==1.0.0\n+reed==1.0.1"])
def test_what_another_dependency_requires_blocks_a_bump(diff, run, index, door):
    index.publish("glaze", "1.0", metadata="Name: glaze\nVersion: 1.0\nRequires-Dist: reed<1.0.1\n")
    said = diff("reed==1.0.0\nglaze==1.0", "reed==1.0.1\nglaze==1.0")
    if door != "diff":
        run("track", "old")
        said = run("ask", "--", door)
    assert "locked by glaze 1.0, which needs reed" in said and "Quiet" not in said


def test_unread_requirements_are_said_and_a_package_that_stays_may_be_private(diff, index, forge, osv):
    own = "\npayroll @ git+https://own.example.test/payroll"
    said = diff(f"reed==1.0.0\nghost==1.0{own}", f"reed==1.0.1\nghost==1.0{own}")
    assert "could not read all the requirements of ghost 1.0" in said
    assert "payroll" not in heard(forge, index, osv)


def test_a_bar_shows_the_progress_only_on_a_terminal(monkeypatch, capsys):
    for is_terminal in ("0", "1"):
        monkeypatch.setenv("TTY_COMPATIBLE", is_terminal)
        monkeypatch.setenv("TERM", "xterm")
        with showing_progress() as progress:
            progress("[kiln] (3 of 4)")
        printed = capsys.readouterr()
        assert (printed.out, "[kiln]" in printed.err, "━" in printed.err) == ("", True, is_terminal == "1")


@pytest.mark.parametrize(
    "named",
    ["Rust crate kiln", "dependency kiln", "module kiln", "kiln monorepo", "kiln Docker tag", "plugin kiln"],
)
def test_renovates_titles(named):
    for text in (f"Update {named} to v2.1", f"fix(deps): update {named.lower()} to v2.1 [SECURITY]"):
        assert [(each.name, each.until) for each in read_bumps(text).named] == [("kiln", "v2.1")]


def test_unchecked_advisories_are_null_and_ranges_are_named(diff):
    result = json.loads(diff("reed==1.0.0\nloom==1.0.0", "reed==1.0.1\nloom>=1", "--json", OSV_API_URL="off"))
    (reed,) = result["changes"]
    assert (reed["advisories_fixed"], reed["advisories_introduced"], result["verdict"]) == (
        None,
        None,
        "maybe",
    )
    assert "I cannot tell what moved in loom" in result["not_checked"][-1]


def test_held_notes_are_brought_up_to_date_and_agree_with_the_question(diff, run, world, index):
    run("add", "acme/reed")
    world.publish(
        "v1.1.0", "### Removed\n- Removed `reed.buzz`.\n### Breaking\n- It is damp.", date="2025-03-01"
    )
    index.publish("reed", "1.1.0", links={"Source": world.url})
    found = by_name(diff("reed==1.0.0", "reed==1.1.0", "--json"))["reed"]
    assert "1.1.0" not in run("ask", "latest reed?")
    run("sync")
    asked = json.loads(run("ask", "--json", "what breaks in reed from 1.0.0 to 1.1.0?"))["entries"]
    assert found["breaking"] == 2 and {each["text"] for each in found["entries"]} == {
        each["text"] for each in asked
    }


@pytest.mark.parametrize("told_by", ["new", "old", "a tracked app"])
def test_no_service_hears_of_the_companys_own_package(diff, track, forge, index, osv, told_by):
    if told_by == "a tracked app":
        track(f"{OWN}payroll-core==0.9")
    printed = diff(
        *(OWN * (told_by == side) + f"payroll-core=={at}" for side, at in (("old", 1), ("new", 2)))
    )
    assert "company's own" in printed and "payroll" not in heard(forge, index, osv)


def test_the_working_tree_against_a_commit(run):
    Path("api").mkdir()
    Path("api/requirements.txt").write_text(OLD)
    for command in ("init -q", "add api", "-c user.name=Dev -c user.email=dev@example.test commit -qm Pin"):
        subprocess.run(["git", *command.split()], check=True)
    assert run("diff", "--git", "HEAD") == "## I found no package that moved\n"
    Path("api/requirements.txt").write_text(OLD.replace("reed==1.0.0", "reed==1.0.1"))
    for path in ((), ("api",), ("api/requirements.txt",)):
        assert list(by_name(run("diff", "--json", "--git", "HEAD", *path))) == ["reed"]
    assert "Cannot find the commit '--all'" in run("diff", "--git=--all", status=1)


@pytest.mark.parametrize(("new", "said"), [("", "lists no packages"), ("<<<<<<< ours\n", "merge conflict")])
def test_a_damaged_file_is_not_a_removal(diff, new, said):
    assert said in diff(OLD, new, status=1)


def test_the_comment_fits_however_much_moved(diff, kb):
    entries = tuple(Entry(Kind.BREAKING, f"Valve {n} {'now leaks 💧 ' * 20}.") for n in range(10))
    for n in range(30):
        kb.store(
            f"part{n}", [Document("log", (ReleaseNotes("2.0", entries), ReleaseNotes("1.0")))], history=True
        )
    printed = diff(*(OWN + "".join(f"part{n}=={at}\n" for n in range(3000)) for at in ("1.0", "2.0")))
    assert 20_000 < len(printed) <= 65_536
    assert printed.count("**10 breaking changes**") == 30 and "2,970 with no all-clear" in printed


@pytest.mark.parametrize(
    "words",
    [
        "`@ann",
        "_@ann",
        "<b>@ann</b> | [a](b) ![c](d)",
        "a\n\n# b\n---",
        "acme/ann#1",
        "https://ann.test/`<b>`",
        "\\`<b>`",
    ],
)
def test_other_peoples_words_stay_text(words):
    _, inline, _ = MarkdownIt().parse(f"So: {markdown.line(words)}")
    assert {each.type for each in inline.children} <= {"text", "code_inline"}
    assert not [each for each in inline.children if each.type == "text" and "ann" in each.content]


@pytest.mark.parametrize(
    ("old", "new", "moves"),
    [
        ("a@1.0.0 a@2.0.0", "a@1.1.0 a@2.1.0", {("1.0.0", "1.1.0"), ("2.0.0", "2.1.0")}),
        ("*a@1.0.0", "a@1.0.0 *a@2.0.0", {("1.0.0", "2.0.0")}),
        ("*a@1.0.0 a@2.0.0", "*a@2.0.0", {("1.0.0", "2.0.0")}),
        ("*a@1.0.0", "*a@1.0.0 *a@2.0.0", {("1.0.0", "2.0.0")}),
        ("*a@2.0.0", "*a@2.0.0 a@1.0.0", {(None, "1.0.0")}),
        ("a@1.0.0", "a@1.0.0 a@1.2.0", {("1.0.0", "1.2.0")}),
        ("a@1.0.0", "a@1.0.0 a@2.0.0", {(None, "2.0.0")}),
        ("a@1.0.0", "*a@1.0.0", set()),
        ("a.test/b/c@1.0.0", "a.test/b/c/v2@2.0.0", {("1.0.0", "2.0.0")}),
    ],
)
def test_copies_of_one_package_are_paired(old, new, moves):
    def lock(pins):
        named = (pin.split("@") for pin in pins.split())
        return [
            LockedPackage(Package(Ecosystem.NPM, name.lstrip("*")), at, name[0] == "*") for name, at in named
        ]

    assert {(each.since, each.until) for each in moves_between(lock(old), lock(new))} == moves


@pytest.mark.parametrize(
    "text",
    [
        "Bump kiln from 1.0.0 to 2.0.0",
        'dependabot: "build(deps-dev): bump kiln from 1.0.0 to 2.0.0 in /web (#12)" - ok to merge?',
        "Bump kiln from 1.0.0 to 2.0.0 (from PR #12)",
        "safe? -kiln==1.0.0 +kiln==2.0.0",
        "--- a/r.txt\r\n+++ b/r.txt\r\n@@ -1 +1 @@\r\n-kiln[x]==1.0.0 \\\r\n-  --hash=0\r\n+kiln==2.0.0",
        ' [[package]]\n name = "kiln"\n-version = "1.0.0"\n+version = "2.0.0"\n-clay = ">=1"\n+clay = ">=2"',
        '     "node_modules/a/node_modules/kiln": {\n-      "version": "1.0.0",\n+      "version": "2.0.0",',
        '-kiln@^1:\n+kiln@^2:\n-  version "1.0.0"\n+  version "2.0.0"',
        '-    "kiln": "1.0.0",\n+    "kiln": "2.0.0",',
        "-  kiln@1.0.0:\n+  kiln@2.0.0:",
        "-    kiln (1.0.0)\n+    kiln (2.0.0)",
    ],
)
def test_one_bump_in_many_forms(text):
    for query in (read_bumps(text), read_bumps(condensed(text))):
        assert [tuple(vars(each).values()) for each in query.named] == [("kiln", "1.0.0", "2.0.0")]
        assert not query.unread


def test_a_version_whose_package_is_out_of_sight_is_unread():
    query = read_bumps(
        ' name = "kiln"\n-version = "1"\n+version = "2"\n@@ -9 +9 @@\n-version = "3"\n+version = "4"'
    )
    assert len(query.named) == 1 and '"4"' in query.unread


@pytest.mark.parametrize(
    "text",
    [
        "what breaks in kiln from 1.0 to 2.0?",
        "is https://github.com/acme/kiln/pull/12 released?",
        "we have\n- kiln==1.0\n- clay==2.0\nwhen was the leak fixed?",
        "after we bumped kiln 1.0 to 2.0 and clay 2.0 to 3.0 the door rattles when it is cold, known bug?",
        "what should we upgrade?",
    ],
)
def test_other_questions_are_left_alone(text):
    assert not read_bumps(text)


@pytest.mark.parametrize(
    "text",
    [
        PASTE,
        PASTE + "\n+    --hash=sha256:00" * 200,
        "bump twig-core 3.0 -> 3.2 and oven from 2.0.0 to 2.0.1, safe?",
        "upgrade twig to 3.2.0 and oven to 2.0.1 in bakery",
        "is https://github.com/acme/bakery/pull/7/files safe to merge?",
        "https://gitlab.com/acme/bakery/-/merge_requests/7",
    ],
    ids=lambda text: f"{text[:20]}{len(text)}",
)
def test_in_slack(team, bot, text):  # noqa: F811
    team("gitlab" if "gitlab" in text else "github")
    said = bot.say(text).text
    assert "2 to look at" in said and "The whistle is louder" in said and "merged-since 1.0:" not in said
    assert said.index("oven 2.0.0 → 2.0.1: brings in CVE-2025-2222") < said.index("fixes CVE-2025-1234")


def test_a_title_keeps_its_subject_for_a_follow_up(team, bot):  # noqa: F811
    team()
    assert (
        "1 breaking change" in bot.say("chore(deps): update dependency twig-core to v3", channel="D0ME").text
    )
    assert "Closed the vent" in bot.say("and the security fixes?", channel="D0ME").text


def test_what_did_we_just_upgrade(team, bot):  # noqa: F811
    bakery = team()
    assert "seen no package move" in bot.say("what did we just upgrade?").text
    bakery.files["requirements.txt"] = NEW
    for _ in range(2):
        bot.services.tracker.sync()
    for question in ("what did we just upgrade?", "what did bakery just upgrade"):
        said = bot.say(question).text
        assert "6 packages moved in bakery" in said and "fixes CVE-2025-1234" in said
    assert "oven" not in bot.say("what did we just upgrade?", user="U0GUEST").text


def test_chat_sends_no_unknown_name_and_reads_no_other_repository(team, bot, forge, index, osv):  # noqa: F811
    team()
    said = bot.say("-payroll-core==1.0\n+payroll-core==2.0\n-reed==1.0.0\n+reed==1.0.1").text
    assert "2 with no all-clear" in said and "requirements of merged-since 1.0: reed" in said
    assert "that is tracked here" in bot.say("https://github.com/acme/payroll/pull/7 ok to merge?").text
    assert "payroll" not in heard(forge, index, osv)
    assert "oven" not in bot.say("review https://github.com/acme/bakery/pull/7", user="U0GUEST").text


def test_a_hidden_project_is_neither_named_nor_betrayed(team, bot):  # noqa: F811
    team()
    bot.restart("projects:\n  - {name: twig, channels: [C0TEAM]}\n")
    said = bot.say("https://github.com/acme/bakery/pull/7").text
    assert "twig" not in said and "cannot show here" in said
    hidden, unknown = (
        bot.say(f"-{n}==3.0.0\n+{n}==3.2.0\n+bolt==1").text for n in ("twig-core", "twin-core")
    )
    assert hidden == unknown.replace("twin", "twig")


def test_turning_a_page_fetches_nothing(team, bot, osv):  # noqa: F811
    team()
    bot.say("Bump twig-core from 3.0.0 to 3.2.0")
    osv.take_requests()
    asked = bot.services.question_log.asked(bot.kb.database.value("select id from exchanges"))
    assert "1 to look at" in bot.services.answer(asked).headline and not osv.requests


def test_over_mcp(team, bot):  # noqa: F811
    mcp = pytest.importorskip("mcp")
    from bot.mcp.tools import make_server

    team()
    server = make_server(bot.services, Reader.MCP)

    async def calls():
        async with mcp.Client(server) as client:
            asked = (("review_bumps", {"text": PASTE, "limit": 1}), ("ask", {"question": PASTE}))
            return [(await client.call_tool(*each)).structured_content for each in asked]

    review, answer = asyncio.run(calls())
    assert [(each["name"], each["from"]) for each in review["changes"]] == [("oven", "2.0.0")]
    assert (review["total"], review["next_offset"], answer["likely"]) == (2, 1, False)
    assert answer["headline"] == review["headline"]


def test_without_a_reviewer_what_is_held_answers(world, track, kb):
    track(OLD)
    assert kb.ask(PASTE).headline == "2 packages moved: 2 to look at"


def test_a_title_for_a_project_that_is_no_package_gets_its_plan(run):
    Path("kiln.md").write_text("## 2.0\n### Removed\n- Removed `fire`.\n\n## 1.0\n- Added a door.\n")
    run("ingest", "kiln.md", "--project", "kiln")
    said = run("ask", "Bump kiln from 1.0 to 2.0 - is it safe to merge?")
    assert "Removed `fire`" in said and said == run("ask", "upgrade kiln from 1.0 to 2.0")


def test_an_indirect_package_blocks_a_bump_and_an_unread_one_forbids_quiet(diff, index):
    index.publish("warp", "1.0", metadata="Name: warp\nVersion: 1.0\nRequires-Dist: reed<1.0.1\n")
    for other, unmet in (("warp", 1), ("unlisted", 0)):
        rest = f"\noven==2.0.0\n{other}==1.0  # via oven"
        reed = by_name(diff(f"reed==1.0.0{rest}", f"reed==1.0.1{rest}", "--json"))["reed"]
        assert (reed["quiet"], len(reed["unmet"])) == (False, unmet)


def test_packages_that_share_their_tags_each_get_their_own_changelog(diff, forge, index):
    repo = forge.repo("acme/mill")
    for name in ("millrace", "millstone"):
        removed = f"## 2.0.0\n### Removed\n- Removed `{name}.hum`.\n\n## 1.0.0\n- Added a hum.\n"
        repo.files[f"{name}/CHANGELOG.md"] = removed
        for version in ("1.0.0", "2.0.0"):
            index.publish(name, version, links={"Source": f"{repo.url}/tree/main/{name}"})
    for version in ("1.0.0", "2.0.0"):
        repo.tag(f"v{version}", "2025-01-01")
    changes = by_name(diff(*(f"millrace=={at}\nmillstone=={at}" for at in ("1.0.0", "2.0.0")), "--json"))
    for name in ("millrace", "millstone"):
        assert [each["text"] for each in changes[name]["entries"]] == [f"Removed `{name}.hum`."]


def test_the_top_changelog_is_of_the_package_that_the_repository_is_named_for(diff, forge, index):
    repo = forge.repo("acme/mill-py")
    repo.files["CHANGELOG.md"] = "## 1.1.0\n### Removed\n- Removed `mill.hum`.\n\n## 1.0.0\n- Added a hum.\n"
    for tag in ("0.9.0", "mill-v1.0.0", "mill-v1.1.0"):
        repo.tag(tag, "2025-01-01")
        index.publish("mill", tag.removeprefix("mill-v"), links={"Source": repo.url})
    assert by_name(diff("mill==1.0.0", "mill==1.1.0", "--json"))["mill"]["breaking"] == 1


def test_a_new_major_version_and_a_raised_runtime_are_told_without_notes(run, npm):
    for side, version, node in (("old", "1.3.0", ">=18"), ("new", "2.0.1", ">=20")):
        npm.publish("shuttle", version, engines={"node": node})
        packages = {"": {"dependencies": {"shuttle": version}}, "node_modules/shuttle": {"version": version}}
        Path(side).mkdir()
        Path(side, "package-lock.json").write_text(json.dumps({"lockfileVersion": 3, "packages": packages}))
    printed = run("diff", "old", "new")
    assert "2.0.1 is a new major version" in printed and "needs Node.js 20 or later" in printed


@pytest.mark.parametrize("moving", ["shuttle", "spindle"])
@pytest.mark.parametrize(("peer", "is_blamed"), [("^1.0.0", False), ("^2.0.0 <2.1.0", True)])
def test_a_bump_is_not_blamed_for_a_peer_range_that_was_unmet_before(run, npm, moving, peer, is_blamed):
    npm.publish("shuttle", "1.0.0", peerDependencies={"spindle": peer})
    npm.publish("shuttle", "1.1.0", peerDependencies={"spindle": "^1.0.0"})
    for version in ("2.0.0", "2.1.0"):
        npm.publish("spindle", version)
    old = {"shuttle": "1.0.0", "spindle": "2.0.0"}
    for side, pins in (("old", old), ("new", old | {moving: old[moving].replace(".0.", ".1.")})):
        packages = {f"node_modules/{name}": {"version": version} for name, version in pins.items()}
        lock = {"lockfileVersion": 3, "packages": {"": {"dependencies": pins}} | packages}
        Path(side).mkdir()
        Path(side, "package-lock.json").write_text(json.dumps(lock))
    change = by_name(run("diff", "old", "new", "--json"))[moving]
    assert (bool(change["unmet"]), change["quiet"]) == (is_blamed, False)
    assert ("as it was before the bump" in str(change["not_checked"])) is not is_blamed


def test_osv_alone_does_not_clear_a_bump(diff, index, osv, track, kb):
    index.publish("loom", "1.1.0")
    osv.advise("GHSA-loom-loom-loom", "loom", fixed="1.1.0")
    assert "breaking changes were not checked" in diff("loom==1.0.0", "loom==1.1.0")
    track("twig-core==3.0.0\nloom==1.0.0")
    for question in ("is loom 1.1.0 safe?", "is loom 1.0.0 -> 1.1.0 safe?", "Bump loom from 1.0.0 to 1.1.0"):
        answer = kb.ask(question)
        assert "breaking changes were not checked" in str(answer.remarks[: answer.featured_remarks]), question
    assert kb.ask("is bumping loom safe?").headline.endswith("but I hold no notes for loom")
