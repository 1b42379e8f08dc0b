/* Standees: a front and a back that are joined at the top, with a foot under each. */
#pragma once

#include "part/part.h"

/* Turns a part of one face's size into the whole standee, with its folds. */
void pnp_standee_unfold(PnpPart *part, double base);
/* @back is NULL where the front shows on both sides. Returns: (transfer full). */
PnpList *pnp_standee_join(const PnpPart *part, PnpSize face, PnpList *front, PnpList *back, PnpPlace place);
/* Adds the die lines of its front to both halves, so that they meet once it is folded. */
void pnp_standee_add_lines(const PnpPart *part, PnpList *of_face, PnpList *lines);
