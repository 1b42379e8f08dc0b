/* Finds damage in the bytes of a font file. */
#pragma once

#include "text/font/font.h"

/* HarfBuzz reads a truncated or altered file without complaint, and draws its lost glyphs as blanks. */
gboolean pnp_font_is_whole(const PnpSource *source);
