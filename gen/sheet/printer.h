/* Printer profiles: how far a printer puts backs from their fronts, saved under a name. */
#pragma once

#include "base/outputs.h"
#include "sheet/correction.h"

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

/* The paper as --paper takes it: "a4" or "210x280mm". */
char *pnp_paper_name(PnpSize paper);
