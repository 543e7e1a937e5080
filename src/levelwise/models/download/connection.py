"""Requests to the hub. They say nothing of the user or the computer, and carry no token."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.request import getproxies, proxy_bypass

import httpx2
from socksio import SOCKSError

from levelwise.models.download.faults import (
    DownloadError,
    address,
    connection_fault,
    not_the_hub,
    refusal,
)

_HUB = "https://huggingface.co"
_HEADERS = {"User-Agent": "levelwise", "Accept-Encoding": "identity"}
_SECONDS_TO_WAIT = 30


@contextmanager
def requested(path: str, start: int = 0) -> Iterator[httpx2.Response]:
    """The hub's answer, from byte `start` if its status is 206. Raises `DownloadError`."""
    for name in ("HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"):
        if os.environ.get(name, "").lower() in ("1", "on", "yes", "true"):
            raise DownloadError(f"{name} is set, which forbids downloads. Unset it, and try again.")
    url = f"{_endpoint()}/{path}"
    headers = {**_HEADERS, "Range": f"bytes={start}-"} if start else _HEADERS
    seconds = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    timeout = httpx2.Timeout(
        _SECONDS_TO_WAIT, read=int(seconds) if seconds.isdecimal() else _SECONDS_TO_WAIT
    )
    route = _Route(httpx2.URL(url))
    try:
        with (
            httpx2.Client(transport=route, timeout=timeout, follow_redirects=True) as client,
            client.stream("GET", url, headers=headers) as response,
        ):
            if not response.is_success:
                raise refusal(response)
            if response.headers.get("Content-Type", "").startswith("text/html"):
                raise not_the_hub(response.url)
            yield response
    except (httpx2.TooManyRedirects, httpx2.DecodingError, httpx2.UnsupportedProtocol) as error:
        raise not_the_hub(route.url) from error
    except (httpx2.TransportError, SOCKSError) as error:
        raise connection_fault(error, route.url, route.proxy) from error


def _endpoint() -> str:
    chosen = os.environ.get("HF_ENDPOINT", "").strip().strip("\"'").rstrip("/") or _HUB
    if (url := _parsed(chosen, "https")) and url.scheme in ("http", "https"):
        return str(url).rstrip("/")
    raise DownloadError(f"HF_ENDPOINT is not a web address. Write it like {_HUB}, or unset it.")


def _parsed(written: str, usual_scheme: str) -> httpx2.URL | None:
    try:
        url = httpx2.URL(written if "://" in written else f"{usual_scheme}://{written}")
        url.raw_host.decode().encode("idna")
    except (httpx2.InvalidURL, UnicodeError):
        return None
    return url if url.host and (url.port or 0) < 2**16 else None


class _Route(httpx2.BaseTransport):
    """Follows a request from host to host, so that a fault can name the right one and its proxy.

    Left to itself, the client also fails on a proxy setting that it would never have used.
    """

    def __init__(self, url: httpx2.URL) -> None:
        self.url = url
        self.proxy: httpx2.URL | None = None
        self._transports: list[httpx2.HTTPTransport] = []

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        self.url, self.proxy = request.url, _proxy_for(request.url)
        try:
            self._transports.append(httpx2.HTTPTransport(proxy=self.proxy))
        except OSError as error:
            raise DownloadError(
                f"the certificates that SSL_CERT_FILE names cannot be read ({error.strerror}). "
                "Name a PEM file there, or unset it."
            ) from error
        return self._transports[-1].handle_request(request)

    def close(self) -> None:
        for transport in self._transports:
            transport.close()


def _proxy_for(url: httpx2.URL) -> httpx2.URL | None:
    proxies = getproxies()
    written = proxies.get(url.scheme) or proxies.get("all")
    if not written or proxy_bypass(address(url)):
        return None
    # Desktops write socks:// for SOCKS 5.
    proxy = _parsed(written.strip().replace("socks://", "socks5://", 1), "http")
    if not proxy or proxy.scheme not in ("http", "https", "socks5", "socks5h"):
        raise DownloadError(
            "the proxy's address cannot be used. Set HTTPS_PROXY to http://HOST:PORT, "
            "or for a SOCKS proxy, to socks5://HOST:PORT."
        )
    return proxy
