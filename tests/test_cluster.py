import ipaddress
import os
import pickle
from dataclasses import replace
from unittest.mock import patch

import psutil
import pytest

from posdep.cluster import _Worker, connected

COMMENTS = [
    "You are an idiot, number {}.",
    "The train leaves at {}.",
    "I will kill you in {} days.",
    "",
    "\udcff {}",
]


@pytest.fixture(scope="module")
def earlier_sockets():
    """Other tests leave some open, such as one to the model hub."""
    return {socket.laddr for socket in psutil.Process().net_connections("tcp")}


@pytest.fixture(scope="module")
def cluster(pipeline, earlier_sockets):
    # Ray's workers give way to every other process, which on a busy machine takes minutes.
    with patch.dict(os.environ, {"RAY_worker_niceness": "0"}), connected(pipeline, workers=2) as local:
        yield local


def workers():
    """Only those below this process."""
    found = set()
    for process in psutil.Process().children(recursive=True):
        try:
            if "_Worker" in " ".join(process.cmdline()):
                found.add(process)
        except psutil.NoSuchProcess:
            continue
    return found


def test_results_are_those_of_one_process_though_a_worker_is_killed(cluster, pipeline, monkeypatch):
    monkeypatch.setattr("posdep.cluster._BLOCK_RECORDS", 10)
    texts = [comment.format(number) for number in range(80) for comment in COMMENTS]
    results = cluster.run("neutralize", texts)
    found = [next(results)]
    victim = min(workers(), key=lambda process: process.pid)
    victim.kill()
    found += results
    assert not victim.is_running() or victim.status() == psutil.STATUS_ZOMBIE
    assert found == list(pipeline.neutralize(texts))


def test_a_worker_with_other_files_stops_the_run(cluster):
    other = replace(cluster, signature=replace(cluster.signature, policy="another"))
    answer = _Worker(other, "check")({"block": pickle.dumps(["Hello."])})
    assert "Give every node the same files" in str(pickle.loads(answer["block"]))


def test_the_local_cluster_stays_on_loopback_and_has_no_api_server(cluster, earlier_sockets):
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    addresses, commands = set(), []
    for process in processes:
        try:
            own = {socket.laddr for socket in process.net_connections("tcp")} - earlier_sockets
            addresses |= {address.ip for address in own}
            commands += process.cmdline()
        except psutil.NoSuchProcess:
            continue
    assert addresses
    assert all(ipaddress.ip_address(address.removeprefix("::ffff:")).is_loopback for address in addresses), (
        addresses
    )
    assert not any(part.endswith("dashboard.py") for part in commands)
