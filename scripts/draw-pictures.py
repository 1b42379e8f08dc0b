#!/usr/bin/python3
"""Draws the README's gallery and the pictures on printing, calibration, the preview and some templates.

Run it after `make`. Needs Pillow, pdftoppm and Chromium.
"""

import io
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "tests/browser"))
from chromium import Chromium  # noqa: E402
from preview import Preview  # noqa: E402

PROGRAM = str(ROOT / "build/pnpgen")
GROUND = "#e4e7eb"
SPACE = 14
DECK = """pnpgen: 1
kind: deck
name: {name}
{keys}
cards: [{cards}]
front:
  - {{shape: rect, box: bleed, fill: "#8fb3cf"}}
  - {{shape: outline, box: safe, fill: "#f4ecd8"}}
  - {{text: "{{{{$number}}}}", size: {size}, color: "#1f4e79", align: center, valign: middle}}
back:
  - {{shape: rect, box: bleed, fill: "#8fb3cf"}}
  - {{shape: outline, box: safe, fill: "#1f4e79"}}
  - {{text: "{{{{$number}}}}", size: {size}, color: white, align: center, valign: middle}}
"""


def write_deck(folder: Path, name: str, keys: str, count: int, size: int) -> str:
    cards = ", ".join(f"{{name: n{number}}}" for number in range(count))
    (folder / f"{name}.yaml").write_text(DECK.format(name=name, keys=keys, cards=cards, size=size))
    return f"{name}.yaml"


def render(folder: Path, command: str, dpi: int, page: int = 0) -> list[Image.Image]:
    """The pages that a pnpgen command writes, or one of them, drawn large and reduced so that thin marks show."""
    with tempfile.TemporaryDirectory(dir=folder) as pages:
        subprocess.run([PROGRAM, *command.split(), "-q", "-o", f"{pages}/a.pdf"], cwd=folder, check=True)
        only = ["-f", str(page), "-l", str(page)] if page else []
        subprocess.run(["pdftoppm", "-png", "-r", str(3 * dpi), *only, "a.pdf", "page"], cwd=pages, check=True)
        return [Image.open(path).convert("RGB").reduce(3) for path in sorted(Path(pages).glob("*.png"))]


def save_row(name: str, pictures: list[Image.Image], colours: int = 64) -> None:
    height = max(picture.height for picture in pictures) + 2 * SPACE
    row = Image.new("RGB", (sum(picture.width + SPACE for picture in pictures) + SPACE, height), GROUND)
    left = SPACE
    for picture in pictures:
        row.paste(picture, (left, (height - picture.height) // 2))
        left += picture.width + SPACE
    row.quantize(colours, Image.FASTOCTREE).save(ROOT / "docs/images" / f"{name}.png", optimize=True)


def draw_gallery(folder: Path) -> None:
    for name in ("decks", "boards", "games"):
        (folder / name).symlink_to(ROOT / name)
    rows = {
        "gallery-cards": [("decks/example", 1), ("decks/four-suits", 3), ("decks/stratagems/characters.yaml", 1),
                          ("decks/stratagems/stratagems.yaml", 1)],
        "gallery-kits": [("liubo", 1), ("games/reverse-numbers/rules.yaml", 6), ("boards/liubo", 2),
                         ("games/stone-games/rules.yaml", 3)],
    }
    for name, pages in rows.items():
        save_row(name, [render(folder, f"build {source}", 44, page)[0] for source, page in pages], 256)


def cut_out(path: Path) -> Image.Image:
    """An exported piece, reduced, with the ground showing round it and through its holes."""
    piece = Image.open(path).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", piece.size, GROUND), piece).convert("RGB").reduce(3)


def draw_templates(folder: Path) -> None:
    rows = {
        "die": (90, ["Pips", "Battle"]),
        "dial": (80, ["Health-face", "Health-wheel", "Round-face"]),
        "dividers": (76, ["Heroes", "Monsters", "Treasure"]),
        "score-pad": (84, ["Harbour-Masters"]),
        "player-mat": (66, ["The-Lantern-Guild"]),
    }
    for name, (dpi, cards) in rows.items():
        flags = f"--for cards --dpi {3 * dpi} -q -o {name}".split()
        subprocess.run([PROGRAM, "export", str(ROOT / f"templates/{name}.yaml"), *flags], cwd=folder, check=True)
        save_row(f"template-{name}", [cut_out(folder / name / f"{name}--{card}-front.png") for card in cards], 256)


def draw_preview(folder: Path) -> None:
    """The starter kit, with a card's text chosen."""
    subprocess.run([PROGRAM, "new", "kit", "game", "-q"], cwd=folder, check=True)
    with closing(Chromium()) as browser, Preview(browser, Path(PROGRAM), folder / "game", "kit.yaml") as page:
        browser.set_screen(1180, 700)
        browser.click("nav button", "Night Trail")
        page.open("Owl")
        page.click(32, 66)
        page.await_text("#sources", "deck.yaml")
        screen = Image.open(io.BytesIO(browser.screenshot())).convert("RGB")
    ImageOps.expand(screen, 1, "#c8ccd1").save(ROOT / "docs/images/preview.png", optimize=True)


def draw_all(folder: Path) -> None:
    spells = write_deck(folder, "Spells", "size: poker", 7, 60)
    few = write_deck(folder, "Relics", "size: poker", 4, 60)
    tarot = write_deck(folder, "Tarot", "size: [70, 120]", 6, 60)
    coins = write_deck(folder, "Coins", "size: [25, 25]\noutline: ellipse", 98, 22)
    tiles = write_deck(folder, "Tiles", "size: [34.64, 40]\noutline: hexagon", 5, 30)
    minis = write_deck(folder, "Minis", "size: [41, 63]", 5, 40)
    small = write_deck(folder, "Marks", "size: [20, 26]\nradius: 2.5\nbleed: 1.5\nsafe: 1.5", 4, 20)

    save_row("sheet-duplex", render(folder, f"build {spells}", 48))
    shared = f"{few} {minis} {tiles} --share"
    save_row("sheet-packing", [render(folder, f"build {inputs}", 36)[0] for inputs in (tarot, coins, shared)])
    styles = ("ticks", "crosses", "lines", "outlines")
    marks = f"build {small} --paper 66x82mm --margin 2 --gap 4 --marks"
    save_row("sheet-marks", [render(folder, f"{marks} {style}", 90)[0] for style in styles])
    methods = ("fold", "glue")
    save_row("sheet-assembly", [render(folder, f"build {few} --sides {sides}", 48)[0] for sides in methods])
    front = render(folder, "calibrate", 72)[0]
    back = ImageOps.mirror(render(folder, "calibrate --back-offset 0.7,-0.5", 72)[1])
    save_row("calibration", [ImageChops.multiply(front, back.point(lambda value: 128 + value // 2))])


if __name__ == "__main__":
    (ROOT / "docs/images").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        draw_all(Path(scratch))
        draw_gallery(Path(scratch))
        draw_templates(Path(scratch))
        draw_preview(Path(scratch))
