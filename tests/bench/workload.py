#!/usr/bin/python3
"""workload.py DIR CARDS: write a seeded deck of distinct cards, its art and its definition into DIR."""
import csv
import random
import shutil
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

ICONS = {
    "gold": ("#d9a400", [(20, 2), (44, 2), (62, 20), (62, 44), (44, 62), (20, 62), (2, 44), (2, 20)]),
    "fire": ("#d03020", [(32, 2), (62, 62), (2, 62)]),
    "mana": ("#2060d0", [(32, 2), (62, 32), (32, 62), (2, 32)]),
}
ADJECTIVES = "Ancient Burning Silent Gilded Frozen Wild Hollow Iron".split()
NOUNS = "Golem Oracle Raider Wyrm Bastion Herald Grove Thief".split()
KEYWORDS = "Flying Guard Ambush Haste Ward Drain".split()
WORDS = ("draw a card then discard each player may pay to gain target creature until end of turn "
         "when this enters your hand deal damage opponent").split()
PICTURES = 12


def write_art(folder: Path) -> None:
    for number in range(PICTURES):
        rng = random.Random(number)
        picture = Image.new("RGB", (750, 600), "gray")
        pen = ImageDraw.Draw(picture)
        for _ in range(70):
            x, y, r = rng.randrange(750), rng.randrange(600), rng.randrange(15, 130)
            red, green, blue = (rng.randrange(30, 240) for _ in range(3))
            pen.ellipse((x - r, y - r, x + r, y + r), fill=(red, green, blue))
        grain = Image.frombytes("L", picture.size, rng.randbytes(750 * 600)).convert("RGB")
        picture = Image.blend(picture.filter(ImageFilter.GaussianBlur(3)), grain, 0.05)
        picture.save(folder / f"a{number:02}.jpg", quality=85)


def write_icons(folder: Path) -> None:
    for name, (colour, corners) in ICONS.items():
        points = " ".join(f"{x},{y}" for x, y in corners)
        (folder / f"{name}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">'
            f'<polygon fill="{colour}" points="{points}"/></svg>')
        Image.new("RGB", (1, 1)).save(folder / f"{name}.png")  # the baseline's placeholder for its vector icon


def write_cards(path: Path, cards: int) -> None:
    rng = random.Random(1)
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["Qty", "Title", "Cost", "Rules", "Art"])
        for index in range(cards):
            words = [rng.choice(WORDS) for _ in range(rng.randint(16, 26))]
            for _ in range(2):
                words.insert(rng.randrange(1, len(words)), f":{rng.choice(list(ICONS))}:")
            table.writerow([1, f"{rng.choice(ADJECTIVES)} {rng.choice(NOUNS)} {index + 1}", rng.randint(0, 9),
                            f"**{rng.choice(KEYWORDS)}.** {' '.join(words).capitalize()}.",
                            f"a{index % PICTURES:02}.jpg"])


def write_workload(root: Path, cards: int) -> None:
    for part in ("art", "icons"):
        (root / part).mkdir(parents=True, exist_ok=True)
    write_art(root / "art")
    write_icons(root / "icons")
    write_cards(root / "cards.csv", cards)
    shutil.copyfile(Path(__file__).with_name("deck.yaml"), root / "deck.yaml")


if __name__ == "__main__":
    write_workload(Path(sys.argv[1]), int(sys.argv[2]))
