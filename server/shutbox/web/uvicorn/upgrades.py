"""uvicorn's HTTP protocol, which here answers an offer of another protocol in plain HTTP/1.1."""

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class DecliningProtocol(HttpToolsProtocol):
    """`curl --http2` and Java's client offer `Upgrade: h2c`, and the parser then skips the body.

    So such a request is parsed a second time, without its offer.
    """

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        while data:
            data = self._parse(data)

    def on_headers_complete(self) -> None:
        if not self.is_declining():
            super().on_headers_complete()

    def is_declining(self) -> bool:
        return (
            self.parser.should_upgrade()
            and not self._should_upgrade()
            and any(name == b"upgrade" for name, _ in self.headers)
        )

    def on_message_complete(self) -> None:
        if not self.is_declining():
            super().on_message_complete()

    def _parse(self, data: bytes) -> bytes:
        """Returns what must be parsed again."""
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self.send_400_response("Invalid HTTP request received.")
        except httptools.HttpParserUpgrade as upgrade:
            if self.is_declining():
                again = self._head_without_offer() + data[upgrade.args[0] :]
                # After `Connection: close`, the old parser would ignore everything.
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
                return again
            if self._should_upgrade():
                self.handle_websocket_upgrade()
                del self.parser  # It refers back to us, so neither would be freed.
        return b""

    def _head_without_offer(self) -> bytes:
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([*lines, b"", b""])
