"""The stores that the soak test runs on, each with the faults that it must come through.

`strike` returns when the fault is over, and `mend` when the store could take another.
"""

import asyncio
import time

from tests.rig.processes import Redis
from tests.rig.proxy import Proxy
from tests.rig.redis_sets import (
    Cluster,
    SentinelSet,
    cut_off_replicas,
    is_primary,
    is_running,
    wait_until,
)

# In these a primary takes writes that it can't confirm, which other instances' sockets may see.
TAKING_BACK = ("cut off replicas", "fail over")
CUT_OFF_SECONDS = 0.5


class OneRedis:
    """It syncs every write, and each instance reaches it through a link that can be broken."""

    faults = ("cut", "silence", "lose reply", "kill redis", "flush scripts")

    async def start(self, folder, stack):
        self.redis = Redis(folder / "redis").start()
        stack.callback(self.redis.kill)
        self.links = [await stack.enter_async_context(Proxy(self.redis.port)) for _ in range(3)]
        return [f"redis://127.0.0.1:{link.port}" for link in self.links]

    async def strike(self, fault, luck):
        link = luck.choice(self.links)
        match fault:
            case "kill redis":
                await asyncio.to_thread(self.redis.kill)
                await asyncio.to_thread(self.redis.start)
            case "cut":
                link.is_blocked = True
                link.cut()
                await asyncio.sleep(luck.choice([0.1, 0.5, 2.5]))
                link.is_blocked = False
            case "silence":
                link.silence()
            case "lose reply":
                link.lose_reply_to(b"rolled")
            case "flush scripts":
                await asyncio.to_thread(self.redis.call, "SCRIPT FLUSH")

    async def mend(self):
        pass


class Replicated:
    """Each primary has two replicas."""

    faults = ("kill primary", "cut off replicas", "kill replica", "cut", "flush scripts")

    async def start(self, folder, stack):
        self.redises = self.make(folder)
        await asyncio.to_thread(stack.enter_context, self.redises)
        return [self.redises.url] * 3

    async def strike(self, fault, luck):
        await asyncio.to_thread(self._strike, fault, luck)

    async def mend(self):
        await asyncio.to_thread(self._mend)

    def _strike(self, fault, luck):
        nodes = self.redises.nodes
        primaries = list(filter(is_primary, nodes))
        primary = luck.choice(primaries)
        if fault in TAKING_BACK:  # What has been seen so far must stand.
            written = primary.call("INFO", "replication")["master_repl_offset"]
            wait_until(lambda: all(int(at) >= written for *_, at in primary.call("ROLE")[2]))
        match fault:
            case "kill primary" | "cut off replicas":
                if fault == "cut off replicas":
                    cut_off_replicas(primary)
                    time.sleep(CUT_OFF_SECONDS)
                primary.kill()
                wait_until(lambda: sum(map(is_primary, nodes)) == len(primaries))
            case "kill replica":
                luck.choice([node for node in nodes if node not in primaries]).kill()
            case "cut":
                for kind in ("normal", "pubsub"):
                    primary.call("CLIENT", "KILL", "TYPE", kind)
            case "flush scripts":
                primary.call("SCRIPT FLUSH")
            case _:
                self._strike_its_own_way(fault, luck, primaries)


class BehindSentinels(Replicated):
    faults = (*Replicated.faults, "kill sentinel", "fail over")

    def make(self, folder):
        return SentinelSet(folder)

    def _strike_its_own_way(self, fault, luck, primaries):
        sentinel = luck.choice(self.redises.sentinels)
        if fault == "fail over":
            self.redises.fail_over(sentinel)
        else:
            sentinel.kill()

    def _mend(self):
        redises = self.redises
        for process in redises.processes:
            if process in redises.sentinels and not is_running(process):
                process.start()
            elif not is_running(process):
                redises.start_as_replica(process, redises.primary())
        redises.settle()


class OnACluster(Replicated):
    faults = (*Replicated.faults, "hand over", "reshard")

    def make(self, folder):
        return Cluster(folder, replicas=2)

    def _strike_its_own_way(self, fault, luck, primaries):
        cluster = self.redises
        if fault == "hand over":
            cluster.hand_over(
                luck.choice([node for node in cluster.nodes if node not in primaries])
            )
            return
        for code in (str(luck.random()) for _ in range(3)):
            source = cluster.node_of(code)
            cluster.move(code, luck.choice([node for node in primaries if node is not source]))
            cluster.settle()

    def _mend(self):
        for node in self.redises.nodes:
            if not is_running(node):
                node.start()
        self.redises.settle()


STORES = {"redis": OneRedis, "sentinel": BehindSentinels, "cluster": OnACluster}
