/* The words of a kit's first page and of its guide. Ids start with "guide.". Kits translate some of these
 * under their English, which therefore never changes. */
#include "language/phrases/phrases.h"

const PnpPhrase pnp_guide_phrases[] = {
    /* The first page. A deck reads "72 of 63 × 88 mm", and a rulebook "12 pages". */
    {"guide.contents-title", "What is in this kit"},
    {"guide.head-part", "Part"},
    {"guide.head-contents", "Contents"},
    {"guide.head-pages", "Pages"},
    {"guide.head-stock", "Print on"},
    {"guide.head-sides", "Sides"},
    {"guide.page", "page"},
    {"guide.pages", "pages"},
    {"guide.of", "of"},
    {"guide.mm", "mm"},
    {"guide.optional", "optional"},
    {"guide.card", "card"},
    {"guide.paper", "paper"},
    {"guide.card-and-paper", "card and paper"},
    {"guide.one-sided", "one-sided"},
    {"guide.two-sided", "two-sided"},
    {"guide.sides-glued", "backs glued on"},
    {"guide.sides-folded", "folded"},
    {"guide.sides-fronts", "fronts only"},
    {"guide.also", "You also need"},
    {"guide.diagrams", "Diagrams"},
    {"guide.sheets", "Sheets to print: {{count}}"},
    {"guide.sheets-optional", "Sheets to print: {{count}} ({{all}} with the optional parts)"},

    {"guide.title", "How to make it"},
    {"guide.tool-knife", "Knife, steel rule and mat"},
    {"guide.tool-scissors", "Scissors"},
    {"guide.tool-cutter", "Cutting machine"},
    {"guide.tool-needle", "Needle"},
    {"guide.tool-pencil", "Pencil"},
    {"guide.tool-scorer", "Blunt blade for scoring"},
    {"guide.tool-glue", "Glue stick or spray"},
    {"guide.tool-tape", "Tape"},
    {"guide.tool-stapler", "Stapler"},
    {"guide.tool-thick-card", "Thick card, 1\u00a0to\u00a02\u00a0mm"},
    {"guide.tool-fastener", "Split pins"},

    /* Under a step. {{pages}} is "7", or "3–8, 11". */
    {"guide.on-page", "Page {{pages}}"},
    {"guide.on-pages", "Pages {{pages}}"},

    {"guide.print", "**Print** at actual size (100 %), never “fit to page”. The ruler on the sheets shows "
                    "whether the printer obeyed."},
    {"guide.print-one-side", "Print on one side of the paper only."},
    {"guide.print-long-edge", "Choose two-sided printing that flips on the long edge."},
    {"guide.print-short-edge", "Choose two-sided printing that flips on the short edge."},
    {"guide.print-blanks", "Blank pages keep the sheets in step."},
    {"guide.print-apart", "Print each part's files by themselves."},
    {"guide.no-backs",
     "**No backs.** Nothing in this kit has a page of backs, so the fronts are all that you "
     "need. Do not print this file."},
    {"guide.test", "**A test sheet first.** Print this on plain paper and measure its ruler. If it is off, "
                   "look for a scaling option in the print dialogue."},
    {"guide.test-targets",
     "**A test sheet first.** Print it on plain paper and measure the ruler. Against the "
     "light, the targets on both sides must meet. If not, run {{command}}."},
    {"guide.stock", "**Then print the rest.**"},
    {"guide.stock-paper", "Pages for plain paper: {{pages}}."},
    {"guide.stock-card",
     "Pages for card of 200 to 300\u00a0g/m², or the heaviest that your printer takes: {{pages}}."},
    {"guide.stock-thin-card", "Pages for card of about 160\u00a0g/m², which still folds well: {{pages}}."},
    {"guide.stock-optional", "Optional pages among these: {{pages}}."},

    {"guide.feed-long-edge", "**Backs by hand.** Build the kit again with {{flag}}, and print that on these "
                             "sheets alone, turned over their long edge."},
    {"guide.feed-short-edge", "**Backs by hand.** Build the kit again with {{flag}}, and print that on these "
                              "sheets alone, turned over their short edge."},
    {"guide.feed-check", "Try one first: against the light, its targets must meet. If the last sheet is fed "
                         "first, add {{flag}}."},
    {"guide.feed-try", "Try one first. If the last sheet is fed first, add {{flag}}."},
    {"guide.backs-apart",
     "**The backs** of these sheets are in a file of their own. Build the kit again with "
     "{{flag}}, and print that on plain paper."},
    {"guide.fronts-only", "**Or do without backs,** if they hold nothing that the game needs. Sleeves with "
                          "opaque backs keep the fronts from showing through."},

    {"guide.glue-stiffen",
     "**Stiffen the fronts.** If your printer takes no card, print them on paper and glue "
     "each sheet onto card. Spray glue keeps it flat."},
    {"guide.glue-prick", "**Prick.** Push a needle through each front sheet at the outer corners of its "
                         "block of cards, where the dotted lines meet."},
    {"guide.glue-join", "**Join the holes.** Turn the sheet over from left to right, and rule a pencil frame "
                        "from hole to hole."},
    {"guide.glue-trim", "**Trim each back sheet** along its outer dotted lines. First pencil its number and "
                        "its top on the blank side."},
    {"guide.glue-back", "**Glue the back** into the frame of its own front, top edge to top edge. Let it dry "
                        "under a heavy book."},
    {"guide.glue-targets", "**Backs of shaped pieces.** Prick the small targets on both sheets. Glue them "
                           "back to back, with a needle through two pairs of holes to line them up."},
    {"guide.glue-edges", "**Glue each back sheet** behind its front, top edge to top edge, so that the edges "
                         "of the paper meet all round."},
    {"guide.fold", "**Folded sheets.** Fold each on its middle line and glue it before you cut."},
    {"guide.fold-score", "Score the line first, and keep the print outside."},
    {"guide.thicken",
     "**Thick pieces.** Glue the whole sheet onto thick card, and let it dry under a heavy book "
     "before you cut."},

    {"guide.cut-first", "**The first cut.** Where a sheet's caption asks for it, first cut its blocks apart, "
                        "at the arrows and right through. Then cut each block by itself."},
    {"guide.cut-holes", "**Holes and slits first.** Cut the solid lines inside each piece with the tip of a "
                        "knife, while it is still in its sheet."},
    {"guide.cut-cards", "**Cards.** Cut from mark to mark with a knife and a steel rule. Stop short of the "
                        "sheet's edge, so that the marks last until the final cut."},
    {"guide.cut-squares", "**Tokens.** Cut straight from mark to mark, and stop short of the sheet's edge. "
                          "On thick card, make several light passes."},
    {"guide.cut-order", "Work on the front: inner cuts first, outer ones last."},
    {"guide.cut-lines",
     "**Cut along the lines** on the front, with a knife and a steel rule or with scissors."},
    {"guide.cut-shapes",
     "**Shaped pieces.** Cut each out roughly, and then along its outline. Turn the piece, "
     "not the scissors."},
    {"guide.cut-machine",
     "**Cut by machine.** Make its paths with {{command}} and the same options, and let it "
     "read the marks in the corners."},
    {"guide.cut-none",
     "**No cut marks.** These sheets are meant for pre-cut stock or a cutting machine. To cut "
     "by hand, build the kit with {{flag}}."},
    {"guide.standees",
     "**Standees.** Cut them out, fold on the dashed lines, and glue the halves together above "
     "the feet."},
    {"guide.tents", "**Standees.** Cut them out, fold on the dashed line, and stand them up like a tent."},
    {"guide.fold-unmarked",
     "**Fold as drawn here,** and glue any parts that overlap. The sheets do not show the folds."},
    {"guide.box-tab", "GLUE"}, /* on the box itself */
    {"guide.box", "**Box.** Cut the solid lines, score and fold the dashed ones, and glue the tab."},
    {"guide.box-lid", "lid"}, /* after a box's name */
    {"guide.box-tray", "tray"},
    {"guide.tray", "**Tray and lid.** Cut the solid lines, and score the dashed ones. Fold the walls up with "
                   "the print outside, and glue each tab inside the next wall."},
    {"guide.score", "**Folds.** Score the dashed lines along a steel rule, and fold them."},
    {"guide.net", "**Fold it up.** Cut the solid lines, and score and fold the dashed ones, with the print "
                  "outside. Glue the tabs inside one by one, and close the last face onto its tabs."},
    {"guide.dial", "**Dials.** Lay each face on its wheel, push a split pin through both holes, and bend its "
                   "legs flat. Leave it loose enough to turn."},
    {"guide.pad", "**Pad.** Stack the leaves on a piece of card, and staple them along the top edge."},

    {"guide.tiles-trim", "**Trim each sheet** from mark to mark, with a knife and a steel rule."},
    {"guide.tiles-number", "First pencil the number from its caption on its back."},
    {"guide.tiles-keep-flaps", "Leave the hatched flaps on."},
    {"guide.tiles-butt", "**Lay the sheets edge to edge,** as numbered here."},
    {"guide.tiles-flaps",
     "**Glue each sheet onto its neighbours' flaps,** up to the arrows, as numbered here."},
    {"guide.tiles-backs", "**Two sides.** Trim the backs too, and glue each behind its own front."},
    {"guide.tiles-shape",
     "**Outline and holes.** Now that the piece is whole, cut along the solid lines on its front."},
    {"guide.tiles-tape", "Join them with clear tape."},
    {"guide.mount",
     "**Mount.** Glue the print onto thick card, smooth it outwards, dry it under books, and trim the card."},
    {"guide.mount-backs",
     "**The other side.** Trim the backs too. Turn the card over, and glue each behind its own front."},
    {"guide.hinge",
     "**To make a hinge,** leave a hair's gap between two cards, under a seam, and tape them on the back."},
    {"guide.hinge-turns", "Of several hinges, tape every second one on the front."},

    {"guide.booklet-glue",
     "**Booklet pages.** Glue each pair back to back, so that both have the same top edge."},
    {"guide.booklet",
     "**Booklet.** Stack the sheets in order, fold them down the middle and staple the fold."},
    {"guide.booklet-outside", "The first page goes outside."},
    {"guide.leaflet", "**Leaflet.** Fold the sheet down the middle, with its first page outside."},
    {"guide.staple", "**Rules.** Stack the sheets in order, and staple them along the left edge."},

    /* Each of these lines stands beside its flag. */
    {"guide.ways-title", "Other ways to make it"},
    {"guide.way-duplex", "**A duplex printer** prints fronts and backs in one run."},
    {"guide.way-feed", "**Backs by hand:** print the fronts, then feed them again for {{flag}}."},
    {"guide.way-glue", "**Gluing:** all is printed on one side, and a needle lines up the backs."},
    {"guide.way-fold", "**Folding:** front and back lie side by side, so they always meet."},
    {"guide.way-fronts", "**Fronts only:** no backs, and half the ink."},
    {"guide.way-one-side", "**A one-sided printer** will do, as no piece has a back."},
    {"guide.way-shop", "**A print shop** can print this file at 100 %, or take press files."},
    {NULL, NULL},
};
