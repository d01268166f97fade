"""JavaScript. Its registries are asked as npm would ask them, by `tracker.npm_registry`."""

from functools import partial

from knowledge.code.requirements import Requirement
from knowledge.dependencies.ecosystems.rules import Format, Role, Rules, Unread
from knowledge.dependencies.lockfiles.bun_lock import read_bun_lock
from knowledge.dependencies.lockfiles.npm_lock import read_npm_lock
from knowledge.dependencies.lockfiles.npm_settings import with_project_registries
from knowledge.dependencies.lockfiles.package_json import read_package_json, required_by
from knowledge.dependencies.lockfiles.pnpm_lock import read_pnpm_lock
from knowledge.dependencies.lockfiles.yarn_lock import read_yarn_lock
from knowledge.dependencies.types import Ecosystem, PackageRelease


def _requirements(release: PackageRelease, *_: object) -> list[Requirement]:
    return [
        Requirement(name, to, "npm", "runtime" if name == "node" else "peer") for name, to in release.requires
    ]


_lock = partial(Format, manifest=("package.json", required_by))
RULES = Rules(
    "npm",
    "npm",
    r"(?:@[\w~-][\w.~-]*/)?(?!\.+$)[\w.~!*'()-]+",
    runtime="nodejs",
    example="pkg:npm/a@1",
    formats=(
        _lock(("pnpm-lock.yaml",), Role.LOCK, read_pnpm_lock, r"^lockfileVersion:", "pnpm"),
        _lock(("yarn.lock",), Role.LOCK, read_yarn_lock, r"^(# yarn lockfile|__metadata:)", "yarn"),
        _lock(("bun.lock",), Role.LOCK, read_bun_lock, r'"workspaces" ?: ?\{\s*"" ?:', "bun"),
        _lock(
            ("package-lock.json", "npm-shrinkwrap.json"),
            Role.LOCK,
            read_npm_lock,
            r'"lockfileVersion" ?:',
            "npm",
        ),
        Format(("package.json",), Role.MANIFEST, read_package_json, r'"(devD|d)ependencies" ?: ?\{'),
    ),
    unread=(Unread(("bun.lockb", "deno.lock", "shrinkwrap.yaml"), ("bower.json",), (Ecosystem.NPM,)),),
    requirements=_requirements,
    tie=with_project_registries,
)
