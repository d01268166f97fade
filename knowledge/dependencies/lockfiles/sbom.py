"""Software bills of materials, in the JSON of CycloneDX and of SPDX 2."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from knowledge.dependencies.lockfiles.project_files import ProjectFiles, Table, registry_of
from knowledge.dependencies.types import AppGap, Ecosystem, GapReason, LockedPackage
from knowledge.errors import InputError

Part = tuple[str, str, str, str]  # its id in the file, its package URL, its name and its version
Contents = tuple[list[Part], set[str], list[tuple[str, str]]]  # the parts, the app's own ids, who needs whom

SIGN = r'"(bomFormat|spdxVersion)"\s*:|spdx\.org/rdf/3'


def read_sbom(files: ProjectFiles, path: str) -> list[LockedPackage]:
    document = files.json(path)
    document = document.get("sbom", document)  # as GitHub's API wraps it
    is_spdx = str(document.get("spdxVersion")).startswith("SPDX-2")
    if not is_spdx and document.get("bomFormat") != "CycloneDX":
        raise InputError(f"{path}: this is neither CycloneDX nor SPDX 2. Export it as one of those.")
    parts, own, needs = (_spdx if is_spdx else _cyclonedx)(document)
    direct = {needed for part, needed in needs if part in own}
    others = {part[0] for part in parts} - own
    if not direct or direct >= others:  # GitHub says that the app needs them all
        direct = others - {needed for part, needed in needs if part not in own}
    found, unchecked = [], 0
    for key, *stated in (part for part in parts if part[0] not in own):
        each = _package(*stated)
        unchecked += not (each and each.package.rules.osv)
        found += [replace(each, direct=each.direct and key in direct)] if each else []
    if unchecked:
        files.gaps.append(AppGap(GapReason.UNKNOWN_TYPE, path, unchecked))
    if any(each["aggregate"].startswith("incomplete") for each in document.get("compositions", [])):
        files.gaps.append(AppGap(GapReason.NO_LOCK, path))
    return found


def _cyclonedx(document: Table) -> Contents:
    def nested(components: Iterable[Table] | None) -> Iterator[Table]:
        for each in components or ():
            yield from (each, *nested(each.get("components")))

    app = document.get("metadata", {}).get("component") or {}
    parts = [
        (each.get("bom-ref", ""), each.get("purl") or "", each.get("name", ""), each.get("version") or "")
        for each in nested([*(document.get("components") or ()), *app.get("components", ())])
        if each.get("purl") or each.get("type") not in ("file", "data", "cryptographic-asset")
    ]
    links = document.get("dependencies") or ()
    needs = [(each["ref"], needed) for each in links for needed in each.get("dependsOn") or ()]
    return parts, {app["bom-ref"]} if app.get("bom-ref") else set(), needs


def _spdx(document: Table) -> Contents:
    parts, needs, described = [], [], set(document.get("documentDescribes") or ())
    for each in document.get("packages") or ():
        refs = each.get("externalRefs") or ()
        purl = next((ref["referenceLocator"] for ref in refs if ref["referenceType"].endswith("purl")), "")
        parts.append((each.get("SPDXID", ""), purl, each.get("name", ""), each.get("versionInfo") or ""))
    for each in document.get("relationships") or ():
        kind, pair = each["relationshipType"], (each["spdxElementId"], each["relatedSpdxElement"])
        described |= {pair[1]} if kind == "DESCRIBES" else set()
        needs += [pair] if kind == "DEPENDS_ON" else [pair[::-1]] if kind.endswith("DEPENDENCY_OF") else []
    # Some tools say that the document describes every package.
    return parts, described if len(described) == 1 else set(), needs


def _package(purl: str, name: str, version: str) -> LockedPackage | None:
    from packageurl import PackageURL

    try:
        url = PackageURL.from_string(purl)
    except ValueError:
        return None
    more = url.qualifiers if isinstance(url.qualifiers, dict) else {}
    ecosystem = next((each for each in Ecosystem if each.rules.purl == url.type), Ecosystem.OTHER)
    rules = ecosystem.rules
    inner = url.subpath if rules.is_repository and more.get("type") != "package" else None
    whole = rules.joint.join(filter(None, [url.namespace, url.name, inner]))
    # A package URL may have lost the capitals, by which OSV goes.
    whole = name if name.lower() == whole.lower() and whole.islower() else whole
    whole = rules.toolchain if rules.toolchain and whole == "std" else whole
    if not (package := ecosystem.package(whole)):
        return None
    version = re.sub(r"^(?:v|go)(?=\d)", "", url.version or version)
    is_exact = package.order(version) or (not rules.osv and re.fullmatch(r"[\w.:+~-]{1,100}", version))
    download, is_known = more.get("download_url", ""), bool(rules.osv)
    is_elsewhere = download.startswith("file:") or (rules.registry.vcs_url_is_origin and "vcs_url" in more)
    from_index = is_known and not is_elsewhere
    registry = (more.get("repository_url") or registry_of(download, whole)) if from_index else None
    return LockedPackage(package, version if is_exact else None, is_known, from_index, registry)
