from tests.fakes.slack_fixtures import bot, clock, slack, widget  # noqa: F401
