import hashlib
import logging
import os
import socket
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from ssl_bench.data import download as downloads
from ssl_bench.data.catalog import RemoteFile, find_entry
from ssl_bench.data.download import fetch_files
from ssl_bench.utils.validation import InputError

CONTENT = b"0123456789" * 1000


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        transient = {"/busy": 503, "/limited": 429} if self.server.requests <= 2 else {}
        self.send_response(({"/missing": 404, "/down": 503} | transient).get(self.path, 200))
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"/short": CONTENT[:99], "/wrong": CONTENT[::-1]}.get(self.path, CONTENT))

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = 0
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def refusing_server():
    with socket.socket() as bound_but_not_listening:
        bound_but_not_listening.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound_but_not_listening.getsockname()[1]}"


@pytest.fixture(autouse=True)
def data_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_BENCH_DATA", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(downloads, "BACKOFF_SECONDS", 0)
    return tmp_path


def make_entry(url):
    file = RemoteFile("data.mat", url, hashlib.sha256(CONTENT).hexdigest())
    return replace(find_entry("jaffe"), files=(file,))


def test_a_download_prints_the_terms_and_happens_once(server, refusing_server, caplog):
    with caplog.at_level(logging.INFO):
        [path] = fetch_files(make_entry(f"{server}/good"))
    assert path.read_bytes() == CONTENT
    assert "non-commercial research only" in caplog.text
    assert fetch_files(make_entry(refusing_server)) == [path]


@pytest.mark.parametrize("path", ["busy", "limited"])
def test_a_transient_error_is_retried(server, path):
    assert fetch_files(make_entry(f"{server}/{path}"))[0].read_bytes() == CONTENT


@pytest.mark.parametrize(("path", "status"), [("missing", "404 Not Found"), ("down", "503 Serv")])
def test_a_failure_names_the_status(server, path, status):
    with pytest.raises(InputError, match=f"HTTP {status}"):
        fetch_files(make_entry(f"{server}/{path}"))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_a_download_gets_the_default_file_mode(server, data_directory):
    (data_directory / "other").touch()
    [path] = fetch_files(make_entry(f"{server}/good"))
    assert path.stat().st_mode == (data_directory / "other").stat().st_mode


@pytest.mark.parametrize("fault", ["short", "wrong", "missing", "refused"])
def test_a_failed_download_leaves_no_file_and_names_the_remedy(
    server, refusing_server, data_directory, fault
):
    url = f"{refusing_server if fault == 'refused' else server}/{fault}"
    with pytest.raises(InputError) as raised:
        fetch_files(make_entry(url))
    assert url in str(raised.value)
    assert str(data_directory / "data.mat") in str(raised.value)
    assert not list(data_directory.iterdir())


def test_another_file_of_the_same_name_is_kept(server, data_directory):
    (data_directory / "data.mat").write_text("user data")
    with pytest.raises(InputError, match="sha256 differs"):
        fetch_files(make_entry(f"{server}/good"))
    assert (data_directory / "data.mat").read_text() == "user data"
