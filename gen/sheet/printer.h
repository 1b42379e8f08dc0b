/* Printer profiles: how far a printer puts backs from their fronts, saved under a name. */
#pragma once

#include "base/outputs.h"
#include "draw/page.h"
#include "language/wording.h"
#include "sheet/options.h"

/* The correction holds for upright pages. Drivers turn a landscape page either way round, so a plan that
 * uses a profile turns its landscape layouts onto upright pages itself. */
typedef struct {
    PnpSize paper;
    PnpSides sides;           /* long-edge or short-edge */
    PnpCorrection correction; /* its printer is the profile's name */
} PnpPrinter;

extern const PnpKeyTable pnp_printer_keys;

/* Letters, digits, and after the first of them also "-", "_" and ".". */
gboolean pnp_printer_name_is_valid(const char *name);
/* The file of a valid name, in the user's configuration folder. */
char *pnp_printer_path(const char *name);
/* Returns: (transfer full): the sorted names of the saved profiles, NULL-terminated. */
char **pnp_printer_list(void);

/* Reports a missing profile at @place. */
gboolean pnp_printer_load(PnpLoader *loader, const char *name, PnpPlace place, PnpPrinter *printer);
gboolean pnp_printer_save(PnpOutputs *outputs, const PnpPrinter *printer, GError **error);

/* Adds the profile to the options' correction, with a note where it was measured for other settings. */
void pnp_printer_apply(const PnpPrinter *printer, PnpPlace place, PnpSheetOptions *options);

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

/* The paper as --paper takes it: "a4" or "210x280mm". */
char *pnp_paper_name(PnpSize paper);
