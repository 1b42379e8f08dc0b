/* Tells what a picture's file is, and opens it as that. */
#include "art/picture.h"
#include "art/svg/families.h"

#include <string.h>

#define SVG_HEAD_BYTES 8192
/* A larger SVG is not kept just so that messages can quote its lines. */
#define LARGEST_QUOTED (256 << 10)

static gboolean mentions(GBytes *file, const char *word)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(file, &size);
    return size > 0 && g_strstr_len(text, (gssize)size, word) != NULL;
}

static void refuse_format(PnpArt *art, GBytes *file, GError **error)
{
    const PnpFileFormat *format = pnp_picture_identify(art->path);
    art->hint = g_strdup(pnp_picture_remedy(format));

    if (g_bytes_get_size(file) == 0)
        g_set_error_literal(error, PNP_FAILURE, 0, "the file is empty");
    else if (format != NULL)
        g_set_error(error, PNP_FAILURE, 0, "it is %s, not a " PNP_PICTURE_FORMATS " file", format->name);
    else
        g_set_error_literal(error, PNP_FAILURE, 0, "it is not a " PNP_PICTURE_FORMATS " file");
}

/* A web page or a PDF may have SVG inside it, and a comment in an SVG may look like either. */
gboolean pnp_picture_is_svg(GBytes *file)
{
    if (!mentions(file, "<svg") && !mentions(file, ":svg"))
        return FALSE;

    const PnpFileFormat *format = pnp_sniff(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    if (pnp_sniffed_is(format, "html"))
        return !mentions(file, "</html>") || mentions(file, "foreignObject");
    return format == NULL || format->family != PNP_FAMILY_PAGES;
}

void pnp_art_finish_svg(PnpArt *art, const char *path, GBytes *file)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(file, &size);
    art->source = (PnpSource){.path = path};
    if (art->svg.findings->len > 0 && size <= LARGEST_QUOTED)
        art->source = (PnpSource){.path = path, .text = g_strndup(text, size), .length = size};

    GBytes *drawn = art->object.file != NULL ? art->svg.source : file;
    if (art->svg.list != NULL)
        art->uses_ink = pnp_list_uses_ink(art->svg.list);
    else
        art->uses_ink = mentions(drawn, "currentColor") || mentions(drawn, "currentcolor");
}

/* Points and pixels do not count: editors write those for drawings of any size. */
static gboolean has_print_units(GBytes *svg)
{
    g_autofree char *head =
        g_strndup(g_bytes_get_data(svg, NULL), MIN(g_bytes_get_size(svg), SVG_HEAD_BYTES));
    const char *root = strstr(head, "<svg");
    const char *end = root != NULL ? strchr(root, '>') : NULL;
    const char *width = end != NULL ? g_strstr_len(root, end - root, "width=") : NULL;
    if (width == NULL)
        return FALSE;

    const char *unit = width + strlen("width=");
    unit += strspn(unit, "\"' .0123456789");
    return g_str_has_prefix(unit, "mm") || g_str_has_prefix(unit, "cm") || g_str_has_prefix(unit, "in");
}

static gboolean open_file(PnpArt *art, GBytes *file, GError **error)
{
    if (pnp_image_recognize(file)) {
        gboolean opened = pnp_image_open_verified(&art->image, art->path, file, error);
        art->image.shelf = art->shelf;
        return opened;
    }

    art->is_svg = pnp_picture_is_svg(file);
    if (!art->is_svg) {
        refuse_format(art, file, error);
        return FALSE;
    }
    if (!pnp_svg_open(&art->svg, art->path, file, art->files, art->shelf, error))
        return FALSE;

    pnp_art_finish_svg(art, art->path, file);
    art->has_print_units = has_print_units(file);
    if (art->svg.has_text)
        art->families = pnp_svg_list_families(file);
    return TRUE;
}

void pnp_art_fail(PnpArt *art, const GError *error)
{
    art->fault = g_strstrip(g_strdup(error->message));
    if (art->is_svg)
        art->hint = g_strdup("save it again as plain SVG, with its pictures embedded");
}

void pnp_art_open(PnpArt *art)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = pnp_picture_file_read(art->path, &error);
    if (file != NULL && open_file(art, file, &error))
        return;

    pnp_art_fail(art, error);
    if (file != NULL && art->hint == NULL)
        art->hint = g_strdup(pnp_picture_remedy(NULL));
}
