"""What an app runs on."""

import pytest

from knowledge.dependencies.lockfiles.project_files import LocalFolder
from knowledge.dependencies.lockfiles.reading import read_lock
from knowledge.dependencies.types import BASE_IMAGE, Runtime

DOCKERFILE = """# syntax=docker/dockerfile:1
ARG PY=3.9 NODE="20.11"
ARG UNSET
from --platform=$BUILDPLATFORM python:${PY}-slim AS build
ARG PY=2.7
FROM build
FROM docker.io/library/node:$NODE-alpine@sha256:abc as node
FROM node
FROM \\
  golang:${GO:-1.22}
FROM registry.test:5000/acme/python:1.0
FROM ruby:3.${UNSET}
FROM postgres
RUN python <<END
from kiln import lid
END
FROM scratch
"""
IMAGES = [
    *(("python", "3.9"), (BASE_IMAGE, "python:3.9-slim")),
    *(("nodejs", "20.11"), (BASE_IMAGE, "docker.io/library/node:20.11-alpine")),
    *(("go", "1.22"), (BASE_IMAGE, "golang:1.22")),
    *(("registry.test:5000/acme/python", None), (BASE_IMAGE, "registry.test:5000/acme/python:1.0")),
    *(("ruby", None), (BASE_IMAGE, "ruby:3.${unset}")),
    *(("postgresql", None), (BASE_IMAGE, "postgres")),
]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (
            ".python-version",
            "\ufeff3.9.18\r\n# old\r\npypy3.10-7.3\r\n",
            [("python", "3.9.18"), ("python", "3.10"), ("pypy", "3.10")],
        ),
        ("web/.nvmrc", "v20.11.1\n", [("nodejs", "20.11.1")]),
        (".nvmrc", "lts/iron\n", [("nodejs", "20")]),
        (".nvmrc", "lts/*\n", [("nodejs", None)]),
        (
            ".tool-versions",
            "golang 1.22.1 # ci\npython 3.12.1 system\n",
            [("go", "1.22.1"), ("python", "3.12.1"), ("python", None)],
        ),
        ("go.mod", "module a.test/b\ngo 1.21\ntoolchain go1.22.3\n", [("go", "1.22.3")]),
        ("Dockerfile.prod", DOCKERFILE, IMAGES),
    ],
)
def test_runtimes_are_read(tmp_path, name, text, expected):
    (tmp_path / "web").mkdir()
    (tmp_path / "requirements.txt").write_text("kiln==1.0\n")
    (tmp_path / name).write_bytes(text.encode())
    found = read_lock(LocalFolder(tmp_path), "", is_file=False).runtimes
    assert found == tuple(Runtime(*each, name) for each in expected)


def test_those_beside_one_file_are_stored_with_the_app(tmp_path, kb):
    (tmp_path / "requirements.txt").write_text("kiln==1.0\n")
    (tmp_path / ".python-version").write_text("3.12\n")
    apps = kb.dependencies().tables.apps
    apps.add("bakery")
    apps.save_lock("bakery", read_lock(LocalFolder(tmp_path), "requirements.txt", is_file=True), 0)
    assert apps.find("bakery").runtimes == (Runtime("python", "3.12", ".python-version"),)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("pyproject.toml", '[project]\n"requires-python" = ">=3.10"', [">=3.10"]),
        ("pyproject.toml", '[tool.poetry.dependencies]\nkiln = {extras = ["a"]}\npython = "^3.9"', ["^3.9"]),
        ("pyproject.toml", '[tool.scripts]\nrequires-python = ">=3.13"', []),
        ("pyproject.toml", "[project", []),
        ("uv.lock", 'version = 1\nmarkers = ["a"]\nrequires-python = ">=3.11"', [">=3.11"]),
        ("poetry.lock", '[metadata]\npython-versions = "~3.12"', ["~3.12"]),
        ("pdm.lock", '[[metadata.targets]]\nrequires_python = "<3.9"', ["<3.9"]),
    ],
)
def test_the_pythons_that_an_app_allows_are_no_runtime(read, name, text, expected):
    lock = read({"requirements.txt": "kiln==1.0", name: text}, "requirements.txt")
    assert (lock.runtimes, lock.allowed) == ((), tuple(("python", each) for each in expected))
