"""Times `preview` with its page in Chromium, from a saved cell to the changed card on screen."""
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "browser"))
from chromium import Chromium  # noqa: E402
from preview import Preview  # noqa: E402

ROUNDS = 21
# The time of the frame after the one that first paints the changed card's new picture.
AWAIT_CARD = """void (window.shownAt = new Promise((done) => {
    const picture = document.querySelectorAll(".cell .picture")[0];
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => requestAnimationFrame(() => done(performance.timeOrigin + performance.now())));
    }).observe(picture, {childList: true});
}))"""


@contextmanager
def show(program: Path, root: Path) -> Iterator[tuple[Preview, Path, str]]:
    """The deck's grid in a laptop's window, its table, and the text that this is given back at the end."""
    table = root / "cards.csv"
    text = table.read_text(encoding="utf-8")
    with closing(Chromium()) as browser, Preview(browser, program.resolve(), root, "deck.yaml") as page:
        try:
            yield page, table, text
        finally:
            table.write_text(text, encoding="utf-8")


def edit(text: str, number: int) -> str:
    """The first card's name, as `watch` is timed."""
    return text.replace(" 1,", f" {number}x,", 1)


def time_saves_to_screen(program: Path, root: Path) -> float:
    delays = []
    with show(program, root) as (page, table, text):
        for number in range(ROUNDS + 1):
            page.settle()
            page.browser.evaluate(AWAIT_CARD)
            time.sleep(0.5)
            start = time.time()
            table.write_text(edit(text, number), encoding="utf-8")
            delays.append(page.browser.evaluate("shownAt") / 1000 - start)
            if f" {number}x" not in page.browser.evaluate("document.querySelector('.cell .label').innerText"):
                sys.exit("the card that was timed is not the one that has changed")
    return float(statistics.median(delays[1:]))


def weigh_saves(program: Path, root: Path, counts: list[int]) -> list[float]:
    """The server's resident mebibytes after so many saves, each of which is drawn and checked."""
    weights = []
    with show(program, root) as (page, table, text):
        for number in range(1, max(counts) + 1):
            page.save(table, edit(text, number))
            if number in counts:
                status = Path(f"/proc/{page.process.pid}/status").read_text(encoding="utf-8")
                weights.append(int(status.partition("VmRSS:")[2].split()[0]) / 1024)
    return weights
