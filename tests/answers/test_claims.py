"""Answers that were once given wrongly, and with certainty."""

from knowledge import ReleaseNotes
from knowledge.types import Document


def ingest(kb, tmp_path, text):
    (tmp_path / "twig.md").write_text(text)
    kb.ingest([tmp_path / "twig.md"], "twig")


def test_all_clear_without_notes(kb):
    kb.store("twig", [Document("releases", (ReleaseNotes("1.0.0"), ReleaseNotes("2.0.0")), from_forge=True)])
    assert kb.ask("what breaks if we bump twig 1.0.0 to 2.0.0").verdict != "answer"


def test_build_number_in_version(kb, tmp_path):
    ingest(
        kb,
        tmp_path,
        "## 2.27.3-1 - 2025-05-01\n- Added `twigShrink`.\n\n## 2.26.2-1 - 2025-02-01\n- Added a pan.\n",
    )
    assert kb.ask("do we have twigShrink in twig 2.27.3").included is True


def test_removed_in_a_list(kb, tmp_path):
    ingest(
        kb,
        tmp_path,
        "## 2.4.0\n### Expired deprecations\n- Remove `twig.in1d`, `twig.trapz` and `twig.disp`.\n\n"
        "## 2.0.0\n### Deprecations\n- `tw.in1d` has been deprecated. Use `tw.isin` instead.\n",
    )
    assert kb.ask("can we use tw.in1d on twig 2.5").included is False


def test_own_button_leads_somewhere(kb, tmp_path):
    ingest(kb, tmp_path, "## 20250301\n- Added a lid.\n\n## 20240301\n- Added a pan.\n")
    opened = kb.ask(kb.ask("latest twig").choices[0].question)
    assert [quote.entry.text for quote in opened.quotes] == ["Added a lid."]
