"""A socket that only this machine can reach."""

import errno
import os
import socket

from mazebook.core.errors import BuildError

LOOPBACK = "127.0.0.1"
OWN_NAMES = (LOOPBACK, "localhost")
"""Any web site can point a name of its own at 127.0.0.1, so a server must answer to these alone."""
USUAL_PORTS = range(8000, 8020)


def listener(port: int | None) -> socket.socket:
    """Without a port, on the first of the usual ones that is free."""
    for candidate in (*USUAL_PORTS, 0) if port is None else (port,):
        try:
            return socket.create_server((LOOPBACK, candidate))
        except OSError as error:
            taken = error.errno == errno.EADDRINUSE
            reason = "another program is using it" if taken else os.strerror(error.errno or 0)
    raise BuildError(f"cannot serve on port {candidate}: {reason}; choose another with --port")
