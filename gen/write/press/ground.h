/* A coarse map of the cyan, magenta and yellow on a page so far: the ink that overprinting black adds to.
 * It errs on the dark side. */
#pragma once

#include "write/pdf/content.h"
#include "write/press/rewrite.h"

typedef struct PnpPdfGround PnpPdfGround;

/* Pictures take time to read, so only a ground that is told to @read_pictures knows their ink. */
PnpPdfGround *pnp_pdf_ground_new(const PnpPdfContext *context, PnpSize page, gboolean read_pictures);
void pnp_pdf_ground_free(PnpPdfGround *ground);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpPdfGround, pnp_pdf_ground_free)

void pnp_pdf_ground_enter(PnpPdfGround *ground, const PnpPdfFrame *group);
void pnp_pdf_ground_leave(PnpPdfGround *ground, const PnpPdfFrame *group);
/* Paints the first (0) or second (1) colour of the frame's shape or run as @color. */
void pnp_pdf_ground_paint(PnpPdfGround *ground, const PnpPdfFrame *frame, int which, PnpColor color);
gboolean pnp_pdf_ground_paint_picture(PnpPdfGround *ground, const PnpPdfFrame *frame, GError **error);

/* Whether solid black can be added over @area within the ink limit. */
gboolean pnp_pdf_ground_takes_black(PnpPdfGround *ground, PnpRect area);
/* Whether an answer depended on a picture that was not read. */
gboolean pnp_pdf_ground_missed_pictures(const PnpPdfGround *ground);
