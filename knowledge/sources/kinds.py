from types import SimpleNamespace

from knowledge.sources.project_names import names_of

KINDS = {"repository": SimpleNamespace(project_names=names_of)}
