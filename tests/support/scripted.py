"""A language model that answers from a script, in this process or as a server.

Run as a program, it is levelwise with this model in the built-in one's place.
"""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import reading_script

from levelwise.models.language_model import loading
from levelwise.models.language_model.protocol import LanguageModel, Reply

# For examples/seed-vault.txt, and the texts of a sentence or two that tests use.
QUESTIONS = {
    "2008": "When did the Svalbard Global Seed Vault open?",
    "a grey concrete door": "What sticks out of a mountain on a Norwegian island?",
    "by crossing modern plants with old varieties": "How can scientists make stronger crops?",
    "a single new disease": "What could destroy a whole harvest?",
    "its rock stays frozen all year": "Why did engineers choose the island?",
    "foil packets": "What do workers seal the seeds in?",
    "2015": "When did the vault have its first real test?",
    "Lebanon and Morocco": "Where did the scientists plant the seeds?",
    "unusually warm weather": "What melted the snow in 2016?",
    "three times a year": "How often does the door open now?",
    "40 metres": "How high is the tower?",
}
REWORDINGS = {
    "What could destroy a whole harvest?": "What could kill all the food that farms grow?",
    "What do workers seal the seeds in?": "What keeps the air away from dry seeds in transport?",
    "Where did the scientists plant the seeds?": "Which countries became home to the crops?",
    "What melted the snow in 2016?": "What was the cause of the problems with water?",
}
# The dictionary's own definitions of these are above A1, so there the model must write one.
MEANINGS = {
    "tunnel": "a long way under the ground",
    "wheat": "a tall grass that farmers grow to make bread",
    "protect": "to keep bad things away from someone",
}


class Scripted(LanguageModel):
    signature = "scripted"

    def __init__(self):
        super().__init__()
        self.asked, self.banned, self._rules = [], [], []

    def on(self, pattern, *replies):
        """Whenever the last message matches: the replies in turn, and the last from then on."""
        self._rules.insert(0, (pattern, list(replies)))

    def asked_about(self, pattern):
        return [own for own in self.asked if re.search(pattern, own, re.S)]

    def complete(self, body, banned):
        ask = body["messages"][-1]["content"]
        self.asked.append(ask)
        self.banned.append(banned)
        for pattern, replies in self._rules:
            if re.search(pattern, ask, re.S):
                reply = replies.pop(0) if len(replies) > 1 else replies[0]
                return Reply(reply(ask) if callable(reply) else reply)
        if (reply := reading_script.reply_to(ask)) is not None:
            return Reply(reply)
        return Reply(_usual_choice(ask) if body.get("logprobs") else _usual_writing(ask, body))


def _usual_choice(ask):
    if "Which is right?" in ask:
        keys = re.findall(r"^([A-D])\. (.*)", ask, re.M)
        return next((letter for letter, option in keys if option in QUESTIONS), "")
    return "" if "letter" in ask else "Yes"


def _is_a_sentence_to_ask_about(body):
    return body["messages"][0]["content"].startswith("Write a quiz question on each sentence")


def _usual_writing(ask, body):
    if easy := re.search(r"Question: (.*)\nAnswer: .*\nAvoid", ask):
        return REWORDINGS.get(easy[1], "")
    if word := re.search(r"Word: (\w+)", ask):
        return MEANINGS.get(word[1], "")
    if given := re.search(r"\[(.+)\]", ask):
        is_harbour = f"The harbour opened in {given[0]}" in ask
        return "When did the harbour open?" if is_harbour else QUESTIONS.get(given[1], "")
    if _is_a_sentence_to_ask_about(body):
        return next((f"{own} {key}" for key, own in QUESTIONS.items() if key in ask), "")
    return ""


class InPlace:
    """Stands in for the built-in model alone, so that a server or a file is still really used."""

    def __init__(self):
        self.model, self.load = Scripted(), loading.load_language_model
        loading.load_language_model = lambda own: (not own and self.model) or self.load(own)


def completion(text, finish_reason="stop", **fields):
    message = {"role": "assistant", "content": text}
    choice = {"message": message, "finish_reason": finish_reason, **fields}
    return 200, json.dumps({"choices": [choice]})


@contextmanager
def serving_replies(answer):
    """A server on loopback. `answer(body)` gives a status and a body; `asked` has each request."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.asked.append({**body, "headers": dict(self.headers)})
            status, reply = answer(body)
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(reply.encode())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def scripted_server(model=None):
    model = model or Scripted()
    return serving_replies(lambda body: completion(model.complete(body, ()).text))


if __name__ == "__main__":
    from levelwise.cli.main import main

    InPlace()
    main()
