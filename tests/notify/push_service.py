"""A push service on loopback, with the browsers behind it: it decrypts what it is sent."""

import asyncio
import json
import os
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid


def encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


class Browser:
    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(point), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.received, self.headers = [], []

    @property
    def titles(self):
        return [one["title"] for one in self.received]

    def receive(self, body, headers):
        plain = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
        self.headers.append(headers)
        self.received.append(json.loads(plain))


def signed_by(headers):
    """The key and the claims of a request whose signature holds."""
    assert Vapid.verify(headers["Authorization"])
    parts = dict(part.split("=") for part in headers["Authorization"].split()[1].split(","))
    return parts["k"], json.loads(urlsafe_b64decode(parts["t"].split(".")[1] + "=="))


class PushService:
    """It answers with each of `statuses` in turn, then with 201, and only while `open` is set."""

    def __init__(self):
        self.statuses, self.requests, self._browsers = [], 0, {}
        self.open = threading.Event()
        self.open.set()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                service.requests += 1
                service.open.wait(60)
                status = service.statuses.pop(0) if service.statuses else 201
                if status == 201:
                    service._browsers[self.path].receive(body, self.headers)
                self.send_response(status)
                self.send_header("Location", f"{service.url}/elsewhere")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.open.set()
        self._server.shutdown()
        self._server.server_close()

    def browser(self):
        path = f"/push/{len(self._browsers)}"
        self._browsers[path] = Browser(self.url + path)
        return self._browsers[path]

    async def subscribed(self, caller):
        browser = self.browser()
        await caller.call("PUT", "/api/me/push", browser.subscription)
        return browser


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
