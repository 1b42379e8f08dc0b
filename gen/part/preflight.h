/* Checks a drawn face for what would spoil the print. */
#pragma once

#include "part/part.h"

/* Text smaller than this, in points, is not read easily. */
#define PNP_SMALLEST_TEXT 5
/* So much of a text is quoted to say which one a message means. */
#define PNP_QUOTED_LETTERS 24

/* The origin of operations that the definition asks not to check. */
extern const PnpSpan pnp_unchecked_origin;

struct PnpPreflight *pnp_preflight_new(void);
void pnp_preflight_free(struct PnpPreflight *preflight);

/* Any thread. @printed is @face, or what low ink has made of it. */
void pnp_preflight_face(const PnpPart *part, int piece, PnpSide side, const PnpList *face,
                        const PnpList *printed);

/* Reports the text, its icons, the QR codes and counted repetitions of @list that @clip would hide, each at
 * its own origin. Messages call the clip @name, and take their card from @place. */
void pnp_preflight_clip(const PnpList *list, const PnpPath *clip, const char *name, PnpPlace place);
/* The same for the clip of a group, and for a rectangle. */
void pnp_preflight_group(const PnpGroup *group, const char *name, PnpPlace place);
void pnp_preflight_window(const PnpList *list, PnpRect window, const char *name, PnpPlace place);
