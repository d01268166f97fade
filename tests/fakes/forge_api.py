"""The repositories that the local forge holds, and how GitHub's and GitLab's APIs show them."""

import base64
import datetime as dt
import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, field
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
    issues: dict = field(default_factory=dict)  # number: title
    old_names: list = field(default_factory=list)
    branch: str = "main"  # the one that holds the files
    clone_url: str | None = None  # without one, relbot runs no git
    has_releases: bool = True  # on GitLab the feature can be turned off

    @property
    def url(self):
        return f"https://{self.kind}.com/{self.name}"

    def publish(self, tag, body="", *, date=None, name=None, prerelease=False, draft=False, position=0):
        """`date` is an ISO day, by default now. Listings are not in order of date: see `position`."""
        release = {"tag": tag, "body": body, "name": name, "prerelease": prerelease, "draft": draft}
        self.releases.insert(position, release | {"time": self._time(date), "downloads": 0})
        if not draft:
            self.tag(tag, date)

    def edit(self, tag, **changes):
        """Change a release's body, name, prerelease, draft or downloads."""
        next(release for release in self.releases if release["tag"] == tag).update(changes)

    def tag(self, name, date=None):
        self.tags = self.tags | {name: self._time(date)}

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
    if not rest:
        facts = {"full_name": repo.name, "private": repo.private, "html_url": repo.url}
        return Reply(200, facts | {"default_branch": "main", "clone_url": repo.clone_url})
    if rest == "/releases":
        shown = [release for release in list(repo.releases) if request.authorized or not release["draft"]]
        return _paged(forge, request, [_github_release(repo, release) for release in shown], limit=1000)
    if rest == "/tags":
        return _paged(
            forge, request, [{"name": tag, "commit": {"sha": _sha(tag)}} for tag in reversed(repo.tags)]
        )
    if rest == "/issues":
        listed = sorted(repo.issues.items(), reverse=True) if request.query.get("state") == "all" else []
        return _paged(forge, request, [{"number": number, "title": title} for number, title in listed])
    _, area, item = [*rest.split("/", 2), ""][:3]
    if area == "issues" and int(item) in repo.issues:
        return Reply(200, {"number": int(item), "title": repo.issues[int(item)]})
    if area == "commits" and (times := [time for tag, time in repo.tags.items() if _sha(tag) == item]):
        return Reply(200, {"sha": item, "commit": {"committer": {"date": times[0]}}})
    return _github_contents(repo, request, unquote(item)) if area == "contents" else refusal()


def _github_release(repo, release):
    return {
        "tag_name": release["tag"],
        "name": release["name"],
        "body": release["body"] and release["body"].replace("\n", "\r\n"),
        "draft": release["draft"],
        "prerelease": release["prerelease"],
        "created_at": "2001-01-01T00:00:00Z",  # the commit's date, which is a trap
        "published_at": None if release["draft"] else release["time"],
        "html_url": f"{repo.url}/releases/tag/{release['tag']}",
        "assets": [{"download_count": release["downloads"]}],
    }


def _github_contents(repo, request, path):
    if request.query.get("ref", "HEAD") not in (repo.branch, "HEAD"):
        return refusal(404, "No commit found for the ref")
    if path not in repo.files:
        children = _children(repo, path, "file", "dir")
        return Reply(200, children) if children else refusal()
    content = repo.files[path]
    if "raw" in request.headers.get("accept", ""):
        return Reply(200, content, {"Content-Type": "application/vnd.github.raw+json; charset=utf-8"})
    data = content if isinstance(content, bytes) else content.encode()
    return Reply(200, {"type": "file", "encoding": "base64", "content": base64.b64encode(data).decode()})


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
    if request.query.get("ref", "HEAD") not in (repo.branch, "HEAD"):
        return refusal(404, "404 Commit Not Found")
    if rest == "/releases" and not repo.has_releases:
        return refusal(403, "403 Forbidden")
    if rest == "/releases":
        return _paged(forge, request, [_gitlab_release(repo, release) for release in list(repo.releases)])
    if rest == "/repository/tags":
        tags = [
            {"name": tag, "commit": {"id": _sha(tag), "committed_date": time}}
            for tag, time in repo.tags.items()
        ]
        return _paged(forge, request, tags[::-1])
    if rest == "/repository/tree":
        children = _children(repo, request.query.get("path", ""), "blob", "tree")
        return _paged(forge, request, children) if children else refusal(404, "404 Tree Not Found")
    file = re.fullmatch(r"/repository/files/([^/]+)/raw", rest)
    if file and unquote(file[1]) in repo.files:
        return Reply(200, repo.files[unquote(file[1])], {"Content-Type": "text/plain; charset=utf-8"})
    return refusal()


def _gitlab_release(repo, release):
    return {
        "tag_name": release["tag"],
        "name": release["name"] or release["tag"],
        "description": release["body"],
        "released_at": release["time"].replace("Z", ".000Z"),
        "upcoming_release": release["time"] > repo._time(None),
        "_links": {"self": f"{repo.url}/-/releases/{release['tag']}"},
    }


def _find(forge, request, kind, name):
    for repo in forge.repos:
        if repo.kind == kind and name.lower() in (repo.name.lower(), str(repo.id), *repo.old_names):
            return repo if request.authorized or not repo.private else None
    return None


def _children(repo, folder, file_type, folder_type):
    prefix = f"{folder}/" if folder else ""
    below = [path.removeprefix(prefix).partition("/") for path in repo.files if path.startswith(prefix)]
    types = {name: folder_type if slash else file_type for name, slash, _ in below}
    return [{"name": name, "path": prefix + name, "type": types[name]} for name in sorted(types)]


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
