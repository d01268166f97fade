"""JavaScript."""

import json
from functools import partial

from knowledge.code.requirements import Requirement
from knowledge.dependencies.ecosystems.npm.locks import read_bun_lock, read_npm_lock, read_pnpm_lock
from knowledge.dependencies.ecosystems.npm.package_json import is_managed_by, read_package_json, required_by
from knowledge.dependencies.ecosystems.npm.registry import NpmRegistry, with_project_registries
from knowledge.dependencies.ecosystems.npm.yarn_lock import read_yarn_lock
from knowledge.dependencies.ecosystems.registry import text
from knowledge.dependencies.ecosystems.rules import Format, Reader, Role, Rules, Unread
from knowledge.dependencies.types import Ecosystem, PackageRelease


def _requirements(release: PackageRelease, *_: object) -> list[Requirement]:
    roles = {"node": "runtime"}
    return [Requirement(name, to, "npm", roles.get(name, "peer")) for name, to in release.requires]


def _claim(package_json: str) -> tuple[str, bool]:
    data = json.loads(package_json)
    return "" if data.get("private") else text(data, "name"), bool(data.get("workspaces"))


def _lock(tool: str, read: Reader, sign: str, *names: str) -> Format:
    return Format(names, Role.LOCK, read, sign, ("package.json", required_by), partial(is_managed_by, tool))


RULES = Rules(
    "npm",
    "npm",
    r"(?:@[\w~-][\w.~-]*/)?(?!\.+$)[\w.~!*'()-]+",
    registry=NpmRegistry,
    claims={"package.json": _claim},
    workspace_files=("pnpm-workspace.yaml", "lerna.json"),
    formats=(
        _lock("pnpm", read_pnpm_lock, r"^lockfileVersion:", "pnpm-lock.yaml"),
        _lock("yarn", read_yarn_lock, r"^(# yarn lockfile|__metadata:)", "yarn.lock"),
        _lock("bun", read_bun_lock, r'"workspaces" ?: ?\{\s*"" ?:', "bun.lock"),
        _lock("npm", read_npm_lock, r'"lockfileVersion" ?:', "package-lock.json", "npm-shrinkwrap.json"),
        Format(("package.json",), Role.MANIFEST, read_package_json, r'"(devD|d)ependencies" ?: ?\{'),
    ),
    supersedes={"npm-shrinkwrap.json": "package-lock.json", "bun.lock": "bun.lockb"},
    unread=(Unread(("bun.lockb", "deno.lock", "shrinkwrap.yaml"), ("bower.json",), (Ecosystem.NPM,)),),
    tie=with_project_registries,
    runtime="nodejs",
    runtime_tag="javascript-runtime",
    runtime_files={".nvmrc": str.split, ".node-version": str.split},
    nests=True,
    requirements=_requirements,
)
