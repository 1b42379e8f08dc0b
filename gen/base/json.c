/* Jansson refuses a text that is not UTF-8, as a file's name may be. */
#include "base/json.h"

json_t *pnp_json_text(const char *text)
{
    if (text == NULL)
        return json_null();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string_nocheck(valid);
}
