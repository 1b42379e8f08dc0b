/* Turns the fonts that HarfBuzz cannot read as they are into plain OpenType. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"

#include <ft2build.h>
#include FT_CONFIG_OPTIONS_H

/* Unpacks WOFF and WOFF2, and gives a Unicode map to a font that has only an older one.
 * Returns: (nullable): @source where it needs neither, a new one in @arena, or NULL for a damaged web font.
 */
const PnpSource *pnp_font_convert(const PnpSource *source, PnpArena *arena);

/* FreeType needs Brotli for that, and not every build has it. */
#ifdef FT_CONFIG_OPTION_USE_BROTLI
#define PNP_READS_WOFF2 TRUE
#else
#define PNP_READS_WOFF2 FALSE
#endif
