"""Drives headless Chromium through its DevTools pipe, which needs no port and no library."""
import base64
import fcntl
import json
import os
import select
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

PATIENCE = 30
ALT, CONTROL, SHIFT = 1, 2, 8
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36,
             "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}
# It has nothing to ask of any host but ours.
FLAGS = ["--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--no-proxy-server", "--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]

Point = tuple[float, float]


class Chromium:
    """One tab. `faults` collects the page's uncaught exceptions, and what its security policy has blocked."""

    def __init__(self) -> None:
        program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
        if program is None:
            sys.exit("Chromium is not installed; 'make setup test-browser' installs it")

        its_input, self.to_browser = os.pipe()
        self.from_browser, its_output = os.pipe()

        def take_pipes() -> None:
            for number, end in enumerate([fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (its_input, its_output)], 3):
                os.dup2(end, number)

        self.profile = tempfile.mkdtemp(prefix="pnpgen-chromium-")
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []  # Chromium has none for root
        self.process = subprocess.Popen([program, *FLAGS, *sandbox, f"--user-data-dir={self.profile}", "about:blank"],
                                        preexec_fn=take_pipes, close_fds=False, stderr=subprocess.DEVNULL)
        os.close(its_input)
        os.close(its_output)

        self.unread = b""
        self.calls = 0
        self.faults: list[str] = []
        self.requests: list[str] = []
        self.tab: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.tab = {"sessionId": self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]}
        self.call("Runtime.enable")
        self.call("Log.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.set_screen(1440, 900)

    def close(self) -> None:
        os.close(self.to_browser)
        self.process.wait(PATIENCE)
        os.close(self.from_browser)
        shutil.rmtree(self.profile, ignore_errors=True)

    def receive(self) -> Any:
        while b"\0" not in self.unread:
            ready = select.select([self.from_browser], [], [], 2 * PATIENCE)[0]
            piece = os.read(self.from_browser, 1 << 20) if ready else b""
            if not piece:
                raise RuntimeError("Chromium does not answer")
            self.unread += piece
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def note(self, event: str, facts: Any) -> None:
        if event == "Runtime.exceptionThrown":
            self.faults.append(json.dumps(facts["exceptionDetails"]))
        elif event == "Log.entryAdded" and facts["entry"]["source"] == "security":
            self.faults.append(facts["entry"]["text"])
        elif event == "Network.requestWillBeSent":
            self.requests.append(facts["request"]["url"])

    def call(self, method: str, **parameters: Any) -> Any:
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": parameters, **self.tab}
        os.write(self.to_browser, json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.calls:
            self.note(message.get("method", ""), message.get("params"))
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def set_screen(self, width: int, height: int, scheme: str = "light", density: float = 1) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density,
                  mobile=False)
        self.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}])

    def visit(self, address: str) -> None:
        self.call("Page.navigate", url=address)

    def evaluate(self, script: str) -> Any:
        result = self.call("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in result:
            raise RuntimeError(f"{script}: {result['result'].get('description')}")
        return result["result"].get("value")

    def wait(self, script: str) -> Any:
        """Until the script gives something true, and returns that."""
        deadline = time.monotonic() + PATIENCE
        while not (value := self.evaluate(f"(() => {{ try {{ return {script} }} catch {{ return false }} }})()")):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{script}; faults: {self.faults}")
            time.sleep(0.02)
        return value

    def mouse(self, kind: str, at: Point, modifiers: int = 0, held: bool = True) -> None:
        self.call("Input.dispatchMouseEvent", type=kind, x=at[0], y=at[1], modifiers=modifiers, clickCount=1,
                  button="left" if held else "none", buttons=int(held and kind != "mouseReleased"))

    def press(self, at: Point, modifiers: int = 0) -> None:
        self.mouse("mouseMoved", at, modifiers, held=False)
        self.mouse("mousePressed", at, modifiers)

    def click_at(self, at: Point, modifiers: int = 0) -> None:
        self.press(at, modifiers)
        self.mouse("mouseReleased", at, modifiers)

    def click(self, selector: str, text: str = "") -> None:
        """With the mouse, on the first visible match that holds the text."""
        x, y = self.wait(f"""[...document.querySelectorAll({json.dumps(selector)})]
            .filter((found) => found.offsetParent && !found.disabled && found.textContent.includes({json.dumps(text)}))
            .slice(0, 1).map((found) => (found.scrollIntoView({{block: "nearest"}}), found.getBoundingClientRect()))
            .map((box) => [box.x + box.width / 2, box.y + box.height / 2])[0]""")
        self.click_at((x, y))

    def key(self, key: str, modifiers: int = 0) -> None:
        typed = "\r" if key == "Enter" else key if len(key) == 1 and not modifiers & CONTROL else ""
        code = KEY_CODES.get(key, ord(key.upper()) if len(key) == 1 and key.isalnum() else 0)
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key, text=typed, modifiers=modifiers,
                  windowsVirtualKeyCode=code)
        self.call("Input.dispatchKeyEvent", type="keyUp", key=key, modifiers=modifiers,
                  windowsVirtualKeyCode=code)

    def type(self, text: str) -> None:
        for letter in text:
            self.key(letter)

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def download_into(self, folder: Path) -> None:
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
