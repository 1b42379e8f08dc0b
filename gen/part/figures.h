/* The other parts that a rulebook or a diagram shows. Only while definitions load. */
#pragma once

#include "part/part.h"

typedef struct PnpFigures PnpFigures;

/* @load is that of the part that shows them. */
PnpFigures *pnp_figures_new(const PnpLoad *load);
void pnp_figures_free(PnpFigures *figures);

/* Loads each path once, and reports its faults only then. Returns: (transfer none) (nullable). */
const PnpPart *pnp_figures_load(PnpFigures *figures, const char *path, PnpPlace place);
/* Whether the file at @path was asked for, under any spelling. */
gboolean pnp_figures_include(const PnpFigures *figures, const char *path);
