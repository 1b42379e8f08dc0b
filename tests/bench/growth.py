#!/usr/bin/python3
"""growth.py PNPGEN FOLDER [JOB...]: measures jobs at 1, 10 and 100 times their usual size, as a Markdown table.

A figure is the least processor time of three runs on one thread, with the peak memory. It fails where ten times the
work takes more than twenty times the time or the memory.
"""
import os
import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

WORDS = "draw a card then discard each player may pay to gain target creature until the end of turn".split()
FACTORS = (1, 10, 100)
WORST_STEP = 20


def sentence(rng: random.Random, length: int) -> str:
    return " ".join(rng.choices(WORDS, k=length)).capitalize() + "."


def write_table(rows: int) -> None:
    rng = random.Random(1)
    lines = (f"Card {row},{row % 9},{sentence(rng, 18)}\n" for row in range(rows))
    Path("cards.csv").write_text("name,cost,text\n" + "".join(lines), encoding="utf-8")


def build(kind: str, keys: str, *flags: str, output: str = "out.pdf") -> list[str]:
    Path("job.yaml").write_text(f"pnpgen: 1\nkind: {kind}\n{keys}\n", encoding="utf-8")
    return ["build", "job.yaml", "--jobs", "1", "-o", output, *flags]


def check_rows(keys: str) -> list[str]:
    """The faces cost next to nothing."""
    build("deck", f"size: poker\nfront: [{{shape: rect, box: safe}}]\n{keys}")
    return ["check", "job.yaml", "--jobs", "1"]


def table(rows: int) -> list[str]:
    write_table(rows)
    return ["rows", "cards.csv"]


def cards(count: int) -> list[str]:
    write_table(count)
    return build("deck", "size: poker\ndata: cards.csv\nback: [{shape: rect, box: bleed, fill: navy}]\n"
                 "front: [{text: '{{name}}', weight: bold}, {text: '{{text}}', box: [5, 50, 53, 30], size: 8}]")


def board(cells: int, grid: str, *flags: str, output: str = "out.pdf") -> list[str]:
    side = round(cells ** 0.5)
    return build("board", f"grid: {{{grid}, columns: {side}, rows: {side}, cell: 15}}\n"
                 "each-cell: [{shape: ellipse, inset: 2}, {text: '{{$name}}', size: 6, align: center, valign: middle}]",
                 *flags, output=output)


def rulebook(pages: int) -> list[str]:
    rng = random.Random(1)
    sections = (f"## Part {page}\n\n" + "\n\n".join(sentence(rng, 75) for _ in range(8)) for page in range(pages))
    Path("rules.md").write_text("# Rules\n\n" + "\n\n".join(sections), encoding="utf-8")
    return build("rulebook", "source: rules.md")


def bachet(stones: int, output: str) -> list[str]:
    """Each move shows the whole heap, so the size of the job is the number of stones drawn."""
    start = round((4 * stones) ** 0.5)
    return build("diagram", f"stones: bachet\nstart: [{start}]\ntake: 3\nmoves: best", output=output)


def nim(stones: int) -> list[str]:
    return build("diagram", f"stones: nim\nstart: [{stones * 7 // 15}, {stones // 3}, {stones // 5}]\nmoves:\n"
                 + "".join(f"  - [{stones * 7 // 15 - move}, {stones // 3}, {stones // 5}]\n" for move in range(1, 7)))


def formulas(rows: int) -> list[str]:
    write_table(rows)
    return check_rows("data: cards.csv\nwhere: '{{= cost < 8 }}'\nsort: [-price, title]\ncolumns:\n"
                      "  price: '{{= ROUND(cost * 1.5 + LEN(text) / 7, 1) }}'\n"
                      "  title: '{{= IF(price > 20, UPPER(name), SUBSTITUTE(name, \"Card\", \"Spell\")) }}'")


def columns(count: int) -> list[str]:
    write_table(100)
    chain = "".join(f"  c{column + 1}: '{{{{= c{column} + cost }}}}'\n" for column in range(count))
    return check_rows(f"data: cards.csv\ncolumns:\n  c0: 1\n{chain}")


def write_owned(rows: int, owners: int) -> None:
    lines = (f"Item {row},Card {row % owners}\n" for row in range(rows))
    Path("items.csv").write_text("name,owner\n" + "".join(lines), encoding="utf-8")


def join(rows: int) -> list[str]:
    write_table(rows)
    write_owned(rows, rows)
    return check_rows("data: items.csv\nlookup: {owner: cards.csv}")


def stack(count: int) -> list[str]:
    for number in range(count):
        Path(f"set{number}.csv").write_text("name\n" + "".join(f"Card {number}.{row}\n" for row in range(50)), "utf-8")
    return check_rows("data:\n" + "".join(f"  - set{number}.csv\n" for number in range(count)))


def each(count: int) -> list[str]:
    write_table(count)
    write_owned(5 * count, count)
    return build("deck", "size: poker\ndata: cards.csv\nfront: [{inset: 5, flow: column, group: [{text: '{{name}}', "
                 "each: {data: items.csv, where: {owner: '{{name}}'}}}]}]")


def replacements(count: int) -> str:
    return "replace:\n" + "".join(f"  key{key}: '[Word {key}]{{firebrick}}'\n" for key in range(count))


def rich(count: int) -> list[str]:
    lines = (f"Card {row},**Pay** key{row} to <i>draw</i> a [card]{{navy}} or key{row // 2}.\n" for row in range(count))
    Path("cards.csv").write_text("name,text\n" + "".join(lines), encoding="utf-8")
    return build("deck", "size: poker\ndata: cards.csv\nfront: [{text: '{{text}}', markup: rich}]\n"
                 + replacements(count))


def spans(count: int) -> list[str]:
    text = "".join(f"key{span % 20} <b>and</b> " for span in range(count))
    return build("board", f"size: [900, 900]\ndraw: [{{text: '{text}', markup: rich, size: 6}}]\n" + replacements(20),
                 "--whole")


def write_svg(count: int, content: str) -> None:
    """Each of the objects has a style rule of its own."""
    rules = "".join(f".c{item} {{fill: #{item % 4096:03x}}}" for item in range(count))
    items = "".join(f"<g id='o{item}' class='c{item}' transform='translate({item % 100 * 10} {item // 100 * 10})'>"
                    f"{content}</g>" for item in range(count))
    Path("art.svg").write_text("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1000 1000'>"
                               f"<style>{rules}</style>{items}</svg>", encoding="utf-8")


def objects(count: int) -> list[str]:
    write_svg(count, "<circle cx='5' cy='5' r='4'/>")
    return build("deck", f"size: poker\ncards: [0..{count - 1}]\nfront: [{{image: 'art.svg#o{{{{name}}}}', inset: 9}}]")


def styled(count: int) -> list[str]:
    write_svg(count, "<rect width='9' height='2'/><text y='8' font-size='4' font-family='sans-serif'>Inn</text>")
    return build("board", "size: [900, 900]\ndraw: [{image: art.svg}]", "--whole")


def holes(count: int) -> list[str]:
    lines = (f"  - {{shape: ellipse, box: [{10 + hole % 40 * 4}, {10 + hole // 40 * 4}, 2, 2], die: cut}}\n"
             for hole in range(count))
    return build("deck", "size: [180, 180]\ncards: [one]\nfront:\n" + "".join(lines))


def dies(count: int) -> list[str]:
    """No two pieces have their hole in the same place."""
    return build("deck", f"size: [40, 40]\ncards: [1..{count}]\nfront:\n"
                 "  - {shape: ellipse, box: ['{{= 9 + MOD(name, 99) / 9 }}', '{{= 9 + name / 999 }}', 5, 5], "
                 "die: cut}\n"
                 "  - {shape: line, from: [0, 34], to: [40, 34], die: fold}")


def shadows(count: int) -> list[str]:
    write_table(count)
    return build("deck", "size: poker\ndata: cards.csv\nfront: [{text: '{{name}}', size: 14, shadow: soft}]")


def tray(count: int) -> list[str]:
    things = "".join(f"  - {{size: [{40 + thing % 30}, {60 + thing // 30}], thickness: 0.1}}\n"
                     for thing in range(count))
    return build("box", f"style: tray\nholds:\n{things}")


def virtual(count: int) -> list[str]:
    cards(count)
    return ["export", "job.yaml", "--for", "virtualtabletop", "--dpi", "50", "--jobs", "1", "-o", f"table{count}"]


Job = tuple[str, int, Callable[[int], list[str]]]
JOBS: dict[str, Job] = {
    "table": ("Rows of a table, to JSON", 1000, table),
    "cards": ("Cards, to PDF", 100, cards),
    "hexes": ("Labelled hexes, tiled to PDF", 400, lambda cells: board(cells, "type: hex")),
    "track": ("Labelled cells of a track, whole to PDF", 400,
              lambda cells: board(cells, "type: track, path: spiral", "--whole")),
    "squares": ("Labelled squares, whole to SVG", 400,
                lambda cells: board(cells, "type: square", "--whole", output="out.svg")),
    "rulebook": ("Sections of a rulebook, about a page each", 10, rulebook),
    "nim": ("Stones in six moves of Nim, to PDF", 15, nim),
    "bachet": ("Stones drawn in best play of Bachet, to SVG", 1000, lambda stones: bachet(stones, "out.svg")),
    "formulas": ("Rows with two formulas, `where` and `sort`, checked", 1000, formulas),
    "columns": ("Computed columns of 100 rows, each from the last, checked", 9, columns),
    "join": ("Rows joined to as many others, checked", 1000, join),
    "stack": ("Tables of 50 rows in one `data`, checked", 10, stack),
    "each": ("Cards that each list their five rows of another table", 100, each),
    "rich": ("Cards with rich text, and as many entries of `replace`", 100, rich),
    "spans": ("Replacements, and as many tags, in one text", 30, spans),
    "objects": ("Objects of one SVG, each on its card", 20, objects),
    "styled": ("Texts in one SVG, each with its style rule", 50, styled),
    "holes": ("Holes in one piece", 15, holes),
    "dies": ("Pieces with a fold, and each its own hole", 50, dies),
    "shadows": ("Cards with a soft shadow under their name", 10, shadows),
    "tray": ("Things that a tray holds", 5, tray),
    "virtual": ("Cards, to a virtual table at 50 dpi", 20, virtual),
}


def measure(command: list[str]) -> tuple[float, float]:
    """Seconds and MiB. GNU time reports the peak: a child forked from here would start with this script's own."""
    with subprocess.Popen(["/usr/bin/time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                          text=True) as process:
        assert process.stderr is not None
        messages = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(messages)
    return usage.ru_utime + usage.ru_stime, int(messages.split()[-1]) / 1024


def report(program: str, job: Job) -> bool:
    """Prints a row, and tells whether the job grows as it should."""
    title, usual, prepare = job
    costs = []
    for factor in FACTORS:
        command = [program, *prepare(usual * factor)]
        costs.append(min(measure(command) for _ in range(3)))
    cells = " | ".join(f"{seconds * 1000:,.0f} ms, {mebibytes:.0f} MiB" for seconds, mebibytes in costs)
    print(f"| {title} | {usual:,} | {cells} |", flush=True)
    return all(large <= WORST_STEP * small for step in zip(costs, costs[1:]) for small, large in zip(*step))


def main(program: str, folder: str, *wanted: str) -> None:
    if not set(wanted) <= set(JOBS):
        sys.exit("the jobs are: " + " ".join(JOBS))
    program = os.path.abspath(program)
    os.makedirs(folder, exist_ok=True)
    os.chdir(folder)
    print("| Job | Usual size | At that size | Ten times | A hundred times |\n|---|---|---|---|---|")
    steep = [name for name in wanted or JOBS if not report(program, JOBS[name])]
    if steep:
        sys.exit("these grow faster than their size: " + " ".join(steep))


if __name__ == "__main__":
    main(*sys.argv[1:])
