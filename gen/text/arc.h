/* Text along a circle. */
#pragma once

#include "text/text.h"

/* The lines lie inside the circle that fills @box, along its top or its bottom. They are aligned in @length,
 * whose middle is that of the box. */
void pnp_text_draw_in_circle(const PnpText *text, PnpList *list, PnpRect box, gboolean along_top,
                             double length);

/* The lines stand in @box, and are bent as their style says. */
void pnp_text_draw_bent(const PnpText *text, PnpList *list, PnpRect box);
