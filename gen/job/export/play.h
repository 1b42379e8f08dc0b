/* Parts as they are played on a virtual table: what each is there, and where its pieces lie. */
#pragma once

#include "job/export/fit.h"

typedef enum {
    PNP_PLAYS_AS_DECK,
    PNP_PLAYS_AS_TOKENS,
    PNP_PLAYS_AS_STANDEES,
    PNP_PLAYS_AS_BOARD,
    PNP_PLAYS_AS_BOOK,
    PNP_PLAYS_NOT, /* a box or a diagram */
} PnpPlay;

PnpPlay pnp_entry_find_play(const PnpEntry *entry);

/* One place on the table. */
typedef struct {
    int piece; /* -1 for all of the part's */
    int copies;
} PnpTableSpot;

/* A part's spots, in rows. Its lengths are the table's. */
typedef struct {
    const PnpEntry *entry;
    PnpPlay play;
    GArray *spots;
    int columns;
    PnpSize pitch; /* of a spot, with the gap after it */
    PnpRect rect;
} PnpPlot;

/* Where the middle of a spot lies. */
PnpPoint pnp_plot_find_spot(const PnpPlot *plot, int index);

typedef struct {
    PnpSize room;
    double reserved;     /* in points: a strip at the bottom, which grows with the pieces */
    double largest_zoom; /* from points to the table's lengths */
    /* The room that one spot needs, which must shrink towards nothing with @zoom. */
    PnpSize (*measure)(const PnpPlot *plot, double zoom);
} PnpTableRules;

typedef struct {
    GArray *plots; /* in the order of the parts */
    double zoom;   /* the largest at which all fit */
} PnpTableLayout;

/* Lays out those of @fits that are played, apart: round a board in the middle, or else at the left. */
PnpTableLayout pnp_table_lay_out(const PnpFit *fits, int count, const PnpTableRules *rules);
void pnp_table_layout_clear(PnpTableLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpTableLayout, pnp_table_layout_clear)
