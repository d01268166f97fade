"""A database from before relapses and followed projects' advisories were told repeats no post."""

import os

import pytest

from knowledge import KnowledgeBase
from tests.fakes.osv import LocalOsv
from tests.fakes.package_indexes import LocalPythonIndex
from tests.operations.databases import FORMATS, run_sql

# That release had told these channels of bakery's one advisory, which is alert 1.
SUBSCRIBED = """
    insert into subscriptions
        select 'C0GENERAL', 'app', 'bakery', filters, 99, 1, 0 from subscriptions limit 1;
    insert into subscriptions
        select 'C0TEAM', 'project', 'kiln', json_set(filters, '$.kinds', json('["security"]')), 3, 1, 0
        from subscriptions limit 1;
"""


@pytest.fixture
def kb(home):
    run_sql(home / "relbot.db", FORMATS[1].read_text(encoding="utf-8") + SUBSCRIBED)
    with KnowledgeBase(home / "relbot.db", semantic=False) as opened:
        yield opened


def test_what_it_was_told_is_not_told_again_until_a_relapse(bot, slack, forge, monkeypatch):
    bakery = forge.repo("acme/bakery")

    def sync(version):
        bakery.files["requirements.txt"] = f"kiln=={version}\n"
        (report, _) = bot.services.tracker.sync()
        assert not report.errors
        bot.services.tracker.check_projects()
        bot.announce()
        return [len(slack.posts(channel)) for channel in ("C0GENERAL", "C0TEAM")]

    with LocalPythonIndex() as index, LocalOsv() as osv:
        for version in ("1.0.0", "1.1.0"):
            index.publish(
                "kiln", version, date="2021-01-06", links={"Source": "https://github.com/acme/kiln"}
            )
        vectors = [{"type": "CVSS_V3", "score": "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H"}]
        osv.advise("GHSA-aaaa-bbbb-cccc", "kiln", fixed="1.1.0", severity=vectors)
        settings = {"PIP_INDEX_URL": index.simple_url, "PIP_CONFIG_FILE": os.devnull, "OSV_API_URL": osv.url}
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        bot.restart()
        assert sync("1.0.0") == sync("1.0.0") == [0, 0]
        # Its stored record had no severity, though OSV has not changed it since.
        assert bot.kb.dependencies().status("bakery")[0].advisories[0].severity == "critical"
        assert sync("1.1.0") == [0, 0]
        assert sync("1.0.0") == [1, 1]
