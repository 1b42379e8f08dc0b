/* A coarse map of the cyan, magenta and yellow on a page so far: the ink that overprinting black adds to.
 * It errs on the dark side. */
#pragma once

#include "write/pdf/content.h"
#include "write/press/edges.h"

typedef struct PnpPressGround PnpPressGround;

/* Pictures take time to read. A frame, which is see-through and plain, takes little, and where text stands it
 * mostly hides the painting beneath. */
typedef enum { PNP_READ_NONE, PNP_READ_FRAMES, PNP_READ_ALL } PnpPressReading;

PnpPressGround *pnp_press_ground_new(const PnpPdfContext *context, PnpSize page, PnpPressReading reading);
void pnp_press_ground_free(PnpPressGround *ground);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpPressGround, pnp_press_ground_free)

void pnp_press_ground_enter(PnpPressGround *ground, const PnpOpSite *group);
void pnp_press_ground_leave(PnpPressGround *ground, const PnpOpSite *group);
/* Paints the lower or the upper colour of the site's shape or run as @color. */
void pnp_press_ground_paint(PnpPressGround *ground, const PnpOpSite *site, int which, PnpColor color);
gboolean pnp_press_ground_paint_picture(PnpPressGround *ground, const PnpOpSite *site, GError **error);

/* Whether solid black can be added over @area within the ink limit. */
gboolean pnp_press_ground_takes_black(PnpPressGround *ground, PnpRect area);
/* Whether an answer depended on a picture that was not read. */
gboolean pnp_press_ground_missed_pictures(const PnpPressGround *ground);
