"""Small HTTP servers on loopback."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextlib.contextmanager
def serving(answer):
    """`answer(path, headers, body)` gives (status, JSON), or None to drop the connection. Yields the address."""

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if found := answer(self.path, self.headers, json.loads(body or "null")):
                content = json.dumps(found[1]).encode()
                self.send_response(found[0])
                for name, value in {
                    "Content-Type": "application/json",
                    "Content-Length": len(content),
                    "Retry-After-Ms": 1,
                }.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(content)

        do_GET = do_HEAD = do_POST = respond

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
