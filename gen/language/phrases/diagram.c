/* The words in the chart of a stone game. Ids start with "diagram.". A definition's `translations` go by the
 * English, so that never changes either; `pnpgen new language` lists it. */
#include "language/phrases/phrases.h"

const PnpPhrase pnp_diagram_phrases[] = {
    {"diagram.bachet.title", "Bachet's game"},
    {"diagram.kayles.title", "Kayles"},
    {"diagram.nim.title", "Nim"},
    {"diagram.sigma.title", "Sigma"},
    {"diagram.fair-exchange.title", "Fair exchange"},
    {"diagram.tsyanshidzi.title", "Tsyanshidzi"},

    /* The rule under a title. */
    {"diagram.bachet.rule", "Take 1 to {{count}}. Aim for the last stone."},
    {"diagram.kayles.rule", "Take one, or two neighbours. Aim for the last stone."},
    {"diagram.nim.rule", "Take from one heap. Avoid the last stone."},
    {"diagram.sigma.rule", "Join or split, then take from one heap. Aim for the last stone."},
    {"diagram.fair-exchange.rule", "Shift, then trade. Aim for the most points."},
    {"diagram.tsyanshidzi.rule", "Take from one heap, or equally from all. Aim for the last stone."},

    /* A row opens with one of these, and the player's move follows below. */
    {"diagram.start", "Start"},
    {"diagram.first-player", "First player"},
    {"diagram.second-player", "Second player"},
    {"diagram.red-player", "Red"},
    {"diagram.green-player", "Green"},
    {"diagram.takes", "takes {{count}}"},
    {"diagram.takes-from-all", "takes {{count}} from every heap"},
    {"diagram.joins", "joins {{first}} and {{second}}"},
    {"diagram.splits", "splits {{count}} into {{first}} and {{second}}"},
    {"diagram.shifts", "shifts {{count}} {{color}} from row {{row}}"},
    {"diagram.trades", "trades {{count}} in row {{row}}"},
    {"diagram.passes", "passes"},

    /* Headings of columns: the stones that are left, and stones by colour, which also fill {{color}}. */
    {"diagram.left", "left"},
    {"diagram.score", "score"},
    {"diagram.red", "red"},
    {"diagram.green", "green"},
    {"diagram.grey", "grey"},

    {"diagram.wins", "{{player}} wins"},
    {"diagram.draw", "A draw"},

    /* The legend: what has happened to a stone. */
    {"diagram.taken", "taken"},
    {"diagram.shifted-here", "shifted here"},
    {"diagram.shifted-away", "shifted away"},
    {NULL, NULL},
};
