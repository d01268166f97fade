"""Measures the language model's help by a replay: record relbot's requests, and later serve replies to them.

    python -m tests.bench.replay record DATA WORK    writes the requests that have no reply yet
    python -m tests.bench.replay score DATA WORK     prints the figures without the replies, and with them

DATA holds `histories/` and `everyday/`, each with changelogs and questions.jsonl, and has score.py beside it,
whose marking is used. With `--suite natural`, all the questions of DATA/natural are asked instead of a sample
of those two. WORK gets the indexes, `requests/` and `replies/`. All of them hold other people's text, so
keep WORK out of the repository.

Whoever plays the model reads `requests/` alone, which has no labels. Each reply is a line of a file
`replies/*.jsonl`, as in {"id": "entry-0123abcd45", "reply": {"choice": 3, "sure": true}}. A reply about a
question's kind may lead to a request about its entry, so record again until nothing is left. The numbers in a
reply hold only for the code and the index that recorded its request: others count as stale, and get no reply.
"""

import argparse
import hashlib
import json
import logging
import random
import runpy
import threading
from collections import Counter
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from bot.serialize import answer_json
from knowledge import KnowledgeBase, LanguageModel

SEED = 15
SAMPLE = {"symptom": 100, "open": 40, "everyday": 60}
LARGEST_BATCH = 88_000  # characters


class Replayer(HTTPServer):
    """An endpoint that serves the recorded replies, and notes the requests that have none."""

    def __init__(self, work):
        super().__init__(("127.0.0.1", 0), Handler)
        self.requests = work / "requests"
        self.replies = {line["id"]: line["reply"] for line in json_lines(*(work / "replies").glob("*.jsonl"))}
        self.recorded = {line["id"]: line["text"] for line in json_lines(*work.glob("recorded.jsonl"))}
        self.unanswered, self.instructions, self.counts = {}, {}, Counter()

    def reply_to(self, body):
        job = body["response_format"]["json_schema"]["name"]
        self.instructions[job], text = (message["content"] for message in body["messages"])
        question = text.partition("\n")[0]
        name = f"{job}-{hashlib.sha256(question.encode()).hexdigest()[:10]}"
        self.counts[job] += 1
        if name not in self.replies:
            self.unanswered[name] = text
        elif self.recorded.get(name) != text:
            self.counts["stale"] += 1
        else:
            return self.replies[name]
        return None

    def write_requests(self):
        """In the order of their ids, which says nothing of a question's style."""
        self.requests.mkdir(exist_ok=True)
        for job, instructions in self.instructions.items():
            (self.requests / f"{job}-instructions.txt").write_text(instructions + "\n")
            batches = [""]
            for name in sorted(name for name in self.unanswered if name.startswith(job)):
                request = f"=== {name}\n{self.unanswered[name]}\n\n"
                if len(batches[-1] + request) > LARGEST_BATCH:
                    batches.append("")
                batches[-1] += request
            first = len(list(self.requests.glob(f"{job}-[0-9]*.txt"))) + 1
            for number, batch in enumerate(filter(None, batches), first):
                (self.requests / f"{job}-{number:02}.txt").write_text(batch)
        with (self.requests.parent / "recorded.jsonl").open("a") as file:
            file.writelines(json.dumps({"id": n, "text": text}) + "\n" for n, text in self.unanswered.items())


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        reply = self.server.reply_to(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        data = json.dumps({"choices": [{"message": {"content": json.dumps(reply)}}]}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def json_lines(*paths):
    lines = (line for path in sorted(paths) for line in path.read_text(encoding="utf-8").split("\n"))
    return [json.loads(line) for line in lines if line.strip()]


def sampled(data, style):
    if style == "everyday":
        cases = json_lines(data / "everyday/questions.jsonl")
    else:
        cases = [case for case in json_lines(data / "histories/questions.jsonl") if case["style"] == style]
    return random.Random(SEED).sample(cases, min(SAMPLE[style], len(cases)))


def open_index(path, folders):
    is_new = not path.exists()
    kb = KnowledgeBase(path)
    for project in sorted(
        each for folder in folders for each in folder.iterdir() if each.is_dir() and is_new
    ):
        kb.ingest(sorted(project.iterdir()), project.name)
    while kb.embed_pending():
        pass
    with kb.database.write() as db:  # every run asks afresh
        if db["model_choices"].exists():
            db.execute("delete from model_choices")
    return kb


def results_of(kb, url, cases):
    """Each case with relbot's own answer, and each with the advised one."""
    model = LanguageModel(kb, url, seconds=60, calls_per_day=10_000, withheld=tuple)
    own, advised = [], []
    for case in cases:
        passes = []
        final = model.consult(partial(ask, kb, " ".join(case["question"].split("\n")), passes))
        own.append((case, answer_json(passes[0])))
        advised.append((case, answer_json(final)))
    return own, advised


def ask(kb, question, passes, adviser):
    """The first pass has no choices to use, and so is the answer without a model."""
    passes.append(kb.ask(question, adviser=adviser))
    return passes[-1]


def search_figures(results, scorer):
    marks = {name: [] for name in ("symptom first", "symptom sure and right", "symptom right when sure")}
    marks |= {"open not claimed": [], "right when sure, open included": []}
    for case, answer in results:
        first, is_sure = answer["entries"][:1], answer["verdict"] == "answer"
        is_right = any(scorer["answers_case"](entry, case) for entry in first)
        if case["style"] == "open":
            is_sure = is_sure and not any(entry["kind"] in ("known_issue", "deferred") for entry in first)
            marks["open not claimed"].append(not is_sure)
        else:
            marks["symptom first"].append(is_right)
            marks["symptom sure and right"].append(is_sure and is_right)
            marks["symptom right when sure"] += [is_right] * is_sure
        marks["right when sure, open included"] += [is_right] * is_sure
    return marks


def everyday_figures(results, scorer, suite):
    return {f"{suite} {name}": marks for name, marks in scorer["mark_everyday"](results)[0].items()}


def suites(name, data):
    """Each index's name, with its folders of changelogs, its cases and their marking."""
    if name == "natural":
        cases = json_lines(data / name / "questions.jsonl")
        return {name: ([data / name], cases, partial(everyday_figures, suite=name))}
    histories, everyday = data / "histories", data / "everyday"
    return {
        "histories": ([histories], [*sampled(data, "symptom"), *sampled(data, "open")], search_figures),
        "everyday": (
            [histories, everyday],
            sampled(data, "everyday"),
            partial(everyday_figures, suite="everyday"),
        ),
    }


def share(marks):
    return f"{sum(marks) / max(len(marks), 1):4.0%} ({sum(marks)}/{len(marks)})"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=["record", "score"])
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--suite", choices=["sample", "natural"], default="sample")
    arguments = parser.parse_args()
    data, work = arguments.data, arguments.work
    logging.disable(logging.WARNING)  # each request without a reply would be one
    server = Replayer(work)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/v1"
    runs = []
    for name, (folders, cases, figures) in suites(arguments.suite, data).items():
        with open_index(work / f"{name}.db", folders) as kb:
            runs.append((figures, *results_of(kb, url, cases)))
    print(f"Requests: {dict(server.counts)}; {len(server.unanswered)} have no reply")
    if arguments.step == "record":
        server.write_requests()
        return
    scorer = runpy.run_path(str(data.parent / "score.py"))
    own, advised = {}, {}
    for figures, own_results, advised_results in runs:
        own |= figures(own_results, scorer)
        advised |= figures(advised_results, scorer)
    print(f"{'':32}{'relbot alone':18}with the replies")
    for name in own | advised:
        print(f"{name:32}{share(own.get(name, [])):18}{share(advised.get(name, []))}")


if __name__ == "__main__":
    main()
