"""Times whole processes. A figure is the median of the rounds, after one that warms up."""
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

Command = list[str | Path]
WATCH_SECONDS = 120


@dataclass
class Cost:
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.mebibytes:.0f} MiB"


def run(command: Command) -> Cost:
    """GNU time reports the peak: a child forked from here would start with this script's own."""
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], check=True, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True)
    return Cost(time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024)


def summarize(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.mebibytes for cost in costs))


def race(first: Command, second: Command, rounds: int) -> tuple[Cost, Cost, float]:
    """Both costs, and the median of how many times longer the second takes."""
    pairs = [(run(first), run(second)) for _ in range(rounds + 1)][1:]
    ratio = statistics.median(b.seconds / a.seconds for a, b in pairs)
    return summarize([a for a, _ in pairs]), summarize([b for _, b in pairs]), ratio


def alone(command: Command, rounds: int) -> Cost:
    return summarize([run(command) for _ in range(rounds + 1)][1:])


def stamp_whole(pdf: Path) -> int | None:
    """Not every program puts a file in its place only when it is whole."""
    try:
        with pdf.open("rb") as file:
            file.seek(-8, 2)
            return pdf.stat().st_mtime_ns if b"%%EOF" in file.read() else None
    except OSError:
        return None


@dataclass
class Watch:
    process: "subprocess.Popen[bytes]"
    table: Path
    pdf: Path

    def await_pdf(self, before: int | None) -> None:
        deadline = time.perf_counter() + WATCH_SECONDS
        while stamp_whole(self.pdf) in (None, before):
            if self.process.poll() is not None or time.perf_counter() > deadline:
                sys.exit(f"the watch does not write {self.pdf}")
            time.sleep(0.001)

    def save(self, text: str) -> float:
        """The seconds from saving the table to the new PDF."""
        time.sleep(0.5)  # for whatever either program does after a build
        before, start = stamp_whole(self.pdf), time.perf_counter()
        self.table.write_text(text, encoding="utf-8")
        self.await_pdf(before)
        return time.perf_counter() - start


def time_saves(command: Command, table: Path, pdf: Path) -> float:
    text = table.read_text(encoding="utf-8")
    pdf.unlink(missing_ok=True)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            watch = Watch(process, table, pdf)
            watch.await_pdf(None)
            delays = [watch.save(text.replace(" 1,", f" {edit}x,", 1)) for edit in range(12)]
        finally:
            process.terminate()
    table.write_text(text, encoding="utf-8")
    return statistics.median(delays[1:])
