/* The addresses in an SVG: its own data, and files on this computer. Nothing else is followed. */
#include "art/svg/survey.h"
#include "base/limits.h"
#include "platform/paths.h"

#include <gio/gio.h>
#include <string.h>

GBytes *pnp_data_uri_decode(const char *uri)
{
    const char *comma = g_ascii_strncasecmp(uri, "data:", strlen("data:")) == 0 ? strchr(uri, ',') : NULL;
    if (comma == NULL)
        return NULL;

    g_autofree char *type = g_strchomp(g_ascii_strdown(uri, comma - uri));
    g_autoptr(GBytes) body = g_uri_unescape_bytes(comma + 1, -1, NULL, NULL);
    if (body == NULL)
        body = g_bytes_new(comma + 1, strlen(comma + 1));
    if (!g_str_has_suffix(type, "base64"))
        return g_steal_pointer(&body);

    gsize length = 0;
    g_autofree char *digits = g_bytes_unref_to_data(g_steal_pointer(&body), &length);
    for (gsize i = 0; i < length; i++) /* the alphabet for web addresses */
        if (digits[i] == '-' || digits[i] == '_')
            digits[i] = digits[i] == '-' ? '+' : '/';

    guchar *data = g_malloc(length / 4 * 3 + 6);
    int state = 0;
    guint save = 0;
    gsize size = length > 0 ? g_base64_decode_step(digits, length, data, &state, &save) : 0;

    /* Some programs leave out the padding. */
    size += g_base64_decode_step("==", 2, data + size, &state, &save);
    return g_bytes_new_take(data, size);
}

gboolean pnp_svg_is_outward(const char *link)
{
    return link != NULL && link[0] != '\0' && link[0] != '#' &&
           g_ascii_strncasecmp(link, "data:", strlen("data:")) != 0;
}

char *pnp_svg_linked_path(const char *beside, const char *link)
{
    if (beside == NULL)
        return NULL;
    if (g_str_has_prefix(link, "file:///"))
        return g_filename_from_uri(link, NULL, NULL);
    if (g_uri_peek_scheme(link) != NULL || strspn(link, "/\\") > 1)
        return NULL;

    g_autofree char *plain = g_uri_unescape_string(link, NULL);
    return pnp_path_beside(beside, plain != NULL ? plain : link);
}

static char *linked_path(const PnpSvgJob *job, const char *link)
{
    return pnp_svg_linked_path(job->nesting == 0 ? job->path : NULL, link);
}

void pnp_svg_note_links(PnpSvgSurvey *survey)
{
    const PnpSvgNode *root = survey->document->root;
    for (const PnpSvgNode *node = root; node != NULL; node = pnp_svg_node_after(node, root)) {
        if (!pnp_svg_node_is(node, "image feImage") || !pnp_svg_is_outward(pnp_svg_link(node)))
            continue;

        g_autofree char *path = linked_path(survey->job, pnp_svg_link(node));
        if (path != NULL)
            pnp_stamps_add(survey->job->files, path);
    }
}

void pnp_svg_refuse_link(PnpSvgSurvey *survey, const char *link)
{
    if (survey->error == NULL)
        g_set_error(&survey->error, PNP_FAILURE, 0,
                    "it links to '%.100s', and only local PNG, JPEG, WebP and TIFF files are followed", link);
}

GBytes *pnp_svg_read_linked(PnpSvgSurvey *survey, const char *link)
{
    g_autofree char *path = linked_path(survey->job, link);
    g_autoptr(GBytes) file = path != NULL ? pnp_picture_file_read(path, &survey->error) : NULL;
    if (file != NULL && pnp_image_recognize(file))
        return g_steal_pointer(&file);

    g_prefix_error(&survey->error, "it links to '%.100s': ", link);
    pnp_svg_refuse_link(survey, link);
    return NULL;
}

GBytes *pnp_svg_unpack(GBytes *file)
{
    g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GInputStream) packed = g_memory_input_stream_new_from_bytes(file);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(packed, G_CONVERTER(gzip));
    g_autoptr(GByteArray) plain = g_byte_array_new();

    guint8 block[4096];
    gssize count;
    do {
        count = g_input_stream_read(stream, block, sizeof block, NULL, NULL);
        g_byte_array_append(plain, block, (guint)MAX(0, count));
    } while (count > 0 && plain->len <= PNP_MAX_FILE_BYTES);
    return count == 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&plain)) : g_bytes_ref(file);
}

static gboolean has_unread_data(const PnpSvgNode *node)
{
    const char *link = pnp_svg_link(node);
    if (link == NULL || (node->is_shown && pnp_svg_node_is(node, "image feImage")))
        return FALSE;

    g_autoptr(GBytes) file = pnp_data_uri_decode(link);
    return file != NULL && !pnp_image_recognize(file);
}

void pnp_svg_drop_unread_data(PnpSvgSurvey *survey)
{
    PnpSvgDocument *document = survey->document;
    for (PnpSvgNode *node = document->root; node != NULL; node = pnp_svg_node_after(node, document->root)) {
        if (node->name == NULL)
            continue;

        while (has_unread_data(node))
            pnp_svg_set_attribute(document, node, pnp_svg_find_link(node->attributes)[0], NULL);
        for (const PnpSvgSetting *setting = node->settings; setting != NULL; setting = setting->next)
            if (setting->property != NULL && g_str_has_prefix(setting->value, "url(") &&
                strstr(setting->value, "data:") != NULL &&
                pnp_svg_find_setting(node, setting->name) == setting)
                pnp_svg_set(document, node, setting->name, "none");
    }
}
