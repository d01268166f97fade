"""Small git repositories for tests, written without running git, and git's own HTTP backend to serve them."""

import base64
import datetime as dt
import hashlib
import os
import subprocess
import zlib
from urllib.parse import urlsplit

from tests.fakes.forge import GITHUB_TOKEN, GITLAB_TOKEN, LocalForge, _Handler

FIRST_DAY = dt.datetime(2021, 1, 4, 12, tzinfo=dt.UTC)
_LOGINS = {
    "Basic " + base64.b64encode(login.encode()).decode()
    for login in (f"x-access-token:{GITHUB_TOKEN}", f"oauth2:{GITLAB_TOKEN}")
}


class GitRepo:
    """A checkout on `main`. Each commit comes a day after the last, unless `days` says otherwise."""

    def __init__(self, folder):
        self.folder, self.git = folder, folder / ".git"
        self.now = int(FIRST_DAY.timestamp())
        self.tips, self.messages, self.times = {}, {}, {}
        self.write("HEAD", "ref: refs/heads/main\n")
        self.write("config", "[core]\nrepositoryformatversion = 0\n[uploadpack]\nallowFilter = true\n")
        for name in ("objects", "refs"):
            (self.git / name).mkdir()
        self.blob = self._store("blob", b"A file that no clone should hold.\n")
        self._tree = self._store("tree", b"100644 kiln.py\0" + bytes.fromhex(self.blob))

    @property
    def today(self):
        return dt.datetime.fromtimestamp(self.now, dt.UTC).date().isoformat()

    def commit(self, message, on="main", *, merging=None, author="Potter", authored=None, days=1):
        self.now += int(days * 86_400)
        parents = "".join(f"parent {self.tips[name]}\n" for name in (on, merging) if name in self.tips)
        people = (("author", author, authored or self.now), ("committer", "Potter", self.now))
        signed = "".join(f"{role} {name} <potter@example.test> {at} +0000\n" for role, name, at in people)
        body = message if isinstance(message, bytes) else message.encode()
        commit = self._store("commit", f"tree {self._tree}\n{parents}{signed}\n".encode() + body + b"\n")
        self.messages[commit], self.times[commit] = message, authored or self.now
        return self.branch(on, commit)

    def branch(self, name, at="main"):
        self.tips[name] = self.tips.get(at, at)
        self.write(f"refs/heads/{name}", self.tips[name] + "\n")
        return self.tips[name]

    def tag(self, name, at="main", *, annotated=False):
        target = self.tips.get(at, at)
        if annotated:
            tagger = f"tagger Potter <potter@example.test> {self.now} +0000"
            target = self._store(
                "tag", f"object {target}\ntype commit\ntag {name}\n{tagger}\n\n{name}\n".encode()
            )
        self.write(f"refs/tags/{name}", target + "\n")

    def release(self, version, on="main"):
        self.commit(f"Release {version}", on)
        self.tag(f"v{version}", on)

    def pick(self, commit, on):
        """As `git cherry-pick` does: the same message and author date."""
        return self.commit(self.messages[commit], on, authored=self.times[commit])

    def revert(self, commit, on="main", number=None):
        subject = self.messages[commit].partition("\n")[0]
        ending = f" (#{number})" if number else ""
        return self.commit(f'Revert "{subject}"{ending}\n\nThis reverts commit {commit}.', on)

    def merge(self, message, *commits, on="main"):
        """Returns the hashes of the commits, and then the merge's."""
        self.branch("topic", on)
        made = [self.commit(each, "topic") for each in commits]
        return [*made, self.commit(message, on, merging="topic")]

    def write(self, name, text):
        (self.git / name).parent.mkdir(parents=True, exist_ok=True)
        (self.git / name).write_text(text)

    def _store(self, kind, content):
        data = f"{kind} {len(content)}\0".encode() + content
        name = hashlib.sha1(data).hexdigest()
        (self.git / "objects" / name[:2]).mkdir(exist_ok=True)
        (self.git / "objects" / name[:2] / name[2:]).write_bytes(zlib.compress(data))
        return name


class GitForge(LocalForge):
    """The local forge, which also serves clones under /git/."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._server.RequestHandlerClass = _GitHandler
        self.served = {}
        self.git_requests = []  # (headers, body)
        self.before_git = None  # called before each is answered; it may return (status, headers) instead

    def serve(self, repository, name="acme/kiln", **options):
        repo = self.repo(name, **options)
        repo.clone_url = f"{self.url}/git/{repo.id}.git"
        self.served[f"/git/{repo.id}.git"] = (repo, repository)
        return repo

    @property
    def fetches(self):
        return sum(b"command=fetch" in body for _, body in self.git_requests)


class _GitHandler(_Handler):
    def do_GET(self):
        if not self.path.startswith("/git/"):
            return super().do_GET()
        forge, address = self.server.forge, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        forge.git_requests.append((self.headers, body))
        home, _, rest = address.path.partition(".git")
        repo, repository = forge.served[f"{home}.git"]
        if refusal := forge.before_git and forge.before_git():
            return self._reply(*refusal)
        if repo.private and self.headers.get("Authorization") not in _LOGINS:
            return self._reply(401, {"WWW-Authenticate": 'Basic realm="git"'})
        environment = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(repository.folder),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
            "REQUEST_METHOD": self.command,
            "PATH_INFO": f"/.git{rest}",
            "QUERY_STRING": address.query,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            "HTTP_CONTENT_ENCODING": self.headers.get("Content-Encoding", ""),
        }
        done = subprocess.run(["git", "http-backend"], input=body, env=environment, capture_output=True)
        head, _, content = done.stdout.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        return self._reply(int(headers.pop("Status", "200").split()[0]), headers, content)

    do_POST = do_GET

    def _reply(self, status, headers, content=b""):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(content)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)
