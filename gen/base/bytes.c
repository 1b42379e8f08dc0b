/* Searches in bytes, and maps files for that. */
#include "base/bytes.h"

#include <string.h>

PnpBytes pnp_bytes_from(PnpBytes bytes, gsize offset)
{
    if (offset >= bytes.length)
        return (PnpBytes){"", 0};
    return (PnpBytes){bytes.data + offset, bytes.length - offset};
}

gboolean pnp_bytes_has_at(PnpBytes bytes, gsize offset, PnpBytes part)
{
    PnpBytes rest = pnp_bytes_from(bytes, offset);
    return rest.length >= part.length && memcmp(rest.data, part.data, part.length) == 0;
}

gboolean pnp_bytes_skip_past(PnpBytes *bytes, PnpBytes part)
{
    if (part.length == 0)
        return TRUE;

    for (gsize at = 0; at + part.length <= bytes->length; at++) {
        const char *start = memchr(bytes->data + at, part.data[0], bytes->length - at);
        if (start == NULL)
            return FALSE;

        at = (gsize)(start - bytes->data);
        if (pnp_bytes_has_at(*bytes, at, part)) {
            *bytes = pnp_bytes_from(*bytes, at + part.length);
            return TRUE;
        }
    }
    return FALSE;
}

gboolean pnp_bytes_contain(PnpBytes bytes, PnpBytes part)
{
    return pnp_bytes_skip_past(&bytes, part);
}

GMappedFile *pnp_bytes_map(const char *path)
{
    /* Opening a pipe could wait for ever. */
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
}

PnpBytes pnp_bytes_of_file(GMappedFile *file)
{
    if (file == NULL || g_mapped_file_get_length(file) == 0)
        return (PnpBytes){"", 0};
    return (PnpBytes){g_mapped_file_get_contents(file), g_mapped_file_get_length(file)};
}
