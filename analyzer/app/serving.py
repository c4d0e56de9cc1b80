"""Runs the server, for this computer alone."""

import secrets
import socket
from pathlib import Path

import uvicorn

from analyzer.app.gate import Gate
from analyzer.app.routes import Desk, site

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8460  # a browser keeps unsaved text by port, so the same one is used when it is free


class Server:
    """It listens from the moment that it is made, and answers once it is `run`."""

    def __init__(self, folder: Path, port: int | None = None, trust: bool = False) -> None:
        self.socket, token = listening(port), secrets.token_hex(16)
        self.desk, port = Desk(folder, trust), self.socket.getsockname()[1]
        self.address = f"http://{LOOPBACK}:{port}/{token}/"
        gate = Gate(site(self.desk), port, token)
        self.server = uvicorn.Server(uvicorn.Config(gate, log_level="error", lifespan="off", ws="none"))

    def run(self) -> None:
        """Until Ctrl-C, or `stop`."""
        try:
            self.desk.warm_up()
            self.server.run([self.socket])
        finally:
            self.desk.close()
            self.socket.close()

    def stop(self) -> None:
        self.server.should_exit = True


def listening(port: int | None) -> socket.socket:
    try:
        made = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError:
        if port is not None:
            raise
        made = socket.create_server((LOOPBACK, 0))
    made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # or each small answer waits 40 ms
    return made
