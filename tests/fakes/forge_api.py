"""The repositories that the local forge holds, and how GitHub's and GitLab's APIs show them."""

import base64
import datetime as dt
import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from urllib.parse import unquote, urlencode


@dataclass
class Request:
    target: str
    path: str
    query: dict
    headers: dict
    authorized: bool = False
    status: int = 0


@dataclass
class Reply:
    status: int
    body: object
    headers: dict = field(default_factory=dict)


@dataclass
class Repo:
    name: str
    kind: str
    private: bool
    id: int
    clock: Callable
    releases: list = field(default_factory=list)  # in the order listed
    tags: dict = field(default_factory=dict)  # name: time, listed in reverse
    files: dict = field(default_factory=dict)  # path: text or bytes
    links: dict = field(default_factory=dict)  # path: where the symbolic link points
    tag_files: dict = field(default_factory=dict)  # tag: its files, where they differ from the branch's
    commits: dict = field(default_factory=dict)  # tag: another tag, whose commit it shares
    issues: dict = field(default_factory=dict)  # number: title
    pulls: dict = field(default_factory=dict)  # number: the tags where its branch starts and ends
    old_names: list = field(default_factory=list)
    branch: str = "main"  # the one that holds the files
    clone_url: str | None = None  # without one, relbot runs no git
    largest_page: int = 100  # of releases; GitHub gives up on a larger one
    largest_tree: int = 100_000  # GitHub truncates a larger one
    refuses_tokens: bool = False  # as an organisation with a list of allowed IP addresses does
    has_releases: bool = True  # on GitLab the feature can be turned off

    @property
    def url(self):
        return f"https://{self.kind}.com/{self.name}"

    def publish(
        self, tag, body="", *, date=None, name=None, prerelease=False, draft=False, position=0, commit=None
    ):
        """`date` is an ISO day, by default now. Listings are not in order of date: see `position`.

        `commit` is the day of the tagged commit, by default one so long ago as to mislead.
        """
        release = {"tag": tag, "body": body, "name": name, "prerelease": prerelease, "draft": draft}
        self.releases.insert(
            position,
            release
            | {"time": self._time(date), "downloads": 0, "commit": self._time(commit or "2001-01-01")},
        )
        if not draft and tag not in self.tags:
            self.tag(tag, commit or date)

    def edit(self, tag, **changes):
        """Change a release's body, name, prerelease, draft or downloads."""
        next(release for release in self.releases if release["tag"] == tag).update(changes)

    def tag(self, name, date=None, files=None):
        self.tags = self.tags | {name: self._time(date)}
        if files is not None:
            self.tag_files[name] = files

    def delete(self, tag, *, keep_tag=False):
        self.releases = [release for release in self.releases if release["tag"] != tag]
        if not keep_tag:
            self.tags = {name: time for name, time in self.tags.items() if name != tag}

    def files_at(self, ref):
        """Links count as files that hold their targets. None if there is no such branch or tag."""
        if ref in (self.branch, "HEAD") or ref in self.tags:
            return self.tag_files.get(ref, self.files | self.links)
        return None

    def commit_of(self, tag):
        return _sha(self.commits.get(tag, tag))

    def rename(self, name):
        self.old_names.append(self.name.lower())
        self.name = name

    def _time(self, date):
        if date:
            return f"{date}T12:00:00Z"
        return f"{dt.datetime.fromtimestamp(self.clock(), dt.UTC):%Y-%m-%dT%H:%M:%SZ}"


def refusal(status=404, message="Not Found"):
    return Reply(status, {"message": message})


def github(forge, request):
    match = re.fullmatch(r"(?:/api/v3)?/(?:repos/([^/]+/[^/]+)|repositories/(\d+))(/.*)?", request.path)
    repo = match and _find(forge, request, "github", match[1] or match[2])
    if not repo:
        return refusal()
    rest = match[3] or ""
    if match[1] and match[1].lower() != repo.name.lower():
        target = f"{forge.url}/repositories/{repo.id}{rest}?{urlencode(request.query)}".rstrip("?")
        return Reply(301, {"message": "Moved Permanently"}, {"Location": target})
    if repo.refuses_tokens and request.authorized:
        return refusal(
            403,
            "The organization has an IP allow list enabled.",
        )
    if not rest:
        facts = {"full_name": repo.name, "private": repo.private, "html_url": repo.url}
        return Reply(200, facts | {"default_branch": "main", "clone_url": repo.clone_url})
    if rest == "/releases" and int(request.query.get("per_page", 30)) > repo.largest_page:
        return refusal(504, "We couldn't respond to your request in time.")
    if rest == "/releases":
        shown = [release for release in list(repo.releases) if request.authorized or not release["draft"]]
        return _paged(forge, request, [_github_release(repo, release) for release in shown], limit=1000)
    if rest == "/tags":
        return _paged(
            forge,
            request,
            [{"name": tag, "commit": {"sha": repo.commit_of(tag)}} for tag in reversed(repo.tags)],
        )
    if rest == "/issues":
        listed = sorted(repo.issues.items(), reverse=True) if request.query.get("state") == "all" else []
        return _paged(forge, request, [{"number": number, "title": title} for number, title in listed])
    _, area, item = [*rest.split("/", 2), ""][:3]
    if area == "issues" and int(item) in repo.issues:
        return Reply(200, {"number": int(item), "title": repo.issues[int(item)]})
    if area == "commits" and (times := [time for tag, time in repo.tags.items() if _sha(tag) == item]):
        return Reply(200, {"sha": item, "commit": {"committer": {"date": times[0]}}})
    if area == "pulls" and int(item) in repo.pulls:  # the base has moved on since
        return Reply(200, {"base": {"sha": repo.branch}, "head": {"sha": repo.pulls[int(item)][1]}})
    if area == "compare":
        starts = {f"{repo.branch}...{head}": start for start, head in repo.pulls.values()}
        return Reply(200, {"merge_base_commit": {"sha": starts[item]}})
    if area == "git":
        return _github_git(repo, request, *map(unquote, item.split("/", 1)))
    return _github_contents(repo, request, unquote(item)) if area == "contents" else refusal()


def _github_release(repo, release):
    return {
        "tag_name": release["tag"],
        "name": release["name"],
        "body": release["body"] and release["body"].replace("\n", "\r\n"),
        "draft": release["draft"],
        "prerelease": release["prerelease"],
        "created_at": release["commit"],  # the commit's date, not the release's
        "published_at": None if release["draft"] else release["time"],
        "html_url": f"{repo.url}/releases/tag/{release['tag']}",
        "assets": [{"download_count": release["downloads"]}],
    }


def _github_contents(repo, request, path):
    files = repo.files_at(request.query.get("ref", "HEAD"))
    if files is None:
        return refusal(404, "No commit found for the ref")
    if path in files:
        return _github_file(request, files[path])
    types = {"040000": "dir", "120000": "symlink", "100644": "file"}
    children = [
        {
            "name": item["path"].rpartition("/")[2],
            "path": item["path"],
            "sha": item["sha"],
            "type": types[item["mode"]],
        }
        for item in _children(repo, files, path)
    ]
    return Reply(200, children[:1000]) if children else refusal()


def _github_git(repo, request, area, name):
    if area == "blobs":
        held = (
            content
            for files in (repo.files, repo.links, *repo.tag_files.values())
            for content in files.values()
        )
        content = next((content for content in held if _blob(content) == name), None)
        return refusal() if content is None else _github_file(request, content)
    files = repo.files_at(name) if area == "trees" else None
    if not files:
        return refusal() if files is None else refusal(409, "Git Repository is empty.")
    tree = _tree(repo, files) if request.query.get("recursive") else _children(repo, files, "")
    whole = _sha(repr(tree))
    return Reply(
        200, {"sha": whole, "tree": tree[: repo.largest_tree], "truncated": len(tree) > repo.largest_tree}
    )


def _github_file(request, content):
    if "raw" in request.headers.get("accept", ""):
        return Reply(200, content, {"Content-Type": "application/vnd.github.raw+json; charset=utf-8"})
    return Reply(
        200, {"type": "file", "encoding": "base64", "content": base64.b64encode(_bytes(content)).decode()}
    )


def gitlab(forge, request):
    match = re.fullmatch(r"/api/v4/projects/([^/]+)(/.*)?", request.path)
    repo = match and _find(forge, request, "gitlab", unquote(match[1]))
    if not repo:
        return refusal(404, "404 Project Not Found")
    rest = match[2] or ""
    if not rest:
        facts = {"path_with_namespace": repo.name, "web_url": repo.url, "default_branch": "main"}
        facts["http_url_to_repo"] = repo.clone_url
        visibility = {"visibility": "private" if repo.private else "public"}
        return Reply(200, facts | (visibility if request.authorized else {}))
    files = repo.files_at(request.query.get("ref", "HEAD"))
    if files is None:
        return refusal(404, "404 Commit Not Found")
    if rest == "/releases" and not repo.has_releases:
        return refusal(403, "403 Forbidden")
    if rest == "/releases":
        return _paged(forge, request, [_gitlab_release(repo, release) for release in list(repo.releases)])
    if pull := {f"/merge_requests/{number}": ends for number, ends in repo.pulls.items()}.get(rest):
        return Reply(200, {"diff_refs": {"base_sha": pull[0], "start_sha": repo.branch, "head_sha": pull[1]}})
    if rest == "/repository/tags":
        tags = [
            {"name": tag, "commit": {"id": repo.commit_of(tag), "committed_date": time}}
            for tag, time in repo.tags.items()
        ]
        return _paged(forge, request, tags[::-1])
    if rest == "/repository/tree":
        is_recursive = request.query.get("recursive") == "true"
        children = [
            {"id": item["sha"], "name": item["path"].rpartition("/")[2]}
            | {key: item[key] for key in ("type", "path", "mode")}
            for item in (
                _tree(repo, files) if is_recursive else _children(repo, files, request.query.get("path", ""))
            )
        ]
        children.sort(key=lambda child: child["type"] != "tree")
        return _paged(forge, request, children) if children else refusal(404, "404 Tree Not Found")
    file = re.fullmatch(r"/repository/files/([^/]+)/raw", rest)
    if file and unquote(file[1]) in files:
        return Reply(200, files[unquote(file[1])], {"Content-Type": "text/plain; charset=utf-8"})
    return refusal()


def _gitlab_release(repo, release):
    return {
        "tag_name": release["tag"],
        "name": release["name"] or release["tag"],
        "description": release["body"],
        "released_at": release["time"].replace("Z", ".000Z"),
        "commit": {"committed_date": release["commit"]},
        "upcoming_release": release["time"] > repo._time(None),
        "_links": {"self": f"{repo.url}/-/releases/{release['tag']}"},
    }


def _find(forge, request, kind, name):
    for repo in forge.repos:
        if repo.kind == kind and name.lower() in (repo.name.lower(), str(repo.id), *repo.old_names):
            return repo if request.authorized or not repo.private else None
    return None


def _tree(repo, files):
    """Every file and folder. As in git, a folder's hash changes with anything below it."""
    items, folders = [], {}
    for path, content in sorted(files.items()):
        mode = "120000" if path in repo.links else "100644"
        items.append(
            {"path": path, "type": "blob", "mode": mode, "sha": _blob(content), "size": len(_bytes(content))}
        )
        for folder in PurePosixPath(path).parents[:-1]:
            folders[str(folder)] = _sha(folders.get(str(folder), "") + path + items[-1]["sha"])
    items += [{"path": path, "type": "tree", "mode": "040000", "sha": sha} for path, sha in folders.items()]
    return sorted(items, key=lambda item: item["path"])


def _children(repo, files, folder):
    return [item for item in _tree(repo, files) if item["path"].rpartition("/")[0] == folder]


def _bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def _blob(content):
    data = _bytes(content)
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()


def _paged(forge, request, items, limit=None):
    size, page = min(int(request.query.get("per_page", 30)), 100), int(request.query.get("page", 1))
    if limit and (page - 1) * size >= limit:
        return refusal(422, f"Only the first {limit} results are available.")
    headers = {}
    if page * size < len(items):
        query = urlencode(request.query | {"page": page + 1})
        headers["Link"] = f'<{forge.link_base or forge.url}{request.path}?{query}>; rel="next"'
    return Reply(200, items[(page - 1) * size : page * size], headers)


def _sha(tag):
    return hashlib.sha1(tag.encode()).hexdigest()
