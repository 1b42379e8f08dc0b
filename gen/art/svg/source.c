/* Scans an SVG file for links and for the features that decide how it is drawn. */
#include "art/svg/source.h"

#include "art/bitmap/image.h"
#include "art/svg/dashes.h"
#include "art/svg/extent.h"
#include "base/diag.h"
#include "base/limits.h"
#include "draw/list.h"
#include "platform/paths.h"

#include <expat.h>
#include <math.h>
#include <string.h>

#define MOST_DASHES ((double)PNP_DETAILS_PER_WEIGHT * PNP_MAX_OPERATIONS)

/* Expat 2.9 deprecates these in favour of wider ones, which earlier versions lack. */
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9
#define current_offset XML_GetCurrentByteIndex64
#define current_length XML_GetCurrentByteCount64
#define current_line XML_GetCurrentLineNumber64
#else
#define current_offset XML_GetCurrentByteIndex
#define current_length XML_GetCurrentByteCount
#define current_line XML_GetCurrentLineNumber
#endif

typedef struct {
    XML_Parser parser;
    const char *path;
    PnpStamps *files;
    PnpSvgFeatures *features;
    const char *text;
    gsize copied; /* how much of the text is in the result */
    GString *result;
    PnpSvgExtent *extent;
    double finest_dashes;
    GError *error;
} Scan;

GBytes *pnp_data_uri_decode(const char *uri)
{
    const char *digits = g_str_has_prefix(uri, "data:") ? strstr(uri, ";base64,") : NULL;
    gsize size = 0;
    if (digits == NULL)
        return NULL;

    guchar *data = g_base64_decode(strchr(digits, ',') + 1, &size);
    return g_bytes_new_take(data, size);
}

const char *pnp_svg_local_name(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon != NULL ? colon + 1 : name;
}

static void check_embedded(Scan *scan, const char *uri)
{
    g_autoptr(GBytes) file = pnp_data_uri_decode(uri);
    PnpImage image;
    if (file == NULL || !pnp_image_recognize(file))
        scan->features->has_effects = TRUE; /* another SVG, perhaps, with effects of its own */
    else if (pnp_image_open_verified(&image, scan->path, file, &scan->error))
        g_ptr_array_add(scan->features->pictures, g_steal_pointer(&file));
    else
        g_prefix_error(&scan->error, "in a picture inside it, ");
}

/* Replaces the value of the attribute @name in the tag that is being read. */
static gboolean replace_value(Scan *scan, const char *name, const char *value)
{
    g_autofree char *tag = g_strndup(scan->text + current_offset(scan->parser), current_length(scan->parser));
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autofree char *pattern = g_strdup_printf("\\s%s\\s*=\\s*(\"[^\"]*\"|'[^']*')", escaped);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);

    g_autoptr(GMatchInfo) match = NULL;
    int start = 0, end = 0;
    if (regex == NULL || !g_regex_match(regex, tag, 0, &match) ||
        !g_match_info_fetch_pos(match, 1, &start, &end))
        return FALSE;

    gsize at = current_offset(scan->parser);
    g_string_append_len(scan->result, scan->text + scan->copied, (gssize)(at + start - scan->copied));
    g_string_append_printf(scan->result, "\"%s\"", value);
    scan->copied = at + end;
    return TRUE;
}

/* Returns: (nullable): NULL for anything but a file on this computer. */
static char *linked_path(const char *beside, const char *link)
{
    if (g_str_has_prefix(link, "file:///"))
        return g_filename_from_uri(link, NULL, NULL);
    if (g_uri_peek_scheme(link) != NULL || strspn(link, "/\\") > 1)
        return NULL;

    g_autofree char *plain = g_uri_unescape_string(link, NULL);
    return pnp_path_beside(beside, plain != NULL ? plain : link);
}

static void refuse_link(Scan *scan, const char *link)
{
    g_set_error(&scan->error, PNP_FAILURE, 0,
                "it links to '%.100s', and only local PNG and JPEG files are followed", link);
}

static void embed(Scan *scan, const char *attribute, const char *link)
{
    g_autofree char *path = linked_path(scan->path, link);
    g_autoptr(GBytes) file = NULL;
    PnpImage image;
    if (path != NULL) {
        pnp_stamps_add(scan->files, path);
        file = pnp_picture_file_read(path, &scan->error);
    }

    if (scan->error == NULL && (file == NULL || !pnp_image_recognize(file))) {
        refuse_link(scan, link);
    } else if (file == NULL || !pnp_image_open_verified(&image, path, file, &scan->error)) {
        g_prefix_error(&scan->error, "it links to '%.100s': ", link);
    } else if (scan->result->len + g_bytes_get_size(file) > (gsize)PNP_MAX_FILE_BYTES) {
        g_set_error(&scan->error, PNP_FAILURE, 0,
                    "with the pictures that it links to, it passes the limit of %d MiB",
                    PNP_MAX_FILE_BYTES >> 20);
    } else {
        g_autofree char *digits = g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
        g_autofree char *uri = g_strconcat("data:image/", image.format == PNP_IMAGE_JPEG ? "jpeg" : "png",
                                           ";base64,", digits, NULL);
        g_ptr_array_add(scan->features->pictures, g_steal_pointer(&file));
        if (!replace_value(scan, attribute, uri))
            refuse_link(scan, link);
    }
}

const char **pnp_svg_find_link(const char **attributes)
{
    const char **link = NULL;
    for (; *attributes != NULL; attributes += 2)
        if (strcmp(*attributes, "href") == 0 || (link == NULL && g_str_has_suffix(*attributes, ":href")))
            link = attributes;
    return link;
}

static void check_dashes(Scan *scan, const char **attributes)
{
    if (scan->error == NULL && isfinite(scan->finest_dashes) &&
        pnp_svg_measure_shape(attributes) > MOST_DASHES * scan->finest_dashes)
        g_set_error(
            &scan->error, PNP_FAILURE, 0,
            "with its finest dashes, the shape at line %lu passes the limit of a million drawing operations",
            (gulong)current_line(scan->parser));
}

static void on_element(void *data, const char *qualified_name, const char **attributes)
{
    Scan *scan = data;
    const char *name = pnp_svg_local_name(qualified_name);
    gboolean is_picture = strcmp(name, "image") == 0 || strcmp(name, "feImage") == 0;

    if (strcmp(name, "text") == 0)
        scan->features->has_text = TRUE;
    if (strcmp(name, "filter") == 0 || strcmp(name, "mask") == 0 || strcmp(name, "pattern") == 0)
        scan->features->has_effects = TRUE;

    const char **link = pnp_svg_find_link(attributes);
    pnp_svg_extent_open(scan->extent, name, attributes, link != NULL ? link[1] : NULL);
    check_dashes(scan, attributes);

    if (scan->error != NULL || link == NULL || link[1][0] == '#' || link[1][0] == '\0')
        return;
    if (g_str_has_prefix(link[1], "data:"))
        check_embedded(scan, link[1]);
    else if (is_picture)
        embed(scan, link[0], link[1]);
    else if (strcmp(name, "use") == 0 || strcmp(name, "include") == 0)
        refuse_link(scan, link[1]);
}

static void on_element_end(void *data, const char *name G_GNUC_UNUSED)
{
    pnp_svg_extent_close(((Scan *)data)->extent);
}

/* Tags are ASCII in every one-byte encoding, and only they matter here. */
static int on_other_encoding(void *data G_GNUC_UNUSED, const char *name G_GNUC_UNUSED, XML_Encoding *encoding)
{
    for (int byte = 0; byte < 256; byte++)
        encoding->map[byte] = byte;
    return XML_STATUS_OK;
}

GBytes *pnp_svg_source_prepare(const char *path, GBytes *file, PnpStamps *files, PnpSvgFeatures *features,
                               GError **error)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(file, &size);
    if (size > (gsize)PNP_MAX_FILE_BYTES) {
        g_set_error(error, PNP_FAILURE, 0, "it is larger than the limit of %d MiB", PNP_MAX_FILE_BYTES >> 20);
        return NULL;
    }

    g_autoptr(GString) result = g_string_new(NULL);
    g_autoptr(PnpSvgExtent) extent = pnp_svg_extent_new();
    Scan scan = {XML_ParserCreate(NULL), path, files, features, text, .result = result, .extent = extent};
    scan.finest_dashes = pnp_svg_find_finest_dashes(text, size);

    XML_SetUserData(scan.parser, &scan);
    XML_SetElementHandler(scan.parser, on_element, on_element_end);
    XML_SetUnknownEncodingHandler(scan.parser, on_other_encoding, NULL);
    if (XML_Parse(scan.parser, text, (int)size, TRUE) != XML_STATUS_OK && scan.error == NULL)
        g_set_error(&scan.error, PNP_FAILURE, 0, "the SVG is damaged or cut short at line %lu (%s)",
                    (gulong)current_line(scan.parser), XML_ErrorString(XML_GetErrorCode(scan.parser)));
    XML_ParserFree(scan.parser);

    if (scan.error != NULL || !pnp_svg_extent_check(extent, &scan.error)) {
        g_propagate_error(error, scan.error);
        return NULL;
    }

    /* CSS has filter functions that need no element. */
    if (g_strstr_len(text, (gssize)size, "filter:") != NULL ||
        g_strstr_len(text, (gssize)size, "filter=\"") != NULL)
        features->has_effects = TRUE;

    g_string_append_len(result, text + scan.copied, (gssize)(size - scan.copied));
    return g_string_free_to_bytes(g_steal_pointer(&result));
}
