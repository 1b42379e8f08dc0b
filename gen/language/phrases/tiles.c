/* The words on the tiles of a board. Ids start with "tile.". */
#include "language/phrases/phrases.h"

const PnpPhrase pnp_tile_phrases[] = {
    /* Each of these names stands for {{name}} below. */
    {"tile.quarter-top-left", "quarter 1 (top left)"},
    {"tile.quarter-top-right", "quarter 2 (top right)"},
    {"tile.quarter-bottom-left", "quarter 3 (bottom left)"},
    {"tile.quarter-bottom-right", "quarter 4 (bottom right)"},
    {"tile.half-left", "half 1 (left)"},
    {"tile.half-right", "half 2 (right)"},
    {"tile.half-top", "half 1 (top)"},
    {"tile.half-bottom", "half 2 (bottom)"},
    {"tile.number", "tile {{number}}"},

    {"tile.caption", "{{title}} · {{name}} of {{count}}."},
    {"tile.joins", "joins {{name}}"},
    {"tile.above", "Above: {{name}}."},
    {"tile.right", "Right: {{name}}."},
    {"tile.below", "Below: {{name}}."},
    {"tile.left", "Left: {{name}}."},
    {"tile.actual-size", "Print at 100 %: the whole measures {{width}} × {{height}} mm."},
    {"tile.flaps", "Glue the neighbours onto the hatched flaps, up to the arrows."},
    {"tile.back", "{{title}} · back of {{name}}"},
    {"tile.flip-long", "flip on long edge"},
    {"tile.flip-short", "flip on short edge"},
    {"tile.overview", "{{title}}: how the tiles meet. Not to scale."},

    /* A {{sheet}} is "A2", "Tabloid" or the first of these. */
    {"tile.inches", "{{width}}×{{height}} in"},
    {"tile.mount-quarters",
     "Mount the quarters on one {{sheet}} sheet, or in pairs on two {{smaller}} sheets hinged with tape."},
    {"tile.mount-flat", "Mount the board on one {{sheet}} sheet."},
    {"tile.mount-two", "For a board that folds, use two {{sheet}} sheets hinged with tape."},
    {"tile.mount-three", "For a board that folds, use three {{sheet}} sheets hinged with tape in a zigzag."},
    {"tile.mount-four", "For a board that folds, use four {{sheet}} sheets hinged with tape in a zigzag."},
    {"tile.mount-square",
     "For a board that folds, use four {{sheet}} sheets, and tape three of the four joints."},
    {"tile.mount-pieces", "No one sheet of card holds the board: mount it in pieces that meet at its seams."},
    {NULL, NULL},
};
