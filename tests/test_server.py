"""The local server and its downloads. These always use a local server, Docker or not."""

import hashlib
import os
import socket
import stat
import subprocess
import sys
import threading
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest
from jgo.maven import MavenContext

import selpref
from selpref.server import launch
from selpref_loaders import maven
from support import KITCHEN, SELPREF, wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Started by two commands at once, with the usual Bolt port busy, in a folder with an awkward name."""
    home = tmp_path_factory.mktemp("my hôme")
    server = selpref.LocalServer(home / "neo4j")
    with socket.socket() as squatter:
        with suppress(OSError):  # it may be busy already
            squatter.bind(("127.0.0.1", 7687))
            squatter.listen()
        start = partial(subprocess.run, env={**os.environ, "SELPREF_HOME": str(home)}, capture_output=True)
        try:
            with ThreadPoolExecutor(2) as pool:
                runs = list(pool.map(start, [[*SELPREF, "db", "start"]] * 2))
            assert [run.returncode for run in runs] == [0, 0], runs
            assert runs[0].stdout == runs[1].stdout
            yield server
        finally:
            server.stop()


def test_it_listens_on_two_loopback_ports_that_were_free(server):
    sockets = psutil.Process(server.state.pid).net_connections("inet")
    listening = [s.laddr for s in sockets if s.status in (psutil.CONN_LISTEN, psutil.CONN_NONE)]
    assert {address.ip.removeprefix("::ffff:") for address in listening} == {"127.0.0.1"}
    assert {address.port for address in listening} == {server.state.bolt_port, server.state.http_port}
    assert server.state.bolt_port != 7687


def test_its_memory_follows_the_machines():
    sizes = [launch.memory_sizes(gigabytes << 30) for gigabytes in (2, 4, 64)]
    assert sizes == [(768, 128), (1024, 256), (4096, 1024)]


def test_its_password_is_private_and_needed(server):
    if os.name == "posix":
        assert stat.S_IMODE(server.password_file.stat().st_mode) == 0o600
    assert server.address.password not in " ".join(psutil.Process(server.state.pid).cmdline())
    assert server.address.password not in repr(server.address)
    with pytest.raises(selpref.ServerError, match="NEO4J_PASSWORD"):
        selpref.connect(selpref.Address(server.address.uri, "neo4j", "wrong password"))


def test_the_browser_is_served_and_may_call_no_other_host(server):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(server.browser_url) as page:
        assert b"Neo4j Browser" in page.read()
        assert (
            f"connect-src 'self' ws://127.0.0.1:{server.state.bolt_port};"
            in page.headers["Content-Security-Policy"]
        )


def test_a_killed_server_comes_back_with_its_models_and_then_stops(server, cli, monkeypatch):
    monkeypatch.setenv("SELPREF_HOME", str(server.folder.parent))
    with selpref.connect(lexicon=KITCHEN) as database:
        database.load(selpref.count_pairs([("eat", "apple", 3)], lexicon=KITCHEN))
    assert "running" in cli("db", "status").out
    psutil.Process(server.state.pid).kill()
    wait_for(lambda: not server.is_running())
    assert cli("db", "status").code == 1

    run = cli("models")
    assert [(row["model"], row["count"]) for row in run.rows] == [("default", "3")]
    assert "selpref db stop" in run.err
    assert cli("models").err == ""
    assert "Stopped" in cli("db", "stop").err
    assert not server.is_running()


def test_a_stale_process_id_is_not_trusted(tmp_path):
    (tmp_path / "state.json").write_text(f'{{"pid": {os.getpid()}}}')
    server = selpref.LocalServer(tmp_path)
    assert not server.is_running()
    assert not server.stop()


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """A Maven repository on loopback, with one jar."""
    jar = tmp_path / "served" / "org" / "thing" / "1" / "thing-1.jar"
    jar.parent.mkdir(parents=True)
    jar.write_bytes(b"a whole jar")
    monkeypatch.setenv("SELPREF_CACHE", str(tmp_path / "cache"))
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "served")
    ) as web:
        threading.Thread(target=web.serve_forever, args=[0.01]).start()
        remotes = {"test": f"http://127.0.0.1:{web.server_port}"}
        monkeypatch.setattr(maven, "MavenContext", partial(MavenContext, remote_repos=remotes))
        yield web
        web.shutdown()


JAR = maven.Jar("org:thing:1", hashlib.sha256(b"a whole jar").hexdigest())


def test_a_cut_off_download_is_fetched_again_and_a_whole_one_needs_no_network(repository):
    [path] = maven.fetch([JAR], "thing")
    path.write_bytes(b"a wh")
    assert maven.fetch([JAR], "thing")[0].read_bytes() == b"a whole jar"
    repository.shutdown()
    repository.server_close()
    assert maven.fetch([JAR], "thing") == [path]
    path.unlink()
    with pytest.raises(selpref.DownloadError, match="Only the first run needs the network"):
        maven.fetch([JAR], "thing")


DOWNLOADER = """
import functools, sys
from selpref_loaders import maven
maven.MavenContext = functools.partial(maven.MavenContext, remote_repos={"test": sys.argv[1]})
maven.fetch([maven.Jar("org:thing:1", sys.argv[2])], "thing")
"""


def test_a_command_killed_in_a_download_leaves_nothing_in_the_way(repository, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as stalling:
        url = f"http://127.0.0.1:{stalling.getsockname()[1]}"
        with (
            subprocess.Popen([sys.executable, "-c", DOWNLOADER, url, JAR.sha256]) as command,
            stalling.accept()[0] as connection,
        ):
            connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 99999\r\n\r\n" + bytes(50_000))
            wait_for(lambda: any(path.stat().st_size for path in (tmp_path / "cache").rglob("*.jar")))
            command.kill()
    assert maven.fetch([JAR], "thing")[0].read_bytes() == b"a whole jar"


def test_a_download_with_another_hash_is_refused(repository):
    with pytest.raises(selpref.DownloadError, match="SHA-256"):
        maven.fetch([JAR._replace(sha256="0" * 64)], "thing")
