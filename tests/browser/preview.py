"""A running `pnpgen preview`, and its page in the terms of a user."""
import io
import json
import subprocess
from pathlib import Path
from typing import Any

from PIL import Image

from chromium import Chromium, Point

# Every picture in sight is of the newest save.
SETTLED = """import("./state.js").then(({news}) => {
    const view = document.querySelector("#view").getBoundingClientRect();
    const isInSight = ({top, bottom}) => bottom > view.top && top < view.bottom;
    const pictures = document.querySelectorAll(".scroller:not([hidden]) .picture:not(.missing, .detail, .stale)");
    return news.version > 0 && !news.isChecking && [...pictures]
        .filter((picture) => isInSight(picture.getBoundingClientRect()))
        .every((picture) => picture.firstChild?.dataset.generation == news.generation && picture.ariaBusy !== "true");
})"""


class Preview:
    def __init__(self, browser: Chromium, program: Path, folder: Path, *words: str) -> None:
        self.browser = browser
        self.process = subprocess.Popen([program, "preview", *words, "--no-open"], cwd=folder, stdout=subprocess.PIPE,
                                        text=True)
        assert self.process.stdout is not None
        self.address = self.process.stdout.readline().strip()
        browser.visit(self.address)
        browser.wait(f"location.href.startsWith({json.dumps(self.address)}) && document.readyState === 'complete'")
        self.settle()

    def __enter__(self) -> "Preview":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.communicate()

    def settle(self) -> None:
        self.browser.wait(SETTLED)

    def news(self, name: str) -> Any:
        return self.browser.evaluate(f"import('./state.js').then((state) => state.news.{name})")

    def save(self, path: Path, text: str) -> None:
        """As an editor would, and waits for the page to follow."""
        before = self.news("generation")
        path.write_text(text, encoding="utf-8", newline="")
        self.await_generation(before)

    def await_generation(self, before: int) -> None:
        self.browser.wait(f"import('./state.js').then(({{news}}) => news.generation > {before})")
        self.settle()

    def text(self, selector: str) -> str:
        return str(self.browser.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})]"
                                         ".filter((found) => found.offsetParent)"
                                         ".map((found) => found.innerText).join('\\n')"))

    def await_text(self, selector: str, wanted: str) -> None:
        self.browser.wait(f"[...document.querySelectorAll({json.dumps(selector)})]"
                          f".some((found) => found.offsetParent && found.textContent.includes({json.dumps(wanted)}))")

    def open(self, label: str) -> None:
        self.browser.click(".cell", label)
        self.browser.wait("!document.querySelector('#stage').hidden")
        self.settle()

    def point(self, x: float, y: float) -> Point:
        """From millimetres on the open piece to the screen."""
        left, top, scale = self.browser.evaluate("""(() => {
            const box = document.querySelector("#piece").getBoundingClientRect();
            return [box.x, box.y, box.width / document.querySelector("#overlay").viewBox.baseVal.width]; })()""")
        return left + x * scale, top + y * scale

    def await_elements(self) -> None:
        self.browser.wait("document.querySelector('#stage.editable') !== null")

    def click(self, x: float, y: float, modifiers: int = 0) -> None:
        self.await_elements()
        self.browser.click_at(self.point(x, y), modifiers)

    def pull(self, start: Point, end: Point, modifiers: int = 0) -> None:
        """Without letting go."""
        self.await_elements()
        self.browser.press(self.point(*start), modifiers)
        for share in (0.5, 1):
            x, y = (first + (last - first) * share for first, last in zip(start, end))
            self.browser.mouse("mouseMoved", self.point(x, y), modifiers)

    def drag(self, start: Point, end: Point, modifiers: int = 0) -> None:
        self.pull(start, end, modifiers)
        self.browser.mouse("mouseReleased", self.point(*end), modifiers)
        self.await_edit()

    def await_edit(self) -> None:
        self.browser.wait("import('./selection.js').then(({selection}) => selection.draft === null)")

    def choose(self, selector: str, value: str) -> None:
        before = self.news("generation")
        self.browser.evaluate(f"""(() => {{ const list = document.querySelector({json.dumps(selector)});
            list.value = {json.dumps(value)}; list.dispatchEvent(new Event("change")); }})()""")
        self.await_generation(before)

    def color_at(self, at: Point) -> tuple[int, ...]:
        screen = Image.open(io.BytesIO(self.browser.screenshot())).convert("RGB")
        return tuple(screen.getpixel((int(at[0]), int(at[1]))))
