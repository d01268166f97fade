"""What Slack's own documents say it does: Enterprise Grid, shortcuts, threads, and ways of failing."""

import shutil
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from bot.slack.client import Workspace
from bot.slack.credentials import Credentials
from knowledge import InputError

QUESTION = "when was the cloaking flicker fixed?"
TRACEBACK = """Has anyone seen this? It began after lunch.
```Traceback (most recent call last):
{frames}  File "/srv/.venv/lib/python3.12/site-packages/gadget/gears.py", line 7, in turn
    raise GearError(message)
gadget.errors.GearError: flywheel wobble exceeds &lt;limit&gt;```""".format(
    frames='  File "/srv/app.py", line 3, in main\n    main()\n' * 60
)


@pytest.fixture
def grid(widget, slack):
    """A private project that is open to the organisation, which has a second workspace."""
    slack.api.enterprise = "E0OURS"
    slack.api.users["U0OTHER"] = {"team_id": "T0SIBLING", "enterprise_user": {"enterprise_id": "E0OURS"}}
    slack.api.users["U0VISITOR"] |= {"enterprise_user": {"enterprise_id": "E0THEIRS"}}
    widget.publish("1.0.0", "fixed: Fixed the cloaking flicker.", project="Stealth", history=True)
    widget.kb.add_project("Stealth", private=True)
    widget.restart("projects: [{name: Stealth, channels: all}]")
    return widget


@pytest.mark.parametrize("team", ["T0SIBLING", "E0OURS"])
def test_a_colleague_on_enterprise_grid_is_no_outsider(grid, slack, team):
    (answer,) = slack.thread(slack.mention(QUESTION, user="U0OTHER", user_team=team))
    assert "Stealth 1.0.0" in answer.text
    assert (
        "Subscribed"
        in slack.thread(slack.mention("subscribe Stealth", user="U0OTHER", user_team=team))[0].text
    )


def test_on_enterprise_grid_a_visitor_still_is_and_so_is_anyone_in_doubt(grid, slack):
    assert "Stealth" not in slack.thread(slack.mention(QUESTION, user="U0VISITOR"))[0].text
    slack.fail("users.info", 500)
    assert "Stealth" not in slack.thread(slack.mention(QUESTION, user="U0OTHER"))[0].text


@pytest.mark.parametrize("fault", [500, 404, "dropped"])
def test_a_failed_response_is_sent_again_as_text_with_its_small_print(bot, slack, fault):
    slack.fail("response_url", fault)
    reply = bot.say("when was the cuDNN determinism issue fixed?")
    assert "blocks" not in reply and reply.text.startswith("Fixed in") and "restate" in reply.text.lower()


def test_a_shared_answer_whose_fate_is_unknown_is_not_posted_twice(widget, slack):
    reply = widget.say("latest Widget")
    slack.fail("response_url", "lost")
    assert len(slack.click(reply, "Share in channel").replies) == 1


def test_a_private_reply_in_a_thread_falls_back_to_the_response_url(widget, slack):
    (answer,) = slack.thread(slack.mention("latest Widget"))
    assert widget.press(answer, "👍")["thread_ts"] == answer["thread_ts"]
    slack.api.channels["C0GENERAL"].member = False
    assert widget.press(answer, "👍")["response_type"] == "ephemeral"


@pytest.mark.parametrize(
    "message",
    [
        {"text": TRACEBACK},
        {"text": TRACEBACK, "thread_ts": "1.000000"},
        {"text": "", "bot_id": "B0CI", "attachments": [{"title": "Build failed", "text": TRACEBACK}]},
    ],
)
def test_the_shortcut_looks_up_someones_pasted_error_privately(widget, slack, message):
    for project in ("Widget", "Gadget"):
        widget.publish(
            "1.1.0", "fixed: Fixed `GearError` when the flywheel wobble exceeds the limit.", project=project
        )
    reply = slack.shortcut(message).reply()
    assert (
        reply["ephemeral"] and reply.get("thread_ts") == message.get("thread_ts") and slack.messages() == []
    )
    assert reply.text.startswith("Looked up: gadget.errors.GearError: flywheel wobble exceeds <limit>")
    assert "Gadget 1.1.0" in reply.text and "Widget 1.1.0" not in reply.text


def test_the_shortcut_on_a_threads_first_message_replies_in_the_channel(widget, slack):
    reply = slack.shortcut({"text": "gear train", "ts": "1.000001", "thread_ts": "1.000001"}).reply()
    assert reply["ephemeral"] and "thread_ts" not in reply and "Widget 1.0.0" in reply.text


def test_the_shortcut_runs_no_command_and_says_when_there_is_no_text(widget, slack):
    slack.shortcut({"text": "remove Widget --yes"}, user="U0ADMIN").reply()
    assert [project.name for project in widget.kb.projects()] == ["Widget"]
    assert "no text" in slack.shortcut({}).reply().text


@pytest.mark.skipif(not shutil.which("openssl"), reason="it makes a certificate with openssl")
def test_a_certificate_failure_is_named_with_its_remedy(tmp_path):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
    make += "-subj /CN=127.0.0.1 -keyout key -out cert"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.handle_request, daemon=True).start()
        with pytest.raises(InputError, match=r"certificate could not be verified.*SSL_CERT_FILE"):
            Workspace(Credentials("xoxb-local", "", "local", f"https://127.0.0.1:{server.server_port}/"))
