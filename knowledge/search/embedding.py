"""The sentence model: finding it, loading it, and turning text into vectors."""

import hashlib
import logging
import os
import threading
import time
from enum import Enum, auto
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"  # the ranker's weights were fitted with this one
_WEIGHTS = "onnx/model_quantized.onnx"
_TOKENIZER = "tokenizer.json"
_MOST_TOKENS = 128
_CONNECT_SECONDS = 4
_RETRY_SECONDS = 900

Vector = NDArray[np.float32]
logger = logging.getLogger(__name__)


class ModelFault(Enum):
    """Why there is no model."""

    NOT_INSTALLED = auto()
    NOT_DOWNLOADED = auto()
    UNLOADABLE = auto()


class Model:
    def __init__(self, weights: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        with weights.open("rb") as file:
            self.name = hashlib.file_digest(file, "sha256").hexdigest()[:16]
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()
        self._truncation = Truncation(_MOST_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # texts are short; callers run several at once instead
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            str(weights), options, providers=["CPUExecutionProvider"]
        )
        self._names: dict[str, Vector] = {}
        self._inputs = {tensor.name for tensor in self._session.get_inputs()}

    def embed_name(self, name: str) -> Vector:
        """As `embed`, for the few texts that are asked for again and again."""
        if name not in self._names:
            self._names[name] = self.embed(name)
        return self._names[name]

    def embed(self, text: str) -> Vector:
        """A unit vector. One text a run: a quantised model's output depends on the rest of its batch."""
        tokens = self._tokenizer.encode(text[: 10 * _MOST_TOKENS], padding=None, truncation=self._truncation)
        ids = np.array([tokens.ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, {name: inputs[name] for name in self._inputs})[0]
        vector: Vector = states[0].mean(axis=0)
        return vector / np.linalg.norm(vector)


class Embedder:
    """Holds the model once it can be had, and otherwise the reason why not."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._model: Model | None = None
        self._loading = threading.Lock()
        self._looked = False
        self._next_download = 0.0
        self.is_installed = all(map(find_spec, ("onnxruntime", "tokenizers", "huggingface_hub")))
        self.fault: ModelFault | None = None
        self.problem: str | None = None  # the fault, in words

    def local(self) -> Model | None:
        """The model if it is on this machine. It never waits for the network."""
        if not self._looked:
            with self._loading:
                if not self._looked:
                    self._load(download=False)
                    self._looked = True
        return self._model

    def downloaded(self) -> Model | None:
        """The model, fetched if need be. After a failure, the network is left alone for a while."""
        if not self.local() and not self._folder and time.monotonic() >= self._next_download:
            self._next_download = time.monotonic() + _RETRY_SECONDS
            self._load(download=True)
        return self._model

    def _load(self, *, download: bool) -> None:
        if not self.is_installed:
            self.fault, self.problem = ModelFault.NOT_INSTALLED, "the semantic extra is not installed"
            return
        try:
            files = self._in_folder(self._folder) if self._folder else files_from_hub(download=download)
            self._model = Model(*files) if files else None
            self.fault = None if files else ModelFault.NOT_DOWNLOADED
            self.problem = (
                None if files else "the model has not been downloaded yet (`relbot sync` fetches it)"
            )
        except Exception as error:  # onnxruntime, tokenizers and the hub share no narrower base class
            logger.debug("The model did not load", exc_info=True)
            where = f"RELBOT_MODEL ({self._folder})" if self._folder else f"Hugging Face ({REPOSITORY})"
            self.fault = ModelFault.UNLOADABLE
            self.problem = f"the model could not be loaded from {where}: {type(error).__name__}"

    @staticmethod
    def _in_folder(folder: Path) -> tuple[Path, Path]:
        nested = folder / _WEIGHTS
        return nested if nested.exists() else folder / nested.name, folder / _TOKENIZER


def files_from_hub(*, download: bool) -> tuple[Path, Path] | None:
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    import huggingface_hub as hub

    if download:
        # One quick probe first: a download retries for half a minute when there is no network.
        url = hub.hf_hub_url(REPOSITORY, _TOKENIZER, revision=REVISION)
        hub.get_hf_file_metadata(url, timeout=_CONNECT_SECONDS)
    fetch = hub.hf_hub_download if download else hub.try_to_load_from_cache
    # A copy that an earlier relbot downloaded is cached under "main", and still serves.
    for revision in (REVISION,) if download else (REVISION, "main"):
        weights, tokenizer = (fetch(REPOSITORY, name, revision=revision) for name in (_WEIGHTS, _TOKENIZER))
        if isinstance(weights, str) and isinstance(tokenizer, str):
            return Path(weights), Path(tokenizer)
    return None
