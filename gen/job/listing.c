/* Joins paths for a message. */
#include "job/listing.h"

#define MOST_NAMED 100

char *pnp_list_paths(const GPtrArray *paths)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(paths->len, MOST_NAMED); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", (const char *)paths->pdata[i]);

    if (paths->len > MOST_NAMED)
        g_string_append_printf(text, " and %u more", paths->len - MOST_NAMED);
    return g_string_free(text, FALSE);
}
