/* Adds a run of glyphs to a list. */
#include "text/glyphs.h"

void pnp_glyphs_draw(PnpList *list, const PnpGlyphRun *run, PnpRect ink)
{
    pnp_list_add_glyphs(list, run, ink);
}
