#!/usr/bin/python3
"""bench.py PNPGEN FOLDER [ROW...]: times pnpgen against ReportLab and Typst, and prints a Markdown table.

Whole processes run in turn on the same two cores. Typst is $TYPST, or on the PATH, or in FOLDER/../typst.
"""
import csv
import os
import random
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from painted import write_painted
from screen import time_saves_to_screen, weigh_saves
from timing import Command, Cost, alone, race, run, time_saves
from workload import write_workload

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
NO_TYPST = "Typst is absent"


def report(work: str, ours: object, against: object, result: str) -> None:
    print(f"| {work} | {ours} | {against} | {result} |", flush=True)


def rewrite_column(folder: Path, column: str, make: Callable[[int], str]) -> None:
    with (folder / "cards.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        table.writeheader()
        table.writerows({**row, column: make(index)} for index, row in enumerate(rows))


class Bench:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program.resolve()
        self.folder = folder.resolve()
        self.typst = (shutil.which(os.environ.get("TYPST", "typst"))
                      or shutil.which(str(self.folder.parent / "typst/bin/typst")))

    def workload(self, cards: int, variant: str = "plain") -> Path:
        root = self.folder / f"{variant}-{cards}"
        write_workload(root, cards)
        return root

    def build(self, root: Path, output: str = "ours.pdf") -> Command:
        return [self.program, "build", root / "deck.yaml", "--strict", "-o", root / output]

    def baseline(self, root: Path) -> Command:
        return [HERE / "baseline.py", root, root / "baseline.pdf"]

    def press(self, root: Path) -> Command:
        return [self.program, "export", root / "deck.yaml", "--for", "press", "-o", root / "press"]

    def watcher(self, root: Path) -> Command:
        return [self.program, "watch", root / "deck.yaml", "--quiet", "-o", root / "ours.pdf"]

    def peer(self, verb: str, root: Path, output: str) -> Command:
        return [str(self.typst), verb, "--ignore-system-fonts", "--font-path", PROJECT / "fonts", "--ppi", "300",
                root / "deck.typ", root / output]

    def paintings(self, cards: int) -> Path:
        root = self.folder / f"painted-{cards}"
        write_painted(root, cards)
        return root

    def compare_with_typst(self, work: str, ours: Command, theirs: Command, rounds: int) -> None:
        if self.typst is None:
            report(work, alone(ours, rounds), NO_TYPST, "")
            return
        own, other, ratio = race(ours, theirs, rounds)
        report(work, own, f"Typst: {other}", f"{ratio:.1f} x as fast")

    def painted(self) -> None:
        root = self.paintings(18)
        for work, ours, output in (("18 painted cards to PDF", self.build(root), "theirs.pdf"),
                                   ("To PNG at 300 dpi", self.build(root, "ours.png"), "theirs-{p}.png"),
                                   ("To SVG", self.build(root, "ours.svg"), "theirs-{p}.svg"),
                                   ("To press, against a plain PDF", self.press(root), "theirs.pdf")):
            self.compare_with_typst(work, ours, self.peer("compile", root, output), 7)

        art = sum(path.stat().st_size for path in [root / "frame.png", *root.glob("art/*.png")])
        size = (root / "ours.pdf").stat().st_size
        report("The size of their PDF", f"{size / 2**20:.0f} MiB", f"their art: {art / 2**20:.0f} MiB",
               f"{size / art:.2f} x the size")

    def saves(self) -> None:
        root = self.paintings(18)
        work, table = "`watch`, from a saved cell to their PDF", root / "cards.csv"
        ours = time_saves(self.watcher(root), table, root / "ours.pdf")
        if self.typst is None:
            report(work, f"{ours:.3g} s", NO_TYPST, "")
            return
        theirs = time_saves(self.peer("watch", root, "theirs.pdf"), table, root / "theirs.pdf")
        report(work, f"{ours:.3g} s", f"`typst watch`: {theirs:.3g} s", f"{theirs / ours:.1f} x as fast")

    def preview(self) -> None:
        root = self.paintings(18)
        work, ours = "From a saved cell to the painted card on screen", time_saves_to_screen(self.program, root)
        if self.typst is None:
            report(work, f"{ours:.3g} s", NO_TYPST, "")
        else:
            theirs = time_saves(self.peer("watch", root, "theirs.pdf"), root / "cards.csv", root / "theirs.pdf")
            report(work, f"{ours:.3g} s", f"`typst watch`: {theirs:.3g} s", f"{theirs / ours:.1f} x as fast")

        few, many = (time_saves_to_screen(self.program, self.workload(cards, "preview")) for cards in (108, 1000))
        report("The same with 1,000 light cards", f"{many:.3g} s", f"108 cards: {few:.3g} s",
               f"{many / few:.2f} x the time")

    def memory(self) -> None:
        early, late = weigh_saves(self.program, self.paintings(18), [100, 1000])
        report("The painted cards, after 1,000 saves", f"{late:.0f} MiB", f"after 100: {early:.0f} MiB",
               f"{late / early:.2f} x the memory")

    def many(self) -> None:
        few, many, ratio = race(self.build(self.paintings(18)), self.build(self.paintings(180)), 5)
        report("180 painted cards to PDF", many, f"18 cards: {few}", f"{ratio:.1f} x the time")

    def light(self) -> None:
        for cards in (108, 1000):
            root = self.workload(cards)
            shutil.copyfile(HERE / "deck.typ", root / "deck.typ")
            self.compare_with_typst(f"{cards:,} light cards to PDF", self.build(root),
                                    self.peer("compile", root, "theirs.pdf"), 21)

    def compare_pdf(self, work: str, root: Path, rounds: int) -> None:
        ours, theirs, ratio = race(self.build(root), self.baseline(root), rounds)
        size = (root / "ours.pdf").stat().st_size / (root / "baseline.pdf").stat().st_size
        report(work, ours, theirs, f"{ratio:.1f} x as fast; file {size:.2f} x the size")

    def pdf(self) -> None:
        for cards, rounds in ((108, 11), (1000, 7), (10000, 3)):
            self.compare_pdf(f"{cards:,} cards to PDF", self.workload(cards), rounds)

    def prose(self) -> None:
        """Passages of the manual and the rulebooks: a natural vocabulary, which a cache of words helps less."""
        pages = sorted([*PROJECT.glob("games/*/rules.md"), *PROJECT.glob("docs/*.md")])
        words = re.findall(r"[A-Za-z][A-Za-z'-]*[.,;]?", " ".join(page.read_text(encoding="utf-8") for page in pages))
        root, rng = self.workload(1000, "prose"), random.Random(1)
        starts = [rng.randrange(len(words) - 22) for _ in range(1000)]
        rewrite_column(root, "Rules", lambda card: "**Rule.** :gold: " + " ".join(words[starts[card]:][:22]))
        distinct = len({word for start in starts for word in words[start:start + 22]})
        self.compare_pdf(f"1,000 cards of prose, {distinct:,} distinct words", root, 7)

    def scale(self) -> None:
        small, large, ratio = race(self.build(self.workload(10000)), self.build(self.workload(100000)), 3)
        report("100,000 cards to PDF", large, f"10,000 cards: {small}", f"{ratio:.1f} x the time")

    def shrink(self) -> None:
        for work, box in (("`fit: shrink`, 10,000 cards", "74pt"), ("The same in a box where most shrink", "26pt")):
            root = self.workload(10000, "shrink")
            text = (root / "deck.yaml").read_text(encoding="utf-8")
            (root / "deck.yaml").write_text(text.replace("74pt], size: 8,", f"{box}], size: 8, fit: shrink,"), "utf-8")
            plain, shrunk, ratio = race(self.build(self.workload(10000)), self.build(root), 5)
            report(work, shrunk, f"without: {plain}", f"{ratio:.2f} x the time")

    def rich(self) -> None:
        for cards in (108, 1000, 10000):
            root = self.workload(cards, "rich")
            text = (root / "deck.yaml").read_text(encoding="utf-8")
            dressed = text.replace("markup: markdown", "markup: rich").replace(
                '"{{Rules}}"', '"{{Rules}} Kindle [{{= $number * 2 + 1}}]{crimson}."')
            assert dressed.count("Kindle") == 1 and "markup: rich" in dressed
            more = 'styles: {key: {weight: bold, color: firebrick}}\nreplace: {Kindle: "[Kindle]{key}"}\n'
            (root / "deck.yaml").write_text(dressed + more, "utf-8")
            plain, rich, ratio = race(self.build(self.workload(cards)), self.build(root), 21 if cards < 10000 else 7)
            report(f"{cards:,} cards with a formula, a replacement and two spans each", rich, f"without: {plain}",
                   f"{ratio:.2f} x the time")

        # Those cards also have two more words, and one is new on each.
        (root / "same.yaml").write_text(text.replace("{{Rules}}", "{{Rules}} **Kindle** {{$number}}."), "utf-8")
        same = [root / "same.yaml" if word == root / "deck.yaml" else word for word in self.build(root)]
        plain, rich, ratio = race(same, self.build(root), 7)
        report("The same, against as many words in Markdown", rich, str(plain), f"{ratio:.2f} x the time")

    def png(self) -> None:
        root = self.workload(108)
        script = '"$1" "$2" "$3" && pdftoppm -r 300 -png "$3" "$2/theirs"'
        both: Command = ["sh", "-c", script, "sh", *self.baseline(root)]
        ours, theirs, ratio = race(self.build(root, "ours.png"), both, 1)
        report("108 cards to PNG sheets at 300 dpi", ours, f"with pdftoppm: {theirs}", f"{ratio:.0f} x as fast")

    def photos(self) -> None:
        costs: dict[str, list[Cost]] = {}
        for cards in (100, 300):
            root = self.workload(cards, "photos")
            Image.open(root / "art/a00.jpg").resize((4000, 3000)).save(root / "photo.jpg", quality=85)
            photo = (root / "photo.jpg").read_bytes()
            for card in range(cards):  # a comment makes each file's bytes its own
                (root / f"art/p{card}.jpg").write_bytes(photo[:2] + b"\xff\xfe\x00\x08%06d" % card + photo[2:])
            rewrite_column(root, "Art", lambda card: f"p{card}.jpg")
            for name, command in (("PDF", self.build(root)), ("PNG", self.build(root, "ours.png")),
                                  ("press", self.press(root))):
                costs.setdefault(name, []).append(run(command))
            shutil.rmtree(root)
        for name, (few, many) in costs.items():
            report(f"300 pictures of 12 megapixels to {name}", many, f"100 pictures: {few}",
                   f"{many.mebibytes / few.mebibytes:.2f} x the memory")

    def watch(self) -> None:
        root = self.workload(108, "watch")
        delay = time_saves(self.watcher(root), root / "cards.csv", root / "ours.pdf")
        baseline = alone(self.baseline(root), 11).seconds
        report("`watch`, from a saved cell to the PDF", f"{delay:.3g} s", f"{baseline:.3g} s",
               f"{delay / baseline:.2f} of the time")


def main(program: str, folder: str, *wanted: str) -> None:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    bench = Bench(Path(program), Path(folder))
    rows = {row.__name__: row
            for row in (bench.painted, bench.saves, bench.preview, bench.memory, bench.many, bench.light,
                        bench.pdf, bench.prose, bench.scale, bench.shrink, bench.rich, bench.watch, bench.png,
                        bench.photos)}
    if not set(wanted) <= set(rows):
        sys.exit("the rows are: " + " ".join(rows))
    if bench.typst is None:
        print(f"{NO_TYPST}, so its rows give only pnpgen's figures. docs/performance.md says how to get it.\n")
    print("| Work | pnpgen | Against | Result |\n|---|---|---|---|")
    for name in wanted or rows:
        rows[name]()


if __name__ == "__main__":
    main(*sys.argv[1:])
