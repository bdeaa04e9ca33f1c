"""A start against a Discord on loopback that speaks HTTPS, and refuses every token."""

import ssl
import sys
from datetime import datetime

import pytest
import trustme
import truststore
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.host.app import serve, system_certificates
from bot.host.settings import HostError, Settings
from bot.ui.internals import discord_at

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the system's store is not a file")


@pytest.fixture
def authority(tmp_path, monkeypatch):
    """Trusted by the system only from now, long after aiohttp has loaded its own certificates."""
    made = trustme.CA()
    made.cert_pem.write_to_path(tmp_path / "roots.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "roots.pem"))
    return made


async def start_against(certificate, folder):
    async def refuse(request):
        return web.Response(status=401, text="Unauthorized")

    context, app = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), web.Application()
    certificate.configure_cert(context)
    app.router.add_get("/{path:.*}", refuse)
    server = Server(app)
    await server.start_server(ssl=context)
    try:
        with discord_at(f"https://127.0.0.1:{server.port}"), pytest.raises(HostError) as stopped:
            await serve(Settings("a.b.c", folder / "club.db"))
    finally:
        await server.close()
    return str(stopped.value)


async def test_the_systems_certificates_are_trusted(authority, tmp_path):
    assert "refused the token" in await start_against(authority.issue_cert("127.0.0.1"), tmp_path)


@pytest.mark.usefixtures("authority")
async def test_an_unknown_issuer_is_named(tmp_path):
    said = await start_against(trustme.CA().issue_cert("127.0.0.1"), tmp_path)
    assert "certificate could not be verified (unable to get local issuer certificate)" in said


async def test_a_clock_that_is_behind_is_named(authority, tmp_path):
    early = authority.issue_cert("127.0.0.1", not_before=datetime(2999, 1, 1))
    assert "not yet valid): check this computer's date" in await start_against(early, tmp_path)


@pytest.mark.parametrize("has_paths", [True, False])
def test_truststore_is_used_only_where_openssl_finds_no_certificates(monkeypatch, tmp_path, has_paths):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path if has_paths else tmp_path / "none"))
    assert isinstance(system_certificates(), truststore.SSLContext) is not has_paths
