"""Several real Redis processes that stand in for one: behind sentinels, or as a Cluster."""

import time
from contextlib import suppress

import redis
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from shutbox.store.redis.keys import Groups
from tests.rig.processes import Redis, free_port

_QUICK_TO_COPY = ("--repl-diskless-sync-delay", 0, "--repl-ping-replica-period", 1)


def wait_until(check, seconds=60):
    """A Redis that is starting or changing its role may refuse to answer meanwhile."""
    give_up_at = time.monotonic() + seconds
    while True:
        with suppress(redis.RedisError):
            if result := check():
                return result
        assert time.monotonic() < give_up_at, f"Still not true after {seconds} s."
        time.sleep(0.02)


def is_running(process):
    return process.process is not None and process.process.poll() is None


def is_primary(node):
    """A sentinel closes every connection to a node as it changes that node's role."""
    return is_running(node) and wait_until(lambda: node.call("ROLE"))[0] == b"master"


def replicas_online(primary):
    info = primary.call("INFO", "replication")
    return sum(info[f"slave{n}"]["state"] == "online" for n in range(info["connected_slaves"]))


def cut_off_replicas(primary):
    """They get nothing more from it, and can still be promoted."""
    primary.call("ACL", "SETUSER", "default", "-psync", "-sync")
    primary.call("CLIENT", "KILL", "TYPE", "replica")


class RedisSet:
    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in filter(is_running, self.processes):
            process.kill()


class Sentinel(Redis):
    """It rewrites its file, so after a restart it remembers what it knew."""

    def __init__(self, folder, *lines):
        super().__init__(folder)
        self.file = self.folder / "sentinel.conf"
        self.file.write_text("\n".join((f"port {self.port}", "bind 127.0.0.1", *lines, "")))

    def command(self):
        return [super().command()[0], self.file, "--sentinel"]


class SentinelSet(RedisSet):
    name = "box"

    def __init__(self, folder, replicas=2, sentinels=3, down_after_ms=2000):
        self.nodes = [Redis(folder / f"node{n}", *_QUICK_TO_COPY) for n in range(replicas + 1)]
        watching = (
            f"sentinel monitor {self.name} 127.0.0.1 {self.nodes[0].port} {sentinels // 2 + 1}",
            f"sentinel down-after-milliseconds {self.name} {down_after_ms}",
            f"sentinel failover-timeout {self.name} 3000",
        )
        self.sentinels = [Sentinel(folder / f"sentinel{n}", *watching) for n in range(sentinels)]
        self.processes = self.nodes + self.sentinels
        hosts = ",".join(f"127.0.0.1:{sentinel.port}" for sentinel in self.sentinels)
        self.url = f"redis+sentinel://{hosts}/{self.name}/0"

    def start(self):
        first, *others = self.nodes
        first.start()
        for node in others:
            self.start_as_replica(node, first)
        wait_until(lambda: replicas_online(first) == len(others))
        for sentinel in self.sentinels:
            sentinel.start()
        self.settle()

    def start_as_replica(self, node, primary):
        node.flags = (*_QUICK_TO_COPY, "--replicaof", "127.0.0.1", primary.port)
        node.start()

    def primary(self):
        """Waits until just one of the nodes that are running has that role."""
        return wait_until(lambda: len(found := [*filter(is_primary, self.nodes)]) == 1 and found[0])

    def fail_over(self, sentinel):
        """Returns the new primary. The old one goes on taking writes for some seconds."""
        old = self.primary()
        wait_until(lambda: sentinel.call("SENTINEL", "FAILOVER", self.name))
        return wait_until(lambda: [n for n in self.nodes if n is not old and is_primary(n)])[0]

    def settle(self):
        """Waits until every sentinel could take part in another failover."""

        def knows_all(sentinel):
            state = sentinel.call("SENTINEL MASTER", self.name)
            replicas = sentinel.call("SENTINEL SLAVES", self.name)
            ready = [r for r in replicas if (r["flags"], r.get("master-port")) == ("slave", port)]
            return (
                (state["flags"], state["port"]) == ("master", port)
                and state["num-other-sentinels"] == len(self.sentinels) - 1
                and len(ready) == len(self.nodes) - 1
            )

        port = self.primary().port
        wait_until(lambda: replicas_online(self.primary()) == len(self.nodes) - 1)
        wait_until(lambda: all(map(knows_all, self.sentinels)))


class Cluster(RedisSet):
    groups = Groups(is_cluster=True, db=0)

    def __init__(self, folder, primaries=3, replicas=0, down_after_ms=2000, flags=()):
        flags = (
            *("--cluster-enabled", "yes", "--cluster-node-timeout", down_after_ms),
            *("--cluster-require-full-coverage", "no", "--cluster-replica-validity-factor", 0),
            *("--cluster-allow-replica-migration", "no", *_QUICK_TO_COPY, *flags),
        )
        self.bus_ports = [free_port() for _ in range(primaries * (1 + replicas))]
        self.processes = self.nodes = [
            Redis(folder / f"node{number}", *flags, "--cluster-port", port)
            for number, port in enumerate(self.bus_ports)
        ]
        self._primaries, self._replicas = primaries, replicas
        hosts = ",".join(f"127.0.0.1:{node.port}" for node in self.nodes[:primaries])
        self.url = f"redis+cluster://{hosts}"

    def start(self):
        count = self._primaries
        for number, node in enumerate(self.nodes):
            node.start().call("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
            if number < count:
                first, after = (REDIS_CLUSTER_HASH_SLOTS * n // count for n in (number, number + 1))
                node.call("CLUSTER", "ADDSLOTSRANGE", first, after - 1)
            for other, bus_port in zip(self.nodes[:number], self.bus_ports, strict=False):
                node.call("CLUSTER", "MEET", "127.0.0.1", other.port, bus_port)
        for number, node in enumerate(self.nodes[count:]):
            id = self.nodes[number % count].call("CLUSTER", "MYID")
            wait_until(lambda node=node, id=id: node.call("CLUSTER", "REPLICATE", id))
        self.settle()

    def settle(self):
        """Waits until all nodes agree on every slot's primary and replicas."""

        def view(node):
            ranges = node.call("CLUSTER", "SLOTS")
            is_whole = (
                sum(last - first + 1 for first, last, *_ in ranges) == REDIS_CLUSTER_HASH_SLOTS
            )
            is_ok = b"cluster_state:ok" in node.call("CLUSTER", "INFO")
            is_staffed = all(len(each) == 3 + self._replicas for each in ranges)
            return is_whole and is_ok and is_staffed and str([each[:3] for each in ranges])

        wait_until(lambda: len(views := set(map(view, self.nodes))) == 1 and all(views))
        wait_until(lambda: all(replicas_online(p) == self._replicas for p in self.primaries()))

    def primaries(self):
        return list(filter(is_primary, self.nodes))

    def hand_over(self, heir):
        """Redis drops a failover that has won no vote in 5 seconds, so an operator asks again."""
        ask_at = 0

        def has_taken_over():
            nonlocal ask_at
            if is_primary(heir):
                return True
            if time.monotonic() >= ask_at:
                heir.call("CLUSTER", "FAILOVER")
                ask_at = time.monotonic() + 10
            return False

        wait_until(has_taken_over)

    def slot_of(self, code):
        return key_slot(self.groups.of(code).notes.encode())

    def node_of(self, code, ask=None):
        """The primary for this room, as `ask` or the first node that is running has it."""
        slot = self.slot_of(code)
        ranges = (ask or next(filter(is_running, self.nodes))).call("CLUSTER", "SLOTS")
        (port,) = (primary[1] for first, last, primary, *_ in ranges if first <= slot <= last)
        return next(node for node in self.nodes if node.port == port)

    def move(self, code, target, halfway=lambda: None):
        """Moves this room's slot by the steps that `redis-cli --cluster reshard` takes."""
        slot, source = self.slot_of(code), self.node_of(code)
        source_id, target_id = (node.call("CLUSTER", "MYID") for node in (source, target))
        target.call("CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
        source.call("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
        halfway()
        while keys := source.call("CLUSTER", "GETKEYSINSLOT", slot, 10):
            source.call("MIGRATE", "127.0.0.1", target.port, "", 0, 10_000, "KEYS", *keys)
        for node in (target, source, *self.primaries()):
            node.call("CLUSTER", "SETSLOT", slot, "NODE", target_id)
