"""Go. It has no registry to ask, since a module's path names its repository."""

from knowledge.dependencies.ecosystems.rules import Format, Role, Rules, Unread
from knowledge.dependencies.lockfiles.go_mod import read_go_mod, read_go_work
from knowledge.dependencies.types import Ecosystem

RULES = Rules(
    "Go",
    "golang",
    r"[\w~-][\w.~-]*(?:/(?!\.+(?:/|$))[\w.~+-]+)*",
    keeps_build=True,  # "+incompatible"
    is_repository=True,
    runtime="go",
    toolchain="stdlib",
    never_clashes=True,
    formats=(
        Format(("go.work",), Role.LIST, read_go_work, r"^use [(.]"),
        Format(("go.mod",), Role.LIST, read_go_mod, r"^module \S+"),
    ),
    unread=(Unread(("Gopkg.lock", "glide.lock"), (), (Ecosystem.GO,)),),
)
