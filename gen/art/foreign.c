/* Names the kinds of picture that are not read and that have no signature, or none that tells them apart. */
#include "art/art.h"
#include "base/words.h"

static const PnpFileFormat by_ending[] = {
    {"tga", "a Targa picture", PNP_FAMILY_PICTURE},
    {"pcx", "a PCX picture", PNP_FAMILY_PICTURE},
    {"ppm", "a Netpbm picture", PNP_FAMILY_PICTURE},
    {"pgm", "a Netpbm picture", PNP_FAMILY_PICTURE},
    {"pbm", "a Netpbm picture", PNP_FAMILY_PICTURE},
    {"pnm", "a Netpbm picture", PNP_FAMILY_PICTURE},
    {"pam", "a Netpbm picture", PNP_FAMILY_PICTURE},
    {"xpm", "an XPM picture", PNP_FAMILY_PICTURE},
    {"hdr", "a Radiance picture", PNP_FAMILY_PICTURE},
    {"j2k", "a JPEG 2000 picture", PNP_FAMILY_PICTURE},
    {"jxr", "a JPEG XR picture", PNP_FAMILY_PICTURE},
    {"svgz", "a compressed SVG picture", PNP_FAMILY_PICTURE},
    {"cr2", "a camera's raw file", PNP_FAMILY_PICTURE},
    {"cr3", "a camera's raw file", PNP_FAMILY_PICTURE},
    {"nef", "a camera's raw file", PNP_FAMILY_PICTURE},
    {"arw", "a camera's raw file", PNP_FAMILY_PICTURE},
    {"dng", "a camera's raw file", PNP_FAMILY_PICTURE},
    {"orf", "a camera's raw file", PNP_FAMILY_PICTURE},
    {"raf", "a camera's raw file", PNP_FAMILY_PICTURE},
    {"rw2", "a camera's raw file", PNP_FAMILY_PICTURE},
    {"ai", "an Illustrator document", PNP_FAMILY_ARTWORK},
    {"pdn", "a Paint.NET document", PNP_FAMILY_ARTWORK},
    {"procreate", "a Procreate document", PNP_FAMILY_ARTWORK},
};

const PnpFileFormat *pnp_picture_identify(const char *path)
{
    for (gsize i = 0; i < G_N_ELEMENTS(by_ending); i++) {
        g_autofree char *ending = g_strconcat(".", by_ending[i].id, NULL);
        if (pnp_has_ending(path, ending))
            return &by_ending[i];
    }
    return pnp_sniff_file(path);
}

gboolean pnp_art_reads_format(const PnpFileFormat *format)
{
    static const char *const read[] = {"png", "jpg", "webp", "tif", "svg", NULL};
    return format != NULL && g_strv_contains(read, format->id);
}

const char *pnp_picture_remedy(const PnpFileFormat *format)
{
    gboolean has_own =
        format != NULL && (format->family == PNP_FAMILY_PAGES || format->family == PNP_FAMILY_ARTWORK ||
                           format->family == PNP_FAMILY_LINK);
    if (has_own)
        return pnp_sniffed_remedy(format);
    if (pnp_sniffed_is(format, "svgz"))
        return "save it again as plain SVG";
    return "save it again as PNG or JPEG, at the size that the print needs";
}
