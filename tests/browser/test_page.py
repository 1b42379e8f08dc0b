#!/usr/bin/python3
"""The preview's page in Chromium, used with mouse and keys. Usage: test_page.py PROGRAM SCREENSHOTS [TEST...]"""
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from chromium import ALT, CONTROL, PATIENCE, SHIFT, Chromium
from preview import Preview

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)

DECK = """\
# Written by hand, on Windows.
pnpgen: 1
kind: deck
size: [60, 80]
data: cards.csv
front:
  - {shape: rect, box: [10, 10,  20, 12], fill: "{{color}}"}   # the patch
  - text: "{{name}}"
    box: [0.25in, 60, 100% - 20, 8]   # the title
    size: 12
  - {id: dot, shape: ellipse, box: [41.3, 33.3, 8, 8], fill: black}
  - box: [10, 44, 30, 8]
    flow: row
    group: [{shape: rect, fill: gold}]
back:
  - {shape: rect, box: bleed, fill: blue}
""".replace("\n", "\r\n")
CARDS = "name,color\n" + "".join(f"Card {number},red\n" for number in range(1, 61))

COVERED_CONTROLS = """[...document.querySelectorAll(
    ":is(header, nav, .toolbar, #zoom) :is(button:enabled, input, select)")]
    .filter((control) => {
        const {right, y, height} = control.getBoundingClientRect();
        return control.offsetParent && !control.contains(document.elementFromPoint(right - 8, y + height / 2));
    }).map((control) => control.id)"""
NAMELESS_CONTROLS = """[...document.querySelectorAll("button, input, select")]
    .filter((control) => control.offsetParent && !(control.innerText || control.ariaLabel || control.labels.length))
    .map((control) => control.outerHTML)"""


class PageTest(unittest.TestCase):
    program: Path
    screenshots: Path
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        os.environ["SOURCE_DATE_EPOCH"] = "1700000000"
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.deck, self.cards = self.folder / "deck.yaml", self.folder / "cards.csv"
        self.deck.write_bytes(DECK.encode())
        self.cards.write_text(CARDS)
        self.browser.set_screen(1440, 900)
        self.browser.faults.clear()

    def tearDown(self) -> None:
        self.assertEqual(self.browser.faults, [])

    def start(self, *words: str) -> Preview:
        return self.enterContext(Preview(self.browser, self.program, self.folder, *(words or ["deck.yaml"])))

    def open_card(self) -> Preview:
        page = self.start()
        page.open("Card 1")
        return page

    def await_deck(self, old: str = "", new: str = "") -> None:
        """The file must come to be DECK with only this change."""
        wanted, deadline = DECK.replace(old, new).encode(), time.monotonic() + PATIENCE
        while self.deck.read_bytes() != wanted and time.monotonic() < deadline:
            time.sleep(0.02)
        self.assertEqual(self.deck.read_bytes(), wanted)

    def read_box(self) -> list[float]:
        return list(self.browser.evaluate("[0, 1, 2, 3].map((i) => +document.getElementById(`box-${i}`).value)"))

    def test_a_saved_cell_shows_and_the_view_stays_put(self) -> None:
        page = self.open_card()
        for _ in range(5):
            self.browser.key("+")
        self.browser.evaluate("document.querySelector('#stage').scrollTo(40, 70)")
        page.settle()
        page.click(20, 16)
        where = page.point(20, 16)
        self.assertEqual(page.color_at(where), RED)

        page.save(self.cards, CARDS.replace("Card 1,red", "New,red\nCard 1,green"))
        self.assertEqual(page.point(20, 16), where)
        self.assertEqual(page.color_at(where), GREEN)
        page.await_text("#row-place", "row 3")
        self.assertEqual(self.read_box(), [10, 10, 20, 12])

    def test_the_grid_draws_only_what_is_on_screen_and_keeps_its_scroll(self) -> None:
        self.cards.write_text("name,color\n" + "".join(f"Card {number},red\n" for number in range(1, 1001)))
        page = self.start()
        self.browser.evaluate("document.querySelector('#grid').scrollTop = 20000")
        page.await_text(".cell", "Card 43")
        page.settle()
        before = page.text(".cell")

        self.browser.call("Network.enable")
        self.browser.requests.clear()
        page.save(self.deck, DECK.replace("size: 12", "size: 13"))
        self.browser.call("Network.disable")
        self.assertEqual(page.text(".cell"), before)
        self.assertEqual(self.browser.evaluate("document.querySelector('#grid').scrollTop"), 20000)
        drawn = {url for url in self.browser.requests if "/face?" in url}
        self.assertTrue(12 <= len(drawn) <= 30, len(drawn))
        self.assertTrue(all(url.removeprefix("blob:").startswith("http://127.0.0.1:") for url in self.browser.requests))

    def test_an_error_keeps_the_last_good_picture(self) -> None:
        page = self.open_card()
        page.click(20, 16)
        where = page.point(20, 16)
        page.save(self.deck, DECK.replace("fill: black", "fil: black"))
        self.assertIn("Out of date", page.text("#banner"))
        self.assertEqual(page.point(20, 16), where)
        self.assertEqual(page.color_at(where), RED)
        for part in ("deck.yaml:11", "fil: black}", "did you mean 'fill'"):
            self.assertIn(part, page.text("#message-list"))

        page.save(self.deck, DECK)
        page.save(self.cards, CARDS.replace("Card 1,red", "Card 1,reed"))
        self.browser.wait("document.querySelector('#stage .picture.stale') !== null")
        self.assertEqual(page.color_at(where), RED)

        page.save(self.cards, CARDS.replace("Card 1,red", "Card 1,green"))
        self.browser.wait("document.querySelector('.picture.stale') === null")
        page.settle()
        self.assertEqual(page.color_at(where), GREEN)
        self.assertEqual(page.text("#banner, #message-list"), "")

    def test_a_click_shows_the_source_the_box_and_the_row(self) -> None:
        page = self.start()
        page.open("Card 3")
        page.click(9, 62)
        self.assertIn("deck.yaml:8", page.text("#sources"))
        self.assertIn("box: [0.25in, 60, 100% - 20, 8]   # the title", page.text("#sources"))
        self.assertEqual(self.read_box(), [6.35, 60, 40, 8])
        self.assertIn("cards.csv, row 4", page.text("#row"))
        self.assertIn("Card 3", page.text("#row-cells"))
        self.await_deck()

    def test_a_message_leads_to_its_card_and_element(self) -> None:
        name = "A name that is much too long for the box that it has on its card"
        self.cards.write_text(CARDS.replace("Card 4,", name + ","))
        page = self.start()
        self.assertEqual(page.text(".cell:has(.badge:not([hidden])) .label")[:11], "A name that")
        self.assertEqual(page.text("nav .badge.warning"), "1")
        self.browser.click("#messages-bar")
        self.browser.click("#message-list button", "overflows")
        page.await_text("#sources", "deck.yaml:8")
        self.assertIn("4 of 60", page.text("#caption"))

    def test_a_rulebooks_cover_has_elements_and_its_text_has_none(self) -> None:
        self.deck.write_text("pnpgen: 1\nkind: rulebook\nsource: rules.md\n"
                             "cover: [{shape: rect, fill: red, box: [20, 20, 50, 50]}]\n")
        (self.folder / "rules.md").write_text("# Rules\n\nPlay.\n")
        page = self.start()
        page.open("Page 1")
        page.click(40, 40)
        page.await_text("#sources", "deck.yaml:4")
        self.browser.key("PageDown")
        self.browser.wait("document.querySelector('#inspector').hidden")

    def test_a_board_with_a_message_is_badged(self) -> None:
        self.deck.write_text("pnpgen: 1\nkind: board\ngrid: {type: square, columns: 3, rows: 3, cell: 20}\n"
                             "draw: [{text: Far too many words, box: [5, 5, 9, 3]}]\n")
        self.start().await_text("nav .badge.warning", "1")

    def test_a_drag_changes_only_its_numbers_and_undo_restores_them(self) -> None:
        page = self.open_card()
        page.drag((20, 16), (25.1, 20.4))
        self.await_deck("[10, 10,  20, 12]", "[15, 14.5,  20, 12]")
        page.settle()
        self.assertEqual([page.color_at(page.point(*at)) for at in ((33, 24), (12, 12))], [RED, WHITE])

        page.drag((35, 26.5), (37.1, 28.4))
        self.await_deck("[10, 10,  20, 12]", "[15, 14.5,  22, 14]")
        self.browser.click("#undo")
        self.await_deck("[10, 10,  20, 12]", "[15, 14.5,  20, 12]")
        self.browser.key("z", CONTROL)
        self.await_deck()
        self.browser.key("Z", CONTROL | SHIFT)
        self.await_deck("[10, 10,  20, 12]", "[15, 14.5,  20, 12]")

    def test_a_drag_snaps_to_neighbours_and_guides(self) -> None:
        page = self.open_card()
        page.drag((20, 16), (20, 39.5))
        self.await_deck("[10, 10,  20, 12]", "[10, 33.3,  20, 12]")

        page.save(self.deck, DECK.replace("kind: deck", "kind: deck\r\nsafe: 2.2"))
        page.drag((20, 16), (12.4, 16))
        self.assertIn(b"[2.2, 10,  20, 12]", self.deck.read_bytes())
        page.settle()
        page.drag((12.2, 16), (17.5, 16), ALT)
        self.assertIn(b"[7.5, 10,  20, 12]", self.deck.read_bytes())

    def test_an_arrow_key_stops_at_neighbours_and_guides(self) -> None:
        page = self.open_card()
        deck = DECK.replace("kind: deck", "kind: deck\r\nsafe: 2.2")
        for before, key, modifiers, boxes in (
                ("10, 33,  20, 2", "ArrowDown", 0, ("10, 33.3,  20, 2", "10, 33.5,  20, 2")),
                ("2.5, 33,  20, 2", "ArrowLeft", 0, ("2.2, 33,  20, 2", "2, 33,  20, 2")),
                ("10, 33,  31, 2", "ArrowRight", ALT, ("10, 33,  31.3, 2", "10, 33,  31.5, 2"))):
            page.save(self.deck, deck.replace("10, 10,  20, 12", before))
            page.click(15, 34)
            page.await_text("#sources", before)
            for box in boxes:
                self.browser.key(key, modifiers)
                page.await_text("#sources", f"[{box}]")
                page.await_edit()
            self.assertEqual(self.deck.read_bytes().decode(), deck.replace("10, 10,  20, 12", boxes[-1]))
            page.settle()

    def test_a_turned_element_follows_the_pointer(self) -> None:
        self.deck.write_text("pnpgen: 1\nkind: deck\nsize: [60, 80]\ncards: [Card 1]\nfront:\n"
                             "  - {repeat: 2, turn: 180,"
                             " group: [{shape: rect, fill: red, box: [5, 7, 12, 6], rotate: 90}]}\n")
        page = self.open_card()
        page.drag((49, 70), (43, 61.5), ALT)
        self.assertIn("[11, 15.5, 12, 6]", self.deck.read_text())

        page.settle()
        page.drag((43, 55.5), (43, 51.5), ALT)
        self.assertIn("[9, 17.5, 16, 6]", self.deck.read_text())

    def test_a_save_during_a_drag_wins(self) -> None:
        page = self.open_card()
        page.pull((20, 16), (30, 26))
        page.save(self.deck, DECK.replace("size: 12", "size: 14"))
        self.browser.mouse("mouseReleased", page.point(30, 26))
        page.await_text("#toast", "has changed")
        self.await_deck("size: 12", "size: 14")
        self.assertEqual(self.read_box(), [10, 10, 20, 12])

    def type_into(self, field: str, text: str) -> None:
        self.browser.evaluate(f"document.querySelector('{field}').select()")
        self.browser.type(text)

    def test_a_typed_length_goes_to_the_element_it_was_typed_for(self) -> None:
        page = self.open_card()
        page.click(20, 16)
        for text, why in (("wide", "no length"), ("9999", "5 m"), ("0", "more than 0")):
            self.type_into("#box-2", text)
            self.browser.key("Enter")
            page.await_text("#toast", why)
        self.type_into("#box-2", "7")
        self.browser.key("Escape")
        self.assertEqual(self.read_box(), [10, 10, 20, 12])

        self.type_into("#box-1", "0.5in")
        self.browser.key("Enter")
        self.await_deck("[10, 10,  20, 12]", "[10, 12.7,  20, 12]")
        self.type_into("#box-0", "12,5")
        page.click(45, 37)
        self.await_deck("[10, 10,  20, 12]", "[12.5, 12.7,  20, 12]")
        page.await_edit()
        self.assertEqual(self.read_box(), [41.3, 33.3, 8, 8])

    def test_quick_moves_of_two_elements_are_both_saved(self) -> None:
        page = self.open_card()
        page.click(20, 16)
        self.browser.evaluate("""for (const key of ["ArrowDown", ".", "ArrowDown", ".", "ArrowDown"])
            document.dispatchEvent(new KeyboardEvent("keydown", {key}))""")
        page.await_text("#sources", "[41.3, 33.5, 8, 8]")
        self.assertEqual(self.deck.read_bytes().decode(),
                         DECK.replace("10, 10,", "10, 10.5,").replace("in, 60,", "in, 60.5,").replace("33.3", "33.5"))

    def test_the_chosen_element_is_followed_through_saves(self) -> None:
        page = self.open_card()
        page.click(20, 16)
        patch = DECK[DECK.index("  - {shape: rect, box: [10, 10"):DECK.index("  - text:")]
        other = "  - {shape: rect, box: [1, 1, 2, 2], fill: red}\r\n"
        for lines, shown in ((other + patch, "deck.yaml:8"), (other + patch.replace("20", "21"), "10,  21")):
            page.save(self.deck, DECK.replace(patch, lines))
            page.await_text("#sources", shown)
        page.save(self.deck, DECK.replace(patch, other))
        page.await_text("#invitation", "Click an element")

    def test_a_background_moves_only_once_it_is_chosen(self) -> None:
        page = self.open_card()
        page.save(self.deck, DECK.replace("[10, 10,  20, 12]", "[0, 0, 60, 80]"))
        page.await_elements()
        page.drag((20, 16), (20, 26), ALT)
        page.await_text("#toast", "only chooses it")
        self.await_deck("[10, 10,  20, 12]", "[0, 0, 60, 80]")
        page.drag((20, 16), (20, 26), ALT)
        self.await_deck("[10, 10,  20, 12]", "[0, 10, 60, 80]")

    def test_what_flows_moves_alone(self) -> None:
        page = self.open_card()
        page.drag((14, 48), (16, 56), ALT)
        self.await_deck("fill: gold", "fill: gold, offset: [2, 8]")
        self.assertIn("in a flow", page.text("#why"))

    def test_what_is_computed_says_why_it_stays(self) -> None:
        fixed = DECK.replace("fill: gold", 'fill: gold, offset: ["{{= 0}}", "{{= 0}}"]')
        self.deck.write_bytes(fixed.encode())
        page = self.open_card()
        page.drag((14, 48), (24, 54))
        page.await_text("#toast", "is computed")

        self.browser.click("#choose-group")
        page.drag((14, 48), (14, 51.5))
        self.await_deck(DECK, fixed.replace("[10, 44, 30, 8]", "[10, 47.5, 30, 8]"))

    def test_a_templates_element_gets_an_override(self) -> None:
        text = "pnpgen: 1\nkind: deck\nextends: illustrated\ncards: [{name: Card 1, type: Event}]\n"
        self.deck.write_text(text)
        page = self.open_card()
        page.click(31.75, 83.5)
        self.assertIn("templates/illustrated.yaml", page.text("#sources"))
        self.browser.key("ArrowRight")
        page.await_text("#sources", "deck.yaml:6")
        self.assertEqual(self.deck.read_text(),
                         text + "override:\n  plain-type: {box: [2.5, 100% - 4.4, 100% - 4, 4]}\n")

    def test_the_keyboard_does_it_all(self) -> None:
        page = self.start()
        self.browser.type("/card 5")
        page.await_text("#caption", "15 of 60")
        for key in ("Enter", "ArrowRight", "Enter"):
            self.browser.key(key)
        page.await_text("#caption", "Card 15")
        page.await_elements()

        self.browser.type("..")
        for key, modifiers in (("ArrowDown", 0), ("ArrowDown", 0), ("ArrowUp", SHIFT), ("ArrowRight", ALT)):
            self.browser.key(key, modifiers)
        self.await_deck("[0.25in, 60, 100% - 20, 8]", "[0.25in, 56, 100% - 19.5, 8]")
        page.await_edit()

        while self.browser.evaluate("document.activeElement.id") != "box-0":
            self.browser.key("Tab")
        self.browser.type("12.7")
        self.browser.key("Enter")
        self.await_deck("[0.25in, 60, 100% - 20, 8]", "[0.5in, 56, 100% - 19.5, 8]")

        self.browser.key("Escape")
        self.browser.key("f")
        page.settle()
        self.assertEqual(page.color_at(page.point(30, 40)), BLUE)
        self.browser.key("Escape")
        self.assertIn("Card 15",
                      self.browser.wait("document.activeElement.matches('.cell') && document.activeElement.innerText"))

    def test_the_switches_change_the_picture(self) -> None:
        page = self.open_card()
        self.browser.click("#grey")
        self.assertEqual(len(set(page.color_at(page.point(20, 16)))), 1)
        self.browser.click("#grey")

        self.browser.click("#back")
        page.settle()
        self.assertNotEqual(page.color_at(page.point(-2, 40)), BLUE)
        self.browser.click("#bleed")
        page.settle()
        self.assertEqual(page.color_at(page.point(-2, 40)), BLUE)

        before = page.news("generation")
        self.browser.click("#low-ink")
        page.await_generation(before)
        self.assertGreater(min(page.color_at(page.point(30, 40))), 180)
        self.browser.click("#low-ink")
        page.await_generation(before + 1)

        self.browser.click("#show-print")
        page.open("Page 1")
        self.assertEqual(page.color_at(page.point(105, 140)), WHITE)
        self.browser.click("#light")
        page.settle()
        self.assertNotEqual(page.color_at(page.point(105, 140)), WHITE)

    def test_the_download_is_the_commands_file(self) -> None:
        page = self.start("liubo")
        self.browser.download_into(self.folder / "downloads")
        self.browser.click("#show-print")
        page.choose("#paper", "letter")
        page.choose("#print-sides", "glue")
        page.choose("#pages", "fronts")
        page.choose("#print-language", "ru")
        before = page.news("generation")
        self.browser.click("#part-boxes label")
        page.await_generation(before)
        self.browser.click("#download")

        command = page.text("#command")
        self.assertIn("--paper letter --sides glue --pages fronts --lang ru --only", command)
        summary = subprocess.run(command.replace("pnpgen", str(self.program), 1), shell=True, cwd=self.folder,
                                 check=True, capture_output=True, text=True)
        self.assertIn(f" {page.text('#sheet-count')},", summary.stdout)

        downloaded, deadline = self.folder / "downloads/liubo.pdf", time.monotonic() + PATIENCE
        while not downloaded.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        self.assertEqual(downloaded.read_bytes(), (self.folder / "liubo.pdf").read_bytes())

    def test_users_text_is_never_markup(self) -> None:
        markup = "<img src=x onerror=document.title=1><b id=planted>"
        art = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9' onload='top.planted=1'>"
        art += "<script>top.planted=1</script></svg>"
        (self.folder / f"{markup}.svg").write_text(art)
        (self.folder / f"{markup}.csv").write_text(f"name,{markup}\n{markup},{markup}\n")
        (self.folder / f"{markup}.yaml").write_text(
            f"pnpgen: 1\nkind: deck\nname: {markup}\ndata: {markup}.csv\n"
            f"front: [{{id: {markup}, text: '{{{{name}}}}', box: [5, 5, 9, 3]}}, {{image: {markup}.svg}}]\n")

        page = self.start(f"{markup}.yaml")
        self.assertIn(markup, page.text(".cell"))
        self.browser.click("#messages-bar")
        self.browser.click("#message-list button", "overflows")
        for place in ("#title", "nav", "#element-name", "#sources .place", "#row-cells dt", "#row-cells dd",
                      "#message-list"):
            page.await_text(place, markup)
        self.browser.click("#show-print")
        page.await_text("#command", markup)
        self.assertEqual(self.browser.evaluate("typeof planted"), "undefined")
        self.assertEqual(self.browser.evaluate("document.querySelectorAll('img:not([src^=blob])').length"), 0)

    def test_it_says_when_pnpgen_has_stopped(self) -> None:
        page = self.start()
        page.process.terminate()
        page.await_text("#banner", "has stopped")

    def check_view(self, page: Preview, name: str) -> None:
        """Leaves screenshots to look at, and asserts that no control is cut off or covered."""
        for width, scheme in ((1440, "light"), (700, "dark")):
            self.browser.set_screen(width, 860, scheme)
            self.browser.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            page.settle()
            (self.screenshots / f"{name}-{scheme}.png").write_bytes(self.browser.screenshot())
            self.assertEqual(self.browser.evaluate(COVERED_CONTROLS), [], f"{name} at {width}")
            self.assertEqual(self.browser.evaluate(NAMELESS_CONTROLS), [], name)
        self.assertLess(max(page.color_at((350, 3))), 60)

    def test_every_view_of_a_kit_fits_a_laptop_and_half_a_window(self) -> None:
        subprocess.run([self.program, "new", "kit", "game", "--quiet"], cwd=self.folder, check=True)
        page = self.start("game")
        for key, role in [(part["key"], part["role"]) for part in page.news("parts")]:
            name = key.rpartition(":")[2]
            self.browser.click(f"nav [data-key='{key}']")
            self.check_view(page, name)
            picture = "document.querySelector('.scroller:not([hidden]) .picture img')"
            self.assertGreater(self.browser.evaluate(picture + ".naturalWidth"), 50)
            if role != "single":
                page.open("")
                self.check_view(page, f"{name}-open")
            elif self.browser.evaluate("!document.querySelector('#shows').hidden"):
                self.browser.click("#show-sheets")
                self.check_view(page, f"{name}-sheets")

        self.browser.click("#show-print")
        self.check_view(page, "print")
        self.assertEqual(page.text("#tally"), "No messages")


if __name__ == "__main__":
    PageTest.program, PageTest.screenshots = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    shutil.rmtree(PageTest.screenshots, ignore_errors=True)
    PageTest.screenshots.mkdir(parents=True)
    unittest.main(argv=[sys.argv[0], *(f"-k{name}" for name in sys.argv[3:])], verbosity=2)
