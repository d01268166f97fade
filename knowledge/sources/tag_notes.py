"""Stores what the history found in tags' messages as the notes of the releases that have no others."""

from knowledge import parsing, versions
from knowledge.core import KnowledgeBase
from knowledge.history.storage import ProjectTables
from knowledge.sources.fetch import digest_of
from knowledge.types import DateSource, Document, ReleaseNotes

_PREFIX = "git:"  # of their documents' locations


def store_tag_notes(kb: KnowledgeBase, project: str, tables: ProjectTables) -> None:
    """To be called when its history has been read or removed. It runs no git, and parses only what is new."""
    sql = f"select location, digest from documents where project_id = :project and location glob '{_PREFIX}*'"
    held = {row[0]: row[1] for row in tables.rows(sql)}
    written = tables.rows(
        """select t.version, markdown, web_url from tag_notes join tags t using (project_id, position)
        join histories using (project_id) where project_id = :project and name is not null"""
    )
    sql = """select identity, exists (select 1 from entries where release_id = r.id)
        from releases r where project_id = :project"""
    has_notes = {row[0]: row[1] for row in tables.rows(sql)} if written else {}
    documents = []
    for version, markdown, home in written:
        identity, digest = versions.identity(version), digest_of(f"{parsing.REVISION}{markdown}".encode())
        stored = held.pop(_PREFIX + identity, None)
        # Only the sync makes releases, or a new one would not be announced.
        if identity in has_notes and stored != digest and (stored or not has_notes[identity]):
            entries = parsing.parse_body(markdown, repository=home)
            notes = ReleaseNotes(version, entries, None, DateSource.TAG, versions.is_prerelease(version))
            documents.append(Document(_PREFIX + identity, (notes,), digest))
    if documents:
        kb.store(project, documents, history=True)
    if held:
        kb.own.forget(project, held)
