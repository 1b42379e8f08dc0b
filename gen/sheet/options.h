/* How pieces go on paper: the keys of `sheet:`, which are also the flags of `build`. */
#pragma once

#include "data/loader.h"
#include "data/yaml/keys.h"
#include "part/part.h"

typedef enum { PNP_ORIENTATION_AUTO, PNP_PORTRAIT, PNP_LANDSCAPE } PnpOrientation;
typedef enum { PNP_SIDES_LONG_EDGE, PNP_SIDES_SHORT_EDGE, PNP_SIDES_GLUE, PNP_SIDES_FOLD } PnpSides;
typedef enum { PNP_PAGES_ALL, PNP_PAGES_FRONTS, PNP_PAGES_BACKS } PnpPageChoice;
typedef enum {
    PNP_MARKS_TICKS,
    PNP_MARKS_CROSSES,
    PNP_MARKS_LINES,
    PNP_MARKS_OUTLINES,
    PNP_MARKS_NONE
} PnpMarks;
typedef enum { PNP_CUTS_OUTLINE, PNP_CUTS_STRAIGHT } PnpCutChoice;
typedef enum {
    PNP_REGISTRATION_NONE,
    PNP_REGISTRATION_SILHOUETTE,
    PNP_REGISTRATION_SILHOUETTE_4
} PnpRegistration;

/* What is done to back pages, as they are displayed: turned clockwise about the page's centre, then moved. */
typedef struct {
    PnpPoint offset;
    double skew;         /* degrees */
    const char *printer; /* the profile that it came from; may be NULL */
    PnpSpan span;        /* where the offset was given, or else the profile */
} PnpCorrection;

/* A place for one piece on pre-cut stock. */
typedef struct {
    PnpPoint corner; /* the top left of the piece, as it lies on the page */
    int turn;        /* 0, 90, 180 or 270 degrees clockwise */
} PnpFreeSlot;

typedef struct {
    PnpSize paper; /* upright */
    PnpOrientation orientation;
    PnpSides sides;
    PnpPageChoice pages;
    gboolean reverse;
    PnpEdges margin;
    PnpPoint gap;
    int columns, rows; /* 0: as many as fit */
    gboolean has_origin;
    PnpPoint origin;
    const PnpFreeSlot *slots; /* replace the grid; in the reader's arena */
    int slot_count;
    PnpMarks marks;
    PnpCutChoice cuts;
    PnpRegistration registration;
    PnpCorrection correction;
    double overlap;
    gboolean whole;    /* a board on one page of its own size */
    gboolean overview; /* an extra page that shows how a board's tiles meet */
    gboolean tile;     /* a deck's pieces over several sheets, where they do not fit one */
    gboolean share;    /* several decks on the same sheets */
    gboolean booklet;  /* a rulebook's pages in pairs, in the order for folding */

    /* Not keys. */
    PnpSpan layout_span;    /* where the grid, the origin or the slots were given */
    gboolean layout_yields; /* a later layer changed the room for them, so they may give way */
    /* Part of one file for a duplex printer: upright pages only, in pairs, with blank backs. */
    gboolean bound;
    /* Leaves that are read before they are printed: no back is turned to suit the printer's flip. */
    gboolean read_on_screen;
    gboolean press; /* a shop's sheet: marks on every plate, no advice for a home printer */
} PnpSheetOptions;

extern const PnpKeyTable pnp_sheet_keys;
/* The keys of a saved layout (`kind: sheet`). */
extern const PnpKeyTable pnp_sheet_file_keys;
/* The names of PnpSides; NULL-terminated. */
extern const char *const pnp_sides_names[];
extern const char *const pnp_pages_names[];

/* A4, turned over its long edge, with a margin of 5 mm. */
PnpSheetOptions pnp_sheet_options_default(void);

/* Starts from the defaults and reads @count layers, of which later ones win. They are a
 * part's `sheet:`, its kit's, and the flags. Loads the `layout` file and the `printer` profile. */
gboolean pnp_sheet_options_read(const PnpReader *reader, PnpLoader *loader, const PnpSheetLayer *layers,
                                int count, PnpSheetOptions *options);
