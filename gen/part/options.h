/* What the command line and the destination ask of every part. Neither changes during a run. */
#pragma once

#include "base/geometry.h"
#include "data/table/roles.h"
#include "data/table/table.h"
#include "data/yaml/node.h"

/* What settles the guesses about a bare table. Each may be NULL. */
typedef struct {
    const char *columns[PNP_ROLES]; /* a column's name, or "none" */
    const char *picture_folder;
} PnpBareOptions;

/* All zeros are the defaults. */
typedef struct {
    const char *language;  /* --lang; may be NULL */
    PnpTableOptions table; /* flags, which win over a definition's keys */
    PnpBareOptions bare;
    const char *data;        /* --data; may be NULL */
    const PnpNode *settings; /* --set: a list of NAME=VALUE; may be NULL */
    PnpSize size;            /* --size, for pictures and bare tables; zero where not given */
    gboolean guides;         /* draw the cut, the safe zone and boxes */
    gboolean low_ink;
    gboolean skips_made_bleed; /* nothing is printed, and no check looks at it */
    gboolean marks_elements;   /* faces say where their elements lie; see element/spot.h */
    int threads;               /* 0: one for each processor */
} PnpOptions;

/* Where the parts are going: a home printer, a shop or a vendor. */
typedef struct {
    double bleed, safe;  /* replace a definition's; negative where it has none */
    double board_bleed;  /* the same for boards alone, winning over bleed */
    double min_dpi;      /* coarser pictures are reported */
    int page_multiple;   /* that a rulebook's pages are filled up to; 0 for none */
    gboolean is_virtual; /* nothing is made: pieces are wanted as they are played */

    /* Returns the bleed for cards of @size, where it depends on that. May be NULL. */
    double (*find_bleed)(gconstpointer data, PnpSize size, double usual);
    gconstpointer data;
} PnpDestination;

extern const PnpDestination pnp_home_printer;

/* The destination's, or else the definition's @own. */
double pnp_destination_bleed(const PnpDestination *destination, double own);
double pnp_destination_safe(const PnpDestination *destination, double own);
