/* The other parts that a rulebook or a diagram shows. */
#pragma once

#include "part/part.h"

typedef struct PnpFigures PnpFigures;

/* @load is that of the part that shows them. */
PnpFigures *pnp_figures_new(const PnpLoad *load);
/* Shares the parts that @other loads, but notes its own faces. */
PnpFigures *pnp_figures_new_beside(const PnpFigures *other);
void pnp_figures_free(PnpFigures *figures);

/* Loads each path once, and reports its faults only then. Returns: (transfer none) (nullable). */
const PnpPart *pnp_figures_load(PnpFigures *figures, const char *path, PnpPlace place);
/* The same for a file that may give several parts, of which it picks the one whose piece is called @name. An
 * empty name picks the first. */
const PnpPart *pnp_figures_pick(PnpFigures *figures, const char *path, const char *name, PnpPlace place);
/* Whether the file at @path was asked for, under any spelling. */
gboolean pnp_figures_include(const PnpFigures *figures, const char *path);

/* Notes what the next figure shows: a face of one of those parts, or a picture as pnp_picture_describe()
 * takes it. */
void pnp_figures_note_face(PnpFigures *figures, const PnpPart *part, int piece, PnpSide side);
void pnp_figures_note_picture(PnpFigures *figures, const PnpArt *art, const char *label);
/* Once the part is loaded: tells the figures in the order in which they were noted. */
void pnp_figures_describe(const PnpFigures *figures, PnpDescription *description);
