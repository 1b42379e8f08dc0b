/* Text along a circle. */
#pragma once

#include "text/text.h"

/* The lines lie inside the circle that fills @box, along its top or its bottom. They are aligned in @length,
 * whose middle is that of the box. */
void pnp_text_draw_in_circle(const PnpText *text, PnpList *list, PnpRect box, gboolean along_top,
                             double length);

/* The lines stand in @box, and are bent round a circle of @radius: down at both ends, or with a negative one,
 * up. */
void pnp_text_draw_bent(const PnpText *text, PnpList *list, PnpRect box, double radius);
/* How much taller that makes it. */
double pnp_text_find_sag(const PnpText *text, double radius);
