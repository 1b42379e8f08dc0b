/* Makes the SVG that Cairo writes depend on the page alone. */
#pragma once

#include <glib.h>

/* Appends @body with its ids counted from the start of the file, and each picture defined only once. */
void pnp_svg_append_tidied(GString *out, const char *body);
