/* The addresses in an SVG: its own data, and files on this computer. Nothing else is followed. */
#include "art/svg/survey.h"
#include "platform/paths.h"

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
    const char *digits = g_bytes_get_data(body, &length);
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
