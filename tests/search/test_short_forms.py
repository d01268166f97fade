import pytest

from knowledge import Verdict

NOTES = {
    "1.0.0": [
        "added: Added a checkpoint of the firing log.",
        "added: Added a Pub/Sub transport for readings.",
        "added: Added the `ThermalShockGuard` class.",
        "added: Added calibration of the probe.",
        "added: Added a thermocouple selector.",
        "added: Added limits on height and width of the shelf.",
        "added: Added tools for the door.",
    ],
    "1.1.0": [
        "fixed: Fixed the seed of the random number generator.",
        "fixed: Fixed the timer across DST.",
        "fixed: Fixed the cmd for cooling.",
        "fixed: Fixed the colour of the display.",
        *(f"fixed: Fixed the {word} for a fan." for word in ("seed", "timer", "log", "transport", "probe")),
        *(f"added: Added a {word} lamp." for word in ("selector", "class", "shelf", "cooling", "display")),
    ],
}


@pytest.fixture
def oven(kb, store):
    store(kb, notes=NOTES)
    return kb


@pytest.mark.parametrize(
    ("question", "words", "marked"),
    [
        ("ckpt log", "checkpoint", "checkpoint"),
        ("probe calib", "calibration", "calibration"),
        ("thrmcpl selector", "thermocouple", "thermocouple"),
        ("cooling command", "cmd", "cmd"),
        ("display color", "colour", "colour"),
        ("RNG seed", "random number generator", "generator"),
        ("TSG class", "ThermalShockGuard", "ThermalShockGuard"),
        ("shelf wh", "height and width", "width"),
        ("daylight saving time timer", "DST", "DST"),
        ("pubsub transport", "Pub/Sub", "Sub"),
    ],
)
def test_a_short_form_on_either_side_finds_the_entry_and_is_marked(oven, question, words, marked):
    quote = oven.search(question)[0]
    assert words in quote.entry.text
    assert marked in [quote.entry.text[start:end] for start, end in quote.matched]


def test_three_letters_are_not_the_outline_of_a_word(oven):
    assert oven.ask("when was tls added?").verdict is Verdict.NONE
