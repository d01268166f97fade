def test_a_file_that_is_nearly_all_one_word_is_searched(kb, tmp_path):
    """A search that started afresh at each of its letters would take hours."""
    notes = tmp_path / "CHANGES.md"
    notes.write_text("## 2.0.0\n### Removed\n- Removed `twig.old_latch`.\n\n## 1.0.0\n- First.\n")
    kb.ingest([notes], "twig")
    (code := tmp_path / "code").mkdir()
    (code / "keys.py").write_text(f"import twig as t\nKEY = '{'9f3c2ab1' * 100_000}'\nt.old_latch(KEY)\n")
    (item,) = kb.plan("twig", "1.0.0", code=code).items
    assert [use.line for use in item.uses] == [3]
