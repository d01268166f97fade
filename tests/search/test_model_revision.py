"""Which copy of the model is taken from Hugging Face's cache."""

import pytest

from knowledge.search.embedding import REPOSITORY, REVISION, files_from_hub

constants = pytest.importorskip("huggingface_hub.constants")
OTHER = "0" * 40


@pytest.mark.parametrize(("cached", "chosen"), [([OTHER, REVISION], REVISION), ([OTHER], OTHER)])
def test_the_pinned_revision_comes_first_and_an_earlier_download_still_serves(
    tmp_path, monkeypatch, cached, chosen
):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    model = tmp_path / f"models--{REPOSITORY.replace('/', '--')}"
    for revision in cached:
        (model / "snapshots" / revision / "onnx").mkdir(parents=True)
        for name in ("onnx/model_quantized.onnx", "tokenizer.json"):
            (model / "snapshots" / revision / name).touch()
    (model / "refs").mkdir()
    (model / "refs" / "main").write_text(OTHER)
    assert files_from_hub(download=False)[1].parent.name == chosen
