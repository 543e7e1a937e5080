"""A model hub on the loopback address, which also serves as an HTTP or a SOCKS proxy to itself."""

import hashlib
import json
import os
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import urlsplit

LISTING = "the listing"


class Asked(NamedTuple):
    name: str
    start: int
    headers: dict


class Hub(ThreadingHTTPServer):
    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.asked, self.tunnels = dict(files), [], []
        self.faults = {}
        """For a file's name, what to do with each of the next requests in place of answering."""
        self.address = f"127.0.0.1:{self.server_port}"

    def starts(self, name):
        return [asked.start for asked in self.asked if asked.name == name]

    def handle_error(self, request, client_address):
        """Clients hang up, and refuse certificates."""

    def listing(self):
        rows = [{"type": "directory", "path": "onnx", "oid": "0" * 40, "size": 0}]
        for name, content in self.files.items():
            blob = hashlib.sha1(b"blob %d\0%s" % (len(content), content)).hexdigest()
            rows.append({"type": "file", "path": name, "oid": blob, "size": len(content)})
            if name.endswith(".safetensors"):
                rows[-1] |= {"oid": "1" * 40, "lfs": {"oid": hashlib.sha256(content).hexdigest()}}
        return json.dumps(rows).encode()


class _Handler(BaseHTTPRequestHandler):
    def handle(self):
        if self.rfile.peek(1)[:1] == b"\x05":
            self._greet_as_socks()
        super().handle()

    def _greet_as_socks(self):
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(b"\x05\x00")
        self.server.tunnels.append(self.rfile.read(self.rfile.read(5)[4] + 2)[:-2].decode())
        self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))

    def do_CONNECT(self):
        self.answer(407, b"")

    def do_GET(self):
        path = urlsplit(self.path).path
        name = LISTING if "/api/models/" in path else path.rpartition("/")[2]
        if name.endswith(".safetensors") and "/resolve/" in path:
            return self.answer(302, b"", {"Location": f"/store/{name}"})
        self.start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.asked.append(Asked(name, self.start, dict(self.headers)))
        self.content = self.server.listing() if name == LISTING else self.server.files[name]
        faults = self.server.faults.get(name)
        return faults.pop(0)(self) if faults else self.send()

    def send(self, most=None):
        rest = self.content[self.start :]
        self.answer(206 if self.start else 200, rest[:most], {"Content-Length": len(rest)})

    def answer(self, status, body, headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def status(code, body=b"", **headers):
    names = {name.replace("_", "-"): value for name, value in headers.items()}
    return lambda handler: handler.answer(code, body, names)


def cut_after(count):
    return lambda handler: handler.send(count)


def from_the_start(handler):
    handler.start = 0
    handler.send()


def with_a_wrong_byte(handler):
    handler.content = handler.content[:-1] + bytes([handler.content[-1] ^ 1])
    handler.send()


@contextmanager
def running_hub(files, monkeypatch, tls=None):
    with Hub(files) as hub:
        if tls:
            hub.socket = tls.wrap_socket(hub.socket, server_side=True)
        for name in list(os.environ):
            if name.lower().endswith(("_proxy", "_offline")) or name.startswith("SSL_CERT"):
                monkeypatch.delenv(name)
        # With any proxy variable set, Windows and macOS do not ask the system for theirs.
        monkeypatch.setenv("no_proxy", "unused.invalid")
        monkeypatch.setenv("HF_ENDPOINT", f"{'https' if tls else 'http'}://{hub.address}")
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()
