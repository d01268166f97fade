"""How much of relbot.yaml each command applies."""

import json


def test_commands_about_projects_leave_the_pins_alone(relbot, tmp_path, monkeypatch):
    notes, settings = tmp_path / "CHANGELOG.md", tmp_path / "relbot.yaml"
    monkeypatch.setenv("RELBOT_CONFIG", str(settings))
    notes.write_text("## 1.0.0\n- Added a timer.\n")
    relbot("ingest", notes, "--project", "kiln")
    relbot("ingest", notes, "--project", "lathe")
    settings.write_text("pins:\n  kiln: 1.0.0\n")
    relbot("status")
    settings.write_text("timezone: UTC\n")  # as in a folder other than the server's
    relbot("projects")
    relbot("remove", "lathe")
    answer = json.loads(relbot("ask", "--json", "which version of kiln are we on?").stdout)
    assert "our team" in answer["headline"].lower()
