/* Hashes a description with SHA-256. Each item starts with its type and shows where it ends, so no two run
 * together. */
#include "base/description.h"

#include <math.h>
#include <string.h>

#define STEPS 10000
#define LARGEST_NUMBER 1e12

struct PnpDescription {
    GChecksum *sum;
};

PnpDescription *pnp_description_new(void)
{
    PnpDescription *description = g_new(PnpDescription, 1);
    description->sum = g_checksum_new(G_CHECKSUM_SHA256);
    return description;
}

void pnp_description_free(PnpDescription *description)
{
    g_checksum_free(description->sum);
    g_free(description);
}

PnpFingerprint pnp_description_finish(PnpDescription *description)
{
    PnpFingerprint fingerprint;
    g_strlcpy(fingerprint.text, g_checksum_get_string(description->sum), sizeof fingerprint.text);
    return fingerprint;
}

static void add_integer(PnpDescription *description, guchar type, gint64 integer)
{
    guchar item[1 + sizeof integer] = {type};
    gint64 little_endian = GINT64_TO_LE(integer);
    memcpy(item + 1, &little_endian, sizeof little_endian);
    g_checksum_update(description->sum, item, sizeof item);
}

void pnp_describe_word(PnpDescription *description, const char *text)
{
    g_checksum_update(description->sum, (const guchar *)"w", 1);
    g_checksum_update(description->sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

void pnp_describe_number(PnpDescription *description, double number)
{
    add_integer(description, 'n', llround(fmax(-LARGEST_NUMBER, fmin(number, LARGEST_NUMBER)) * STEPS));
}

void pnp_describe_bytes(PnpDescription *description, const void *data, gsize size)
{
    add_integer(description, 'b', (gint64)size);
    if (size > 0)
        g_checksum_update(description->sum, data, (gssize)size);
}

void pnp_describe_measure(PnpDescription *description, const char *name, double number)
{
    pnp_describe_word(description, name);
    pnp_describe_number(description, number);
}

void pnp_describe_color(PnpDescription *description, PnpColor color)
{
    static const char *const spaces[] = {[PNP_RGB] = "rgb", [PNP_CMYK] = "cmyk", [PNP_SPOT] = "spot"};
    if (color.alpha <= 0) {
        pnp_describe_word(description, "no colour");
        return;
    }

    pnp_describe_measure(description, spaces[color.space], color.alpha);
    for (int i = 0; i < (color.space == PNP_RGB ? 3 : 4); i++)
        pnp_describe_number(description, color.value[i]);

    if (color.space == PNP_SPOT)
        pnp_describe_word(description, color.spot);
    if (color.overprint)
        pnp_describe_word(description, "overprint");
}
