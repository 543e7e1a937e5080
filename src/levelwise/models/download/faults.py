"""Why a download failed, in words that hold on the page as well as in a terminal."""

import socket
import ssl
from collections.abc import Iterator

import httpx2

_ASK = "Ask whoever runs the network"


class DownloadError(Exception):
    """The cause and the remedy. A passing fault may be gone in a few seconds."""

    def __init__(self, message: str, *, is_passing: bool = False) -> None:
        super().__init__(message)
        self.is_passing = is_passing


def address(url: httpx2.URL) -> str:
    """Without the password that a proxy's or a mirror's address may hold."""
    return url.netloc.decode()


def broken_off(url: httpx2.URL) -> DownloadError:
    return DownloadError(
        f"the connection to {address(url)} keeps breaking off. Check the network, and try again.",
        is_passing=True,
    )


def not_the_hub(url: httpx2.URL) -> DownloadError:
    return DownloadError(
        f"{address(url)} answered with something other than the model. "
        "If this network has a page for signing in, sign in and try again."
    )


def refusal(response: httpx2.Response) -> DownloadError:
    host, status = address(response.url), response.status_code
    if status == 407:
        cause = "the proxy wants a user name and password (407). Put them in HTTPS_PROXY."
    elif status in (401, 403, 451):
        cause = f"{host}, or a filter on this network, refused it ({status}). {_ASK} to allow it."
    elif status in (404, 410):
        cause = f"{host} does not have it ({status}). Set HF_ENDPOINT to a mirror that does."
    elif status == 429:
        cause = f"{host} has had too many requests from here (429). Try again in a few minutes."
    elif status == 511:
        return not_the_hub(response.url)
    else:
        cause = f"{host} has a fault of its own ({status}). Try again later."
    return DownloadError(cause, is_passing=status >= 500 or status in (408, 429))


def connection_fault(error: Exception, url: httpx2.URL, proxy: httpx2.URL | None) -> DownloadError:
    host = address(url)
    if tls := next((one for one in _causes(error) if isinstance(one, ssl.SSLError)), None):
        if isinstance(tls, ssl.SSLCertVerificationError):
            return DownloadError(
                f"the certificate of {host} is not trusted ({tls.verify_message}). Check this "
                "computer's date. If the network inspects what passes through it, install the "
                "network's certificate, or name its file in SSL_CERT_FILE."
            )
        if isinstance(error, httpx2.ConnectError):
            return DownloadError(
                f"no secure connection to {host} can be made ({tls.reason}). "
                f"{_ASK} whether it is blocked."
            )
    if isinstance(error, httpx2.ReadTimeout):
        return DownloadError(f"{host} has stopped answering. Try again later.", is_passing=True)
    is_unreached = isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout)
    if isinstance(error, httpx2.TransportError) and not (
        is_unreached or isinstance(error, httpx2.ProxyError)
    ):
        return broken_off(url)
    if proxy:
        kind = "SOCKS proxy" if proxy.scheme.startswith("socks") else "proxy"
        fault = "cannot be reached" if is_unreached else f"did not connect to {host} ({error})"
        return DownloadError(
            f"the {kind} {address(proxy)} {fault}. Check its address and password in the "
            "system's settings, or in HTTPS_PROXY or ALL_PROXY."
        )
    if any(isinstance(one, socket.gaierror) for one in _causes(error)):
        return DownloadError(f"{host} cannot be found. Connect to the internet, and try again.")
    return DownloadError(
        f"{host} cannot be reached ({error}). Connect to the internet, and try again. "
        "If it is blocked where you are, set HF_ENDPOINT to a mirror."
    )


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
