/* From shaped glyphs to the operations that show them. */
#pragma once

#include "draw/list.h"

/* Every run of a text goes through here. @ink is in @list's coordinates. */
void pnp_glyphs_draw(PnpList *list, const PnpGlyphRun *run, PnpRect ink);
