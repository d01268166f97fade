import pytest

from knowledge.text.platforms import mentions


def found(text, *also, **options):
    return [f"{each.platform} {each.version}".strip() for each in mentions(text, also, **options)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ok on py3.9?", ["python 3.9"]),
        ("Python3.14 and CPython 3.13t", ["python 3.14", "python 3.13t"]),
        ("Python 3.7, 3.8, and 3.9", ["python 3.7", "python 3.8", "python 3.9"]),
        ("Python versions 3.9-3.11.", ["python 3.9", "python 3.10", "python 3.11"]),
        ("Node.js v18.x, node20", ["node.js 18", "node.js 20"]),
        ("`pandas>=2.0` and CUDA Toolkit 12.8", ["pandas 2.0", "cuda 12.8"]),
        ("sm_90a, an H100 or Hopper", ["hopper"] * 3),
        ("what is the MSRV on Mac OS X 10.15?", ["rust", "macos 10.15"]),
        ("macOS Big Sur, or on windows with rolling windows", ["macos 11", "windows"]),
        ("Windows 64-bit", ["windows"]),
        ("when did it go away? Go 1.22, go 1.23", ["go 1.22", "go 1.23"]),
        ("torch.load, python-dotenv, setup.py and pythonic code", []),
    ],
)
def test_known_platforms(text, expected):
    assert found(text) == expected


def test_other_libraries_count_only_on_request():
    text = "Require libclay 19, `h5clay`>=3.1 and glaze_kit v2, from 2.0 since March 2031"
    assert found(text) == []
    assert found(text, "LibClay") == ["libclay 19"]
    assert found(text, any_name=True) == ["libclay 19", "h5clay 3.1", "glaze-kit 2"]
