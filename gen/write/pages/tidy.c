/* Cairo takes ids from a counter that all threads share, and repeats a picture for each translucent group,
 * whose mask it also leaves too small. It writes no text of the user's, so every quote and bracket is its
 * own. */
#include "write/pages/tidy.h"

#include <string.h>

#define IMAGE_START "<image id=\""
#define MASK_START "<mask"
/* By default a mask ends just outside the bare paths that it fades: it would crop their strokes, and hide a
 * level line. */
#define MASK_UNITS " maskUnits=\"userSpaceOnUse\""
#define ID_ATTRIBUTE " id="
/* A tag or an id starts only at one of these. */
#define MARKS "<#\""

typedef struct {
    GHashTable *numbers;  /* by Cairo's id */
    GHashTable *pictures; /* the number, by the rest of the tag */
} Ids;

static gpointer find_number(Ids *ids, const char *id, gsize length)
{
    g_autofree char *name = g_strndup(id, length);
    gpointer number = g_hash_table_lookup(ids->numbers, name);
    if (number == NULL) {
        number = GUINT_TO_POINTER(g_hash_table_size(ids->numbers) + 1);
        g_hash_table_insert(ids->numbers, g_steal_pointer(&name), number);
    }
    return number;
}

/* Returns: (nullable): the end of a picture's tag if it repeats an earlier one, whose number it then takes.
 */
static const char *skip_repeat(Ids *ids, const char *id)
{
    const char *rest = strchr(id, '"'), *end = strchr(rest, '>') + 1;
    g_autoptr(GBytes) picture = g_bytes_new_static(rest, end - rest);
    gpointer number = g_hash_table_lookup(ids->pictures, picture);
    if (number == NULL) {
        g_hash_table_insert(ids->pictures, g_steal_pointer(&picture), find_number(ids, id, rest - id));
        return NULL;
    }

    g_hash_table_insert(ids->numbers, g_strndup(id, rest - id), number);
    return end;
}

static gboolean starts(const char *at, const char *tag)
{
    return strncmp(at, tag, strlen(tag)) == 0;
}

static gboolean comes_before_id(const char *body, const char *at)
{
    if (*at == '#')
        return TRUE;

    gsize length = strlen(ID_ATTRIBUTE);
    return *at == '"' && (gsize)(at - body) >= length && memcmp(at - length, ID_ATTRIBUTE, length) == 0;
}

void pnp_svg_append_tidied(GString *out, const char *body)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) pictures =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    Ids ids = {numbers, pictures};

    const char *copied = body;
    for (const char *at = strpbrk(body, MARKS); at != NULL; at = strpbrk(at, MARKS)) {
        const char *end = starts(at, IMAGE_START) ? skip_repeat(&ids, at + strlen(IMAGE_START)) : NULL;
        if (end != NULL) {
            g_string_append_len(out, copied, at - copied);
            copied = at = end;
        } else if (starts(at, MASK_START)) {
            at += strlen(MASK_START);
            g_string_append_len(out, copied, at - copied);
            g_string_append(out, MASK_UNITS);
            copied = at;
        } else if (comes_before_id(body, at)) {
            at++;
            gsize length = strcspn(at, "\")");
            g_string_append_len(out, copied, at + strcspn(at, "-0123456789\")") - copied);
            g_string_append_printf(out, "%u", GPOINTER_TO_UINT(find_number(&ids, at, length)));
            copied = at + length;
        } else {
            at++;
        }
    }
    g_string_append(out, copied);
}
