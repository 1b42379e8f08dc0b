/* Small additions to Jansson. */
#include "preview/json.h"

#include "base/limits.h"

#include <stdlib.h>

#define DIGITS 9

json_t *pnp_json_mm(double length)
{
    return json_real(isfinite(length) ? round(length / PNP_MM * 1e4) / 1e4 : 0);
}

json_t *pnp_json_rect(PnpRect rect)
{
    if (pnp_rect_is_none(rect))
        return json_null();
    return json_pack("[oooo]", pnp_json_mm(rect.x), pnp_json_mm(rect.y), pnp_json_mm(rect.width),
                     pnp_json_mm(rect.height));
}

gboolean pnp_json_read_rect(const json_t *json, PnpRect *rect)
{
    double lengths[4];
    for (gsize i = 0; i < G_N_ELEMENTS(lengths); i++) {
        const json_t *item = json_array_get(json, i);
        lengths[i] = json_number_value(item) * PNP_MM;
        if (!json_is_number(item) || fabs(lengths[i]) > PNP_MAX_LENGTH)
            return FALSE;
    }
    *rect = (PnpRect){lengths[0], lengths[1], lengths[2], lengths[3]};
    return json_array_size(json) == G_N_ELEMENTS(lengths) && !pnp_rect_is_none(*rect);
}

char *pnp_json_write(const json_t *json)
{
    char *text =
        json_dumps(json, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_ENCODE_ANY | JSON_REAL_PRECISION(DIGITS));
    char *copy = g_strdup(text != NULL ? text : "null");
    free(text);
    return copy;
}
