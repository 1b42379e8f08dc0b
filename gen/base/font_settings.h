/* Fontconfig's settings: the system's, or our own where it has none, as in the bundle. */
#pragma once

#include <fontconfig/fontconfig.h>

/* Reads them afresh, with the fonts that they name. */
FcConfig *pnp_font_settings_load(void);
/* Call before Pango makes a font map, which would have Fontconfig look for settings on another thread. */
void pnp_font_settings_prepare_default(void);
