"""Where servers differ: temperature, loading, reasons and rate limits."""

import json
import threading

import pytest
from click.testing import CliRunner

from bot.cli import main
from knowledge import SourceError
from tests.fakes.loopback import Reply

VAGUE = "kiln: the door clatters when it is hot, is that sorted?"
ROUTE = "/v1/chat/completions"


def temperatures(model):
    return [json.loads(each.body).get("temperature") for each in model.take_requests()]


def doctor():
    return " ".join(CliRunner().invoke(main, ["doctor"]).stdout.split())


@pytest.mark.parametrize(("is_taken", "first", "later"), [(True, [0], [0]), (False, [0, None], [None])])
def test_temperature_0_is_asked_for_until_it_is_refused(kiln, model, is_taken, first, later):
    model.takes_temperature = is_taken
    model.picks("hinge")
    assert "language model chose" in kiln.say(VAGUE).text
    assert temperatures(model) == first
    kiln.say("kiln door squeaks")
    assert temperatures(model) == later


def test_doctor_tries_each_schema(model):
    model.picks("rattling")
    assert "answers a trial question rightly" in doctor()
    jobs = [json.loads(each.body)["response_format"]["json_schema"]["name"] for each in model.requests]
    assert jobs == ["reading", "entry"]
    del model.replies["reading"]
    assert "cannot be used" in doctor()


@pytest.mark.parametrize("status", [400, 404, 429, 500])
@pytest.mark.parametrize("wrap", [lambda text: {"error": {"message": text}}, lambda text: [{"error": text}]])
def test_the_servers_reason_is_shown_without_the_key(model, status, wrap):
    model.pages[ROUTE] = Reply(status, wrap("No such model\x1b for sk-local-test"))
    assert "It says: “No such model for ***”" in doctor()


def test_a_trial_waits_for_a_model_that_is_loading(kiln, model):
    model.picks("rattling")
    model.pages[ROUTE] = Reply(503, {"error": {"message": "Loading model"}})
    assert kiln.services.language_model.passes_trial(sleep=lambda _: model.pages.clear())
    model.pages[ROUTE] = Reply(503, {"error": {"message": "Overloaded"}})
    with pytest.raises(SourceError, match="Overloaded"):
        kiln.services.language_model.passes_trial(sleep=pytest.fail)


def test_a_request_stays_open_after_the_question_has_stopped_waiting(kiln, model):
    kiln.restart("projects: [{name: kiln, public: true}]\nlanguage_model: {seconds: 0.01}")
    loaded, before = threading.Event(), set(threading.enumerate())
    model.before_reply = lambda request: loaded.wait(30)
    model.takes_temperature = False
    assert "language model" not in kiln.say(VAGUE).text
    (request,) = [each for each in set(threading.enumerate()) - before if each.name == "language-model"]
    loaded.set()
    request.join(30)
    assert temperatures(model) == [0, None]  # so it was still there to read the refusal


def test_a_reset_time_in_milliseconds_pauses_until_then(kiln, model):
    reset = str(int(kiln.clock.now + 30) * 1000)
    model.picks("hinge")
    model.fail(429, headers={"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": reset})
    for wait, is_advised in [(0, False), (20, False), (11, True)]:
        kiln.clock.now += wait
        assert ("language model chose" in kiln.say(VAGUE).text) == is_advised
