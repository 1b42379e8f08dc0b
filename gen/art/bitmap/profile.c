/* Pictures' embedded ICC profiles, through lcms2. */
#include "art/bitmap/profile.h"

#include <lcms2.h>
#include <stdlib.h>
#include <string.h>

/* The many sRGB profiles in use differ by this much, out of 255. */
#define SRGB_TOLERANCE 2

/* Returns: (nullable): NULL for a broken profile or one for other channels, which viewers ignore too. */
static cmsHTRANSFORM open_between(GBytes *profile, cmsUInt32Number from, cmsUInt32Number to,
                                  cmsUInt32Number flags)
{
    if (profile == NULL)
        return NULL;

    cmsHPROFILE source = cmsOpenProfileFromMem(g_bytes_get_data(profile, NULL), g_bytes_get_size(profile));
    if (source == NULL)
        return NULL;

    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform = cmsCreateTransform(source, from, srgb, to, INTENT_RELATIVE_COLORIMETRIC,
                                                 flags | cmsFLAGS_BLACKPOINTCOMPENSATION);
    cmsCloseProfile(srgb);
    cmsCloseProfile(source);
    return transform;
}

static cmsHTRANSFORM open_transform(GBytes *profile, int channels, cmsUInt32Number flags)
{
    static const cmsUInt32Number formats[] = {[1] = TYPE_GRAY_8, [3] = TYPE_RGB_8, [4] = TYPE_CMYK_8};
    return open_between(profile, formats[channels], TYPE_RGB_8, flags);
}

gboolean pnp_profile_is_usable(GBytes *profile, int channels)
{
    cmsHTRANSFORM transform = open_transform(profile, channels, cmsFLAGS_NOOPTIMIZE);
    if (transform == NULL)
        return FALSE;

    cmsDeleteTransform(transform);
    return TRUE;
}

gboolean pnp_profile_matters(GBytes *profile, int channels)
{
    static const guint8 probes[][4] = {{200, 60, 60}, {60, 200, 60}, {128, 128, 128}, {40, 60, 200}};
    cmsHTRANSFORM transform = open_transform(profile, channels, cmsFLAGS_NOOPTIMIZE);
    if (transform == NULL)
        return FALSE;

    gboolean differs = channels == 4;
    for (gsize i = 0; i < G_N_ELEMENTS(probes); i++) {
        guint8 shown[3];
        cmsDoTransform(transform, probes[i], shown, 1);
        for (int c = 0; c < 3; c++)
            if (abs(shown[c] - probes[i][channels == 1 ? 0 : c]) > SRGB_TOLERANCE)
                differs = TRUE;
    }

    cmsDeleteTransform(transform);
    return differs;
}

static void convert_greys(cmsHTRANSFORM transform, guint8 *greys, gsize count)
{
    guint8 shown[256][3];
    for (int level = 0; level < 256; level++)
        cmsDoTransform(transform, &(guint8){level}, shown[level], 1);
    for (gsize i = 0; i < count; i++)
        greys[i] = shown[greys[i]][1];
}

static void convert_plain_inks(const guint8 *inks, guint8 *rgb, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        PnpColor color = {.space = PNP_CMYK, .alpha = 1};
        for (int c = 0; c < 4; c++)
            color.value[c] = (float)*inks++ / 255;
        color = pnp_color_to_rgb(color);
        for (int c = 0; c < 3; c++)
            *rgb++ = (guint8)(color.value[c] * 255 + 0.5F);
    }
}

void pnp_profile_to_srgb(GBytes *profile, PnpPixels *pixels)
{
    gsize count = (gsize)pixels->width * pixels->height;
    cmsHTRANSFORM transform = open_transform(profile, pixels->channels, 0);

    if (pixels->channels == 4) {
        g_autofree guint8 *inks = pixels->color;
        pixels->color = g_malloc(count * 3);
        pixels->channels = 3;
        if (transform != NULL)
            cmsDoTransform(transform, inks, pixels->color, count);
        else
            convert_plain_inks(inks, pixels->color, count);
    } else if (transform != NULL && pixels->channels == 1) {
        convert_greys(transform, pixels->color, count);
    } else if (transform != NULL) {
        cmsDoTransform(transform, pixels->color, pixels->color, count);
    }

    g_clear_pointer(&transform, cmsDeleteTransform);
}

struct PnpNarrower {
    int channels, samples;
    cmsHTRANSFORM transform; /* to RGB, for grey too; may be NULL */
};

PnpNarrower *pnp_narrower_new(GBytes *profile, int channels, gboolean has_alpha)
{
    cmsUInt32Number from = (channels == 1 ? TYPE_GRAY_16 : TYPE_RGB_16) | EXTRA_SH(has_alpha ? 1 : 0);

    /* The table that lcms2 would work out is too coarse in the shadows. */
    PnpNarrower *narrower = g_new(PnpNarrower, 1);
    *narrower = (PnpNarrower){channels, has_alpha ? channels + 1 : channels,
                              open_between(profile, from, TYPE_RGB_8, cmsFLAGS_NOOPTIMIZE)};
    return narrower;
}

void pnp_narrower_free(PnpNarrower *narrower)
{
    g_clear_pointer(&narrower->transform, cmsDeleteTransform);
    g_free(narrower);
}

void pnp_narrow_row(const PnpNarrower *narrower, const guint16 *from, guint8 *to, int width)
{
    for (gsize i = 0; i < (gsize)width * narrower->samples; i++)
        to[i] = (guint8)((from[i] + 128) / 257);
    if (narrower->transform == NULL)
        return;

    g_autofree guint8 *shown = g_malloc((gsize)width * 3);
    cmsDoTransform(narrower->transform, from, shown, width);
    for (gsize x = 0; x < (gsize)width; x++)
        memcpy(to + x * narrower->samples, shown + 3 * x, narrower->channels);
}
