from tests.peers.slack_fixtures import bot, clock, slack, widget  # noqa: F401
