/* Separates RGB into a press's inks with lcms2, and keeps their sum within a limit. */
#include "render/separator.h"

#include "base/environment.h"
#include "base/length.h"
#include "base/sniff.h"
#include "base/words.h"
#include "render/ink_table.h"

#include <lcms2.h>
#include <math.h>
#include <string.h>

#define BUNDLED_PROFILE "templates/profiles/ISOcoated_v2_300_bas.icc"
#define BUNDLED_CONDITION "FOGRA39"
/* Aims under the limit, so that a renderer's rounding, layer upon layer, does not pass it. */
#define ROUNDING_ROOM 0.02F
#define BLACK_STEPS 100
#define VERSION_AT 8 /* in a profile's header */
#define NEWEST_VERSION 4
#define LONGEST_NAME 256

struct PnpSeparator {
    GBytes *profile;
    char *name;
    gboolean bundled;
    int version;
    double ink_limit;
    cmsHTRANSFORM to_rgb;
    PnpInkTable *table;
    float greys[BLACK_STEPS + 1]; /* how light each tint of black ink looks */
};

static gboolean make_transforms(PnpSeparator *separator, cmsHPROFILE press)
{
    /* Without its cache of the last colour, a transform serves many threads. */
    const cmsUInt32Number flags = cmsFLAGS_BLACKPOINTCOMPENSATION | cmsFLAGS_NOCACHE;
    cmsHPROFILE screen = cmsCreate_sRGBProfile();
    cmsHTRANSFORM to_inks =
        cmsCreateTransform(screen, TYPE_RGB_16, press, TYPE_CMYK_16, INTENT_RELATIVE_COLORIMETRIC, flags);
    separator->to_rgb = cmsCreateTransform(press, TYPE_CMYK_8, screen, TYPE_RGB_8,
                                           INTENT_RELATIVE_COLORIMETRIC, flags | cmsFLAGS_NOOPTIMIZE);
    cmsCloseProfile(screen);
    if (to_inks == NULL)
        return FALSE;

    separator->table = pnp_ink_table_new(to_inks);
    cmsDeleteTransform(to_inks);
    return separator->to_rgb != NULL;
}

static char *profile_description(cmsHPROFILE profile, const char *path)
{
    wchar_t letters[LONGEST_NAME] = {0};
    cmsGetProfileInfo(profile, cmsInfoDescription, "en", "US", letters, sizeof letters - sizeof *letters);

    g_autoptr(GString) text = g_string_new(NULL);
    for (const wchar_t *letter = letters; *letter != 0; letter++)
        g_string_append_unichar(text, g_unichar_validate((gunichar)*letter) ? (gunichar)*letter : '?');

    g_autofree char *file_name = g_path_get_basename(path);
    return pnp_printable(g_strstrip(text->str)[0] == '\0' ? file_name : text->str);
}

/* A profile starts with its length. lcms2 passes over the tags that a short file has lost. */
static gboolean is_cut_short(const PnpSource *source)
{
    guint32 length = 0;
    memcpy(&length, source->text, sizeof length);
    return GUINT32_FROM_BE(length) > source->length;
}

static char *explain_unopened(const PnpSource *source)
{
    const PnpFileFormat *format = pnp_sniff(source->text, source->length);
    if (format == NULL)
        return g_strdup("is not an ICC profile");
    if (format->family == PNP_FAMILY_PROFILE)
        return g_strdup("is a damaged profile");
    return g_strdup_printf("is %s, not an ICC profile", format->name);
}

/* Returns: (nullable): what the profile is, if it is not a press's. */
static const char *name_other_use(cmsHPROFILE profile)
{
    cmsColorSpaceSignature space = cmsGetColorSpace(profile);
    if (cmsGetDeviceClass(profile) == cmsSigLinkClass)
        return "a device link";
    if (space == cmsSigRgbData)
        return "an RGB profile";
    if (space == cmsSigGrayData)
        return "a grey profile";
    if (space != cmsSigCmykData)
        return "a profile for other inks or colours";
    return cmsGetDeviceClass(profile) != cmsSigOutputClass ? "a profile for input or conversion" : NULL;
}

/* Returns: (transfer full) (nullable): what is wrong with the profile. */
static char *open_profile(PnpSeparator *separator, const PnpSource *source, const char *path)
{
    cmsHPROFILE profile = cmsOpenProfileFromMem(source->text, (cmsUInt32Number)source->length);
    if (profile == NULL)
        return explain_unopened(source);

    char *fault = NULL;
    separator->version = (guint8)source->text[VERSION_AT];
    if (name_other_use(profile) != NULL)
        fault = g_strdup_printf("is not a CMYK output profile, but %s", name_other_use(profile));
    else if (separator->version > NEWEST_VERSION)
        fault = g_strdup_printf("is of ICC version %d, and a PDF takes only 2 and 4", separator->version);
    else if (is_cut_short(source) || !make_transforms(separator, profile))
        fault = g_strdup("is a damaged profile");

    separator->name = profile_description(profile, path);
    separator->profile = g_bytes_new(source->text, source->length);
    cmsCloseProfile(profile);
    return fault;
}

PnpSeparator *pnp_separator_new(PnpLoader *loader, const char *profile_path, double ink_limit, PnpPlace place)
{
    if (!(ink_limit >= 100 && ink_limit <= 400)) {
        pnp_error(place, "bad-ink-limit", "shops ask for 240 to 330",
                  "an ink limit of %s %% is not from 100 to 400", pnp_number_text(ink_limit, 1).text);
        return NULL;
    }

    g_autofree char *path = profile_path == NULL ? pnp_bundled_path(BUNDLED_PROFILE) : g_strdup(profile_path);
    const PnpSource *source = pnp_loader_read(loader, path, place);
    if (source == NULL)
        return NULL;

    PnpSeparator *separator = g_new0(PnpSeparator, 1);
    separator->bundled = profile_path == NULL;
    separator->ink_limit = ink_limit;
    g_autofree char *fault = open_profile(separator, source, path);
    if (fault != NULL) {
        pnp_error(place, "bad-profile", "ask the shop for the .icc file of its press", "'%s' %s", path,
                  fault);
        pnp_separator_free(separator);
        return NULL;
    }

    for (int i = 0; i <= BLACK_STEPS; i++) {
        const PnpColor tint = {.space = PNP_CMYK, .value = {0, 0, 0, (float)i / BLACK_STEPS}};
        separator->greys[i] = pnp_separator_proof(separator, tint).value[1];
    }
    return separator;
}

void pnp_separator_free(PnpSeparator *separator)
{
    if (separator == NULL)
        return;
    pnp_ink_table_free(separator->table);
    g_clear_pointer(&separator->to_rgb, cmsDeleteTransform);
    g_bytes_unref(separator->profile);
    g_free(separator->name);
    g_free(separator);
}

const char *pnp_separator_get_name(const PnpSeparator *separator)
{
    return separator->name;
}

double pnp_separator_get_ink_limit(const PnpSeparator *separator)
{
    return separator->ink_limit;
}

int pnp_separator_get_version(const PnpSeparator *separator)
{
    return separator->version;
}

GBytes *pnp_separator_get_profile(const PnpSeparator *separator)
{
    return separator->profile;
}

const char *pnp_separator_get_condition(const PnpSeparator *separator)
{
    return separator->bundled ? BUNDLED_CONDITION : NULL;
}

/* First trades the grey that cyan, magenta and yellow make together for black, which keeps hue and depth;
 * then thins those three. */
static void limit_ink(float ink[4], float most)
{
    const float excess = ink[0] + ink[1] + ink[2] + ink[3] - most;
    if (excess <= 0)
        return;

    const float grey = MIN(excess / (2 + ink[3]), MIN(ink[0], MIN(ink[1], ink[2])));
    ink[3] = MIN(ink[3] + grey * (1 - ink[3]), most);

    const float colored = ink[0] + ink[1] + ink[2] - 3 * grey;
    const float share = colored > most - ink[3] ? (most - ink[3]) / colored : 1;
    for (int i = 0; i < 3; i++)
        ink[i] = (ink[i] - grey) * share;
}

void pnp_pixels_limit_ink(guint8 *cmyk, gsize count, int most)
{
    for (guint8 *pixel = cmyk; pixel < cmyk + 4 * count; pixel += 4) {
        if (pixel[0] + pixel[1] + pixel[2] + pixel[3] <= most)
            continue;

        float ink[4];
        for (int i = 0; i < 4; i++)
            ink[i] = pixel[i] / 255.0F;
        limit_ink(ink, most / 255.0F);
        for (int i = 0; i < 4; i++)
            pixel[i] = (guint8)(ink[i] * 255 + 0.01F);
    }
}

static PnpColor transform_color(const PnpSeparator *separator, PnpColor color, PnpColorSpace space)
{
    guint8 from[4];
    guint8 to[4] = {0};
    for (int i = 0; i < 4; i++)
        from[i] = (guint8)lroundf(CLAMP(color.value[i], 0, 1) * 255);
    if (space == PNP_CMYK)
        pnp_ink_table_convert(separator->table, from, to, 1);
    else
        cmsDoTransform(separator->to_rgb, from, to, 1);

    for (int i = 0; i < 4; i++)
        color.value[i] = to[i] / 255.0F;
    color.space = space;
    color.spot = NULL;
    return color;
}

PnpColor pnp_separator_convert(const PnpSeparator *separator, PnpColor color)
{
    const float most = (float)separator->ink_limit / 100;
    if (color.space == PNP_SPOT ||
        (color.space == PNP_CMYK &&
         color.value[0] + color.value[1] + color.value[2] + color.value[3] <= most + 1e-4F))
        return color;

    if (color.space == PNP_RGB)
        color = transform_color(separator, color, PNP_CMYK);
    limit_ink(color.value, most - ROUNDING_ROOM);
    return color;
}

PnpColor pnp_separator_convert_to_black(const PnpSeparator *separator, PnpColor color)
{
    int step = 0;
    while (step < BLACK_STEPS && separator->greys[step] > color.value[1] + 0.5F / 255)
        step++;
    return (PnpColor){.space = PNP_CMYK,
                      .overprint = color.overprint,
                      .value = {0, 0, 0, (float)step / BLACK_STEPS},
                      .alpha = color.alpha};
}

PnpColor pnp_separator_proof(const PnpSeparator *separator, PnpColor color)
{
    return transform_color(separator, color, PNP_RGB);
}

void pnp_separator_convert_pixels(const PnpSeparator *separator, const guint8 *rgb, guint8 *cmyk, gsize count)
{
    pnp_ink_table_convert(separator->table, rgb, cmyk, count);
    pnp_pixels_limit_ink(cmyk, count, (int)((separator->ink_limit / 100 - ROUNDING_ROOM) * 255));
}
