/* Icons among letters and by themselves, with their colours and labels. */
#pragma once

#include "text/text.h"

#define PNP_LONGEST_ICON_NAME 64 /* in bytes, of one that is not a plain word */

/* Whether all of @text has the form ":name:". */
gboolean pnp_names_icon(const char *text);
/* The bytes of ":2:", ":coin(3):" or ":(X):" at @at, after the byte @before; else 0. An icon that has such a
 * name is none of these. */
gsize pnp_labelled_icon_measure(const PnpVocabulary *vocabulary, const char *at, char before);
/* The same for ":name:" with the name of an icon. */
gsize pnp_named_icon_measure(const PnpVocabulary *vocabulary, const char *at);

/* Finds the icon of either kind that @typed names, with its colons. A label is put in @arena. */
gboolean pnp_icon_find(const PnpVocabulary *vocabulary, const char *typed, PnpArena *arena, PnpPlace place,
                       PnpIcon *icon);

/* Its width over its height. */
double pnp_icon_get_aspect(const PnpIcon *icon);
PnpSize pnp_icon_get_shape(const PnpIcon *icon);
/* Stretches it over @rect. It is in @ink, unless it has a colour of its own. */
void pnp_icon_draw(const PnpFonts *fonts, const PnpIcon *icon, PnpList *list, PnpRect rect, PnpColor ink);
/* Reports the letters of its label that no font has. */
void pnp_icon_check_label(const PnpFonts *fonts, const PnpIcon *icon, PnpPlace place);
void pnp_icon_describe(const PnpFonts *fonts, const PnpIcon *icon, PnpDescription *description);
