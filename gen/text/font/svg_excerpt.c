/* A font may keep thousands of glyphs in one document, which takes half a second to parse. This cuts out the
 * text of a few elements without parsing it, and gives up on all but the plain SVG that font tools write. */
#include "text/font/svg_excerpt.h"

#include <string.h>

#define ID_START " id=\""

/* From each id to the tag that has it. */
static GHashTable *index_elements(const char *document)
{
    GHashTable *elements = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const char *tag = document;
    for (const char *at = document; *at != '\0'; at++) {
        if (*at == '<') {
            tag = at;
        } else if (*at == ' ' && at[1] == 'i' && strncmp(at, ID_START, strlen(ID_START)) == 0) {
            const char *id = at + strlen(ID_START);
            g_hash_table_insert(elements, g_strndup(id, strcspn(id, "\"")), (gpointer)tag);
        }
    }
    return elements;
}

/* Returns: (nullable): NULL where it has no end. */
static const char *find_element_end(const char *tag)
{
    for (int depth = 0; tag != NULL; tag = strchr(tag + 1, '<')) {
        const char *end = strchr(tag, '>');
        if (end == NULL)
            return NULL;

        if (tag[1] == '/')
            depth--;
        else if (end[-1] != '/')
            depth++;
        if (depth <= 0)
            return end + 1;
    }
    return NULL;
}

/* Each element is copied once. */
static gboolean copy_element(GHashTable *elements, const char *id, GString *out)
{
    gpointer tag = NULL;
    if (!g_hash_table_lookup_extended(elements, id, NULL, &tag))
        return FALSE;
    if (tag == NULL)
        return TRUE;

    const char *end = find_element_end(tag);
    if (end != NULL)
        g_string_append_len(out, tag, end - (const char *)tag);
    g_hash_table_insert(elements, g_strdup(id), NULL);
    return end != NULL;
}

/* As against a colour such as fill="#fff". */
static gboolean is_reference(const GString *text, gsize at)
{
    static const char *const openings[] = {"url(", "url('", "url(\"", "href=\"", "href='"};
    for (gsize i = 0; text->str[at] == '#' && i < G_N_ELEMENTS(openings); i++) {
        gsize length = strlen(openings[i]);
        if (at >= length && strncmp(text->str + at - length, openings[i], length) == 0)
            return TRUE;
    }
    return FALSE;
}

char *pnp_svg_excerpt(const char *document, const char *id)
{
    if (strstr(document, "<style") != NULL || strstr(document, "<!") != NULL)
        return NULL;

    g_autoptr(GHashTable) elements = index_elements(document);
    g_autoptr(GString) out = g_string_new(NULL);
    gsize most = strlen(document);
    gboolean is_whole = copy_element(elements, id, out);

    /* What is copied is searched in its turn. */
    for (gsize at = 0; is_whole && at < out->len; at++) {
        if (!is_reference(out, at))
            continue;

        g_autofree char *other = g_strndup(out->str + at + 1, strcspn(out->str + at + 1, "\"')"));
        is_whole = copy_element(elements, other, out) && out->len <= most;
    }
    return is_whole ? g_string_free(g_steal_pointer(&out), FALSE) : NULL;
}
