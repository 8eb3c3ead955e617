"""A small HTTP client that keeps cookies, and can call from any loopback address."""

import http.client
import json
import socket
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import connect

PATIENCE = 60  # seconds


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    def json(self):
        return json.loads(self.text)


class Visitor:
    def __init__(self, url, source="127.0.0.1", tls=None):
        """Whatever host `url` names, it connects to loopback."""
        self.url, self.source, self.tls = url, source, tls
        self.cookies = SimpleCookie()

    def _socket(self):
        address = ("127.0.0.1", urlsplit(self.url).port)
        return socket.create_connection(address, PATIENCE, (self.source, 0))

    def ask(self, method, path, body=None, headers=None):
        site = urlsplit(self.url)
        connection = http.client.HTTPConnection(site.netloc)
        connection.sock = self._socket()
        if self.tls:
            connection.sock = self.tls.wrap_socket(connection.sock, server_hostname=site.hostname)
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        try:
            connection.request(method, path, body, {"Cookie": cookies, **(headers or {})})
            response = connection.getresponse()
            for line in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(line)
            return Answer(response.status, response.headers, response.read().decode())
        finally:
            connection.close()

    def get(self, path, headers=None):
        return self.ask("GET", path, headers=headers)

    def post_json(self, path, document):
        return self.ask("POST", path, json.dumps(document), {"Content-Type": "application/json"})

    def submit(self, path, **fields):
        """Opens a page and posts its form."""
        self.get(path)
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"].value
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.url}
        return self.ask("POST", path, urlencode(fields), headers)

    def socket(self, path):
        address = self.url.replace("http", "ws", 1) + path
        options = {"origin": self.url, "max_size": None, "proxy": None}
        return connect(address, sock=self._socket(), ssl=self.tls, **options)
