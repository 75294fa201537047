"""Times the downloader against loopback hosts that take 200 ms over every answer.

Run: python benchmarks/download.py. It needs the addresses 127.0.0.1 to 127.0.0.200, as on Linux.
"""

import asyncio
import math
import multiprocessing
import statistics
import time
from contextlib import suppress
from multiprocessing.connection import Connection

from namesakes.pages import Capture
from namesakes.sources.download import Downloader

LATENCY = 0.2
PAGES_PER_HOST = 5
HOSTS = 200
RUNS = 5
BODY = b"<p>" + b"Marta Lind studies rivers. " * 2000


async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        while request := await reader.readuntil(b"\r\n\r\n"):
            await asyncio.sleep(3600 if b"/hang" in request else LATENCY)
            body = b"User-agent: *\nDisallow: /private" if b"/robots.txt" in request else BODY
            writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))
    writer.close()


def serve(pipe: Connection) -> None:
    async def listen() -> None:
        servers = [await asyncio.start_server(answer, f"127.0.0.{n + 1}", 0) for n in range(HOSTS)]
        pipe.send(["http://{}:{}".format(*server.sockets[0].getsockname()) for server in servers])
        await asyncio.Event().wait()

    asyncio.run(listen())


def listed(hosts: list[str], path: str = "page") -> list[Capture]:
    return [Capture(url=f"{host}/{path}{n}") for host in hosts for n in range(PAGES_PER_HOST)]


def timed(downloader: Downloader, captures: list[Capture]) -> tuple[float, int]:
    start = time.perf_counter()
    pages = downloader.fill(captures)
    return time.perf_counter() - start, sum(page.body == BODY for page in pages)


def report(hosts: list[str]) -> None:
    downloader = Downloader(allow_private=["127.0.0.0/24"])
    for count, runs in ((20, RUNS), (HOSTS, 1)):
        captures = listed(hosts[:count])
        times, arrived = zip(*(timed(downloader, captures) for _ in range(runs)), strict=True)
        # The ideal leaves out robots.txt, which costs each host one more answer.
        rounds = max(PAGES_PER_HOST / downloader.per_host, len(captures) / downloader.connections)
        ideal, median = math.ceil(rounds) * LATENCY, statistics.median(times)
        print(
            f"{min(arrived)} of {len(captures)} pages on {count} hosts: {median:.2f} s, "
            f"{median / ideal:.2f} times the ideal {ideal:.2f} s (first run {times[0]:.2f} s)"
        )
    seconds, whole = timed(downloader, listed(hosts[:1], "hang") + listed(hosts[1:20]))
    print(f"one of 20 hosts hangs: {whole} of the other 95 pages arrive; done in {seconds:.1f} s")


def main() -> None:
    ours, theirs = multiprocessing.Pipe()
    server = multiprocessing.Process(target=serve, args=(theirs,), daemon=True)
    server.start()
    try:
        report(ours.recv())
    finally:
        server.terminate()


if __name__ == "__main__":
    main()
