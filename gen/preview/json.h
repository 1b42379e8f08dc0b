/* JSON for the page. Lengths are in millimetres there. */
#pragma once

#include "base/geometry.h"
#include "base/json.h"

json_t *pnp_json_mm(double length);
/* [x, y, width, height], or null for PNP_NO_RECT. */
json_t *pnp_json_rect(PnpRect rect);
/* Reads the same. Returns FALSE for anything else, and past the limit on lengths. */
gboolean pnp_json_read_rect(const json_t *json, PnpRect *rect);

/* Returns: (transfer full): compact, and in ASCII. */
char *pnp_json_write(const json_t *json);
