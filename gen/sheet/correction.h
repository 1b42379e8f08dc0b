/* What makes up for a printer's drift, whether a profile or --back-offset gives it. */
#pragma once

#include "draw/page.h"
#include "language/wording.h"
#include "sheet/options.h"

/* What to do to all that is drawn on a back page. */
PnpMatrix pnp_correction_matrix(PnpCorrection correction, PnpSize page);
/* Does it to a finished page, and reports if that takes the backs out of the printer's reach. They lie in
 * @backs, which may be PNP_NO_RECT, and the printer reaches @printable. */
void pnp_correction_apply(PnpCorrection correction, PnpRect backs, PnpRect printable, PnpDiags *diags,
                          PnpPage *page);
gboolean pnp_correction_is_none(PnpCorrection correction);
/* Appends such as "printer office: backs moved 0.4, -1.2 mm, turned 0.1°". */
void pnp_correction_say(PnpCorrection correction, const PnpWording *wording, GString *out);
/* The same in English, for messages. */
void pnp_correction_describe(PnpCorrection correction, GString *out);
