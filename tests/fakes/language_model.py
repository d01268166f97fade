"""A stand-in for an OpenAI-compatible endpoint, which checks each request against the protocol."""

import json
import re

from tests.fakes.loopback import LoopbackServer, Reply


def reads_as(kind, **more):
    slots = dict.fromkeys(("project", "version", "own_version"), "none")
    return {"kind": kind, "subject": "", "entry_kinds": [], "sure": True} | slots | more


class LocalModel(LoopbackServer):
    """Set `replies[job]` to an object, to the content's text, or to a function of the request's text."""

    def __init__(self):
        super().__init__()
        self.replies = {"entry": {"choice": 0, "sure": False}}
        self.replies["reading"] = reads_as("other", sure=False)
        self.takes_temperature = True
        self.finish_reason = "stop"

    @property
    def sent(self):
        """Everything that it has received, as one text."""
        return "\n".join(json.dumps(json.loads(each.body), ensure_ascii=False) for each in self.requests)

    def picks(self, words, *, sure=True):
        """Choose the entry that has these words, or none if it is not offered."""

        def reply(text):
            found = re.search(rf"^(\d+)\. .*{re.escape(words)}", text, re.MULTILINE)
            return {"choice": int(found[1]) if found else 0, "sure": sure}

        self.replies["entry"] = reply

    def route(self, request):
        if (request.method, request.path.partition("?")[0]) != ("POST", "/v1/chat/completions"):
            return Reply(404)
        body = json.loads(request.body)
        form = body["response_format"]["json_schema"]
        schema = form["schema"]
        # Strict mode refuses any other schema.
        if schema["additionalProperties"] or schema["required"] != list(schema["properties"]):
            return Reply(400)
        if any(None in each.get("enum", ()) for each in schema["properties"].values()):
            return Reply(400, {"error": {"message": "An enum cannot hold null"}})
        if "temperature" in body and not self.takes_temperature:
            return Reply(400, {"error": {"message": "Unsupported parameter: 'temperature'"}})
        reply = self.replies.get(form["name"])
        reply = reply(body["messages"][-1]["content"]) if callable(reply) else reply
        message = {"role": "assistant", "content": reply if isinstance(reply, str) else json.dumps(reply)}
        return Reply(200, {"choices": [{"finish_reason": self.finish_reason, "message": message}]})
