"""`casenight serve`."""

import ipaddress
import sys
from enum import StrEnum
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from casenight.cli.data_folder import DEFAULT_DATA, DataFolder
from casenight.cli.failure import fail


class OnOff(StrEnum):
    on = "on"
    off = "off"


class LogLevel(StrEnum):
    info = "info"
    warning = "warning"
    error = "error"


def _option(name: str, about: str, **more: Any) -> Any:
    return typer.Option(envvar=f"CASENIGHT_{name}", help=about, case_sensitive=False, **more)


def serve(
    host: Annotated[
        str, _option("HOST", "The address to listen on; 0.0.0.0 lets the network in.")
    ] = "127.0.0.1",
    port: Annotated[int, _option("PORT", "0 picks a free one.", min=0, max=65535)] = 8000,
    data: DataFolder = DEFAULT_DATA,
    database: Annotated[
        str | None, _option("DATABASE", "postgresql://…, in place of SQLite.")
    ] = None,
    bus: Annotated[str | None, _option("BUS", "redis://…, shared by several nodes.")] = None,
    public_url: Annotated[
        str | None, _option("PUBLIC_URL", "The address that guests use, for links.")
    ] = None,
    trusted_proxy: Annotated[
        str,
        _option("TRUSTED_PROXY", "Addresses or networks, with commas, whose X-Forwarded-* count."),
    ] = "",
    password: Annotated[
        str | None, _option("PASSWORD", "New players need it, or an invitation: a members' site.")
    ] = None,
    push_host: Annotated[
        str, _option("PUSH_HOST", "Push services to allow beside the browsers' own, with commas.")
    ] = "",
    rate_limits: Annotated[OnOff, _option("RATE_LIMITS", "off is for benchmarks.")] = OnOff.on,
    log_level: Annotated[LogLevel, _option("LOG_LEVEL", "The least to log.")] = LogLevel.info,
) -> None:
    """Serve the games."""
    from casenight.cli.consumers import CONSUMERS
    from casenight.companion.routes import routes as companion
    from casenight.games import GAMES
    from casenight.notify.push_hosts import read_push_hosts
    from casenight.runtime.logs import configure_logs
    from casenight.server.addresses import network_url, url_of
    from casenight.server.limits import Limits
    from casenight.server.run import CannotListen, listen, run
    from casenight.server.settings import Settings
    from casenight.storage.errors import CannotOpen

    proxies, site = _read_proxies(trusted_proxy), _read_public_url(public_url)
    if password is not None and not password.strip():
        fail("--password cannot be blank.")
    try:
        push_hosts = read_push_hosts(push_host)
    except ValueError as error:
        fail(f"--push-host: {error}.")
    configure_logs(log_level)
    try:
        with listen(host.strip().strip("[]"), port) as listener:
            bound, port = listener.getsockname()[:2]
            settings = Settings(
                store=database or data,
                bus=bus,
                password=password,
                public_url=site,
                push_hosts=push_hosts,
                network_url=network_url(bound, port),
                limits=Limits() if rate_limits is OnOff.on else None,
            )
            here = url_of("127.0.0.1" if bound in ("0.0.0.0", "::") else bound, port)
            guests = site or settings.network_url
            run(
                listener,
                settings,
                GAMES,
                [companion],
                consumers=CONSUMERS,
                proxies=proxies,
                on_ready=lambda: _greet(here, guests),
            )
    except (CannotListen, CannotOpen) as error:
        fail(str(error))


def _read_proxies(typed: str) -> list[str]:
    try:
        parts = typed.replace(",", " ").split()
        networks = [ipaddress.ip_network(part, strict=False) for part in parts]
    except ValueError as error:
        fail(f"--trusted-proxy takes addresses or networks, such as 10.0.0.0/8: {error}.")
    # With --host ::, a caller by IPv4 has an address of this form.
    mapped = [f"::ffff:{n.network_address}/{96 + n.prefixlen}" for n in networks if n.version == 4]
    return [*map(str, networks), *mapped]


def _read_public_url(typed: str | None) -> str | None:
    if not typed:
        return None
    url = typed.strip().rstrip("/").lower()
    try:
        parts = urlsplit(url)
        is_site = parts.hostname and parts.port != 0 and url == f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        is_site = False
    if not is_site or not url.startswith(("http://", "https://")):
        fail("--public-url takes an address with no path, such as https://games.example.org.")
    return url


def _greet(here: str, guests: str | None) -> None:
    import segno

    typer.echo(f"Casenight is at {here}")
    if guests is None:
        typer.echo("Only this machine can reach it. To let friends in, use --host 0.0.0.0.")
        return
    typer.echo(f"Friends join at {guests}")
    # Half blocks make a smaller code, where the terminal's encoding has them.
    segno.make_qr(guests).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    sys.stdout.flush()
