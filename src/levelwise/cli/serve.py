"""`levelwise serve`."""

import threading
import webbrowser
from typing import Annotated

import typer

from levelwise.cli.console import out


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8765, or any that is free.")
    ] = None,
    host: Annotated[
        str, typer.Option(help="Another address lets in other computers, with a token.")
    ] = "127.0.0.1",
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Open the page for teachers, and serve the HTTP API."""
    from levelwise.web import server

    def announce(address: str) -> None:
        out.print(f"levelwise is at {address}\nLeave this window open. Press Ctrl+C to stop.")
        if browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    server.serve(host, port, announce)
