"""The stores that the soak test runs on, each with the faults that it must come through.

`strike` returns when the fault is over, and `mend` when the store could take another.
"""

import asyncio

from tests.rig.processes import Redis
from tests.rig.proxy import Proxy
from tests.rig.redis_sets import Cluster, SentinelSet, is_primary, is_running, wait_until


class OneRedis:
    """It syncs every write, and each instance reaches it through a link that can be broken."""

    faults = ("cut", "silence", "lose reply", "kill redis", "flush scripts")
    flags = ()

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
    """Each primary has two replicas, and none of them keeps a log on disk."""

    flags = ("--replicas", 1)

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
        match fault:
            case "kill primary":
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
    faults = ("kill primary", "kill replica", "kill sentinel", "cut", "flush scripts")

    def make(self, folder):
        return SentinelSet(folder)

    def _strike_its_own_way(self, fault, luck, primaries):
        luck.choice(self.redises.sentinels).kill()

    def _mend(self):
        redises = self.redises
        for process in redises.processes:
            if process in redises.sentinels and not is_running(process):
                process.start()
            elif not is_running(process):
                redises.start_as_replica(process, redises.primary())
        redises.settle()


class OnACluster(Replicated):
    faults = ("kill primary", "kill replica", "hand over", "reshard", "cut", "flush scripts")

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
