/* The words on sheets of cards and on the test sheet. Ids start with "sheet.". */
#include "language/phrases/phrases.h"

const PnpPhrase pnp_sheet_phrases[] = {
    /* The items of a caption, which stand in one small line with dots between them. */
    {"sheet.number", "sheet {{number}} of {{count}}"},
    {"sheet.front", "front"},
    {"sheet.back", "back"},
    {"sheet.flip-long", "flip on long edge"},
    {"sheet.flip-short", "flip on short edge"},
    {"sheet.glue", "to glue"},
    {"sheet.fold", "fold on the middle line, glue, then cut"},
    {"sheet.lines", "solid: cut, dashed: fold"},
    {"sheet.first-cut", "first cut the blocks apart"},
    {"sheet.first-cut-arrows", "first cut the blocks apart, at the arrows"},
    {"sheet.first-cut-folded", "once it is glued, first cut the blocks apart"},
    {"sheet.no-first-cut", "stop each cut at its marks"},
    {"sheet.ruler", "{{length}} mm"},
    {"sheet.backs-moved", "backs moved {{x}}, {{y}} mm"},
    {"sheet.backs-turned", "backs moved {{x}}, {{y}} mm, turned {{angle}}°"},
    {"sheet.printer", "printer {{name}}: {{correction}}"},

    /* The test sheet of `pnpgen calibrate`. */
    {"sheet.test.title", "Printer test sheet"},
    {"sheet.test.purpose", "This sheet measures how far your printer puts backs from their fronts, so that "
                           "pnpgen can make up for it."},
    {"sheet.test.print-heading", "1. Print"},
    {"sheet.test.print-long", "Print both pages on one sheet at actual size, flipping on the long edge, just "
                              "as you will print your cards. Each scale must be ten centimetres long."},
    {"sheet.test.print-short", "Print both pages on one sheet at actual size, flipping on the short edge, "
                               "just as you will print your cards. Each scale must be ten centimetres long."},
    {"sheet.test.in-force", "In force: {{correction}}. If it is right, every scale reads fifty."},
    {"sheet.test.flip-heading", "2. Check the flip"},
    {"sheet.test.flip",
     "Hold the sheet against a light, with this side towards you. The dot on the back must show inside this "
     "ring. If it does not, the paper was turned over its other edge: change that and print again."},
    {"sheet.test.read-heading", "3. Read the four scales"},
    {"sheet.test.read",
     "Still from this side, find where the slanted line on the back crosses the long line of each scale. The "
     "two run together for a little way: read the middle of that stretch."},
    {"sheet.test.example", "This example reads {{reading}}."},
    {"sheet.test.save-heading", "4. Save the readings"},
    {"sheet.test.save", "Note them here, and put them in place of the letters in this command."},
    {"sheet.test.name", "NAME"},
    {"sheet.test.use",
     "Type it on one line, with a name for your printer. From then on, build with this flag:"},
    {"sheet.test.back", "This is the back. Read from the other side."},
    {NULL, NULL},
};
