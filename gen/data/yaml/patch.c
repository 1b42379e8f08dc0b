/* Collects splices, each in the style of what stands round it. */
#include "data/yaml/patch.h"

#include "data/yaml/quote.h"

#include <string.h>

#define USUAL_INDENT 2

typedef struct {
    gsize start, end;
    const char *text;
} Splice;

struct PnpPatch {
    const PnpManuscript *manuscript;
    GArray *splices;
    gboolean changes_aliases;
    PnpArena arena;
};

PnpPatch *pnp_patch_new(const PnpManuscript *manuscript)
{
    PnpPatch *patch = g_new0(PnpPatch, 1);
    patch->manuscript = manuscript;
    patch->splices = g_array_new(FALSE, FALSE, sizeof(Splice));
    return patch;
}

void pnp_patch_free(PnpPatch *patch)
{
    g_array_unref(patch->splices);
    pnp_arena_clear(&patch->arena);
    g_free(patch);
}

static void splice(PnpPatch *patch, gsize start, gsize end, const char *text)
{
    Splice added = {start, end, pnp_arena_strdup(&patch->arena, text)};
    g_array_append_val(patch->splices, added);
}

static gboolean is_json(const PnpManuscript *manuscript)
{
    const PnpExtent *root = manuscript->root;
    return !root->is_block && root->count > 0 && manuscript->text[root->parts[0]->start] == '"';
}

static void append_scalar(const PnpPatch *patch, GString *out, const char *text)
{
    const char *unquoted =
        is_json(patch->manuscript) ? "^-?(0|[1-9]\\d*)(\\.\\d+)?$" : "^-?[\\w.]([\\w.%+ -]*[\\w.%])?$";
    if (g_regex_match_simple(unquoted, text, G_REGEX_DOLLAR_ENDONLY, 0)) {
        g_string_append(out, text);
        return;
    }
    g_autofree char *quoted = pnp_yaml_put_in_quotes(text);
    g_string_append(out, quoted);
}

static void append_value(const PnpPatch *patch, GString *out, const PnpNode *node);

static void append_items(const PnpPatch *patch, GString *out, const PnpNode *node, const char *between)
{
    for (int i = 0; i < node->count; i++) {
        if (i > 0)
            g_string_append(out, between);
        if (node->kind == PNP_MAP) {
            append_scalar(patch, out, node->keys[i]->text);
            g_string_append(out, ": ");
        }
        append_value(patch, out, node->items[i]);
    }
}

static void append_value(const PnpPatch *patch, GString *out, const PnpNode *node)
{
    if (node->kind == PNP_SCALAR) {
        append_scalar(patch, out, node->text);
        return;
    }
    g_string_append_c(out, node->kind == PNP_MAP ? '{' : '[');
    append_items(patch, out, node, ", ");
    g_string_append_c(out, node->kind == PNP_MAP ? '}' : ']');
}

/* Past an anchor or a tag, which stay. */
static gsize find_content(const PnpPatch *patch, const PnpExtent *extent)
{
    const char *text = patch->manuscript->text;
    gsize at = extent->start;
    while (at < extent->end && (text[at] == '&' || text[at] == '!')) {
        at += strcspn(text + at, " \t\r\n");
        at += strspn(text + at, " \t\r\n");
    }
    return MIN(at, extent->end);
}

/* For a text that is typed on several lines. Returns FALSE unless each word has one in its place. */
static gboolean replace_words(PnpPatch *patch, const PnpExtent *extent, gsize at, const char *value)
{
    const char *text = patch->manuscript->text;
    g_auto(GStrv) old = g_regex_split_simple("\\s+", extent->text, 0, 0);
    g_auto(GStrv) words = g_regex_split_simple("\\s+", value, 0, 0);
    if (g_strv_length(old) != g_strv_length(words))
        return FALSE;

    for (int i = 0; old[i] != NULL; i++) {
        const char *typed = g_strstr_len(text + at, (gssize)(extent->end - at), old[i]);
        if (typed == NULL)
            return FALSE;
        at = (gsize)(typed - text) + strlen(old[i]);
        splice(patch, (gsize)(typed - text), at, words[i]);
    }
    return TRUE;
}

gboolean pnp_patch_replace(PnpPatch *patch, const PnpExtent *extent, const PnpNode *old, const PnpNode *value)
{
    if (value == old)
        return TRUE;

    patch->changes_aliases |= extent->is_named;
    if (extent->kind == PNP_LIST && value->kind == PNP_LIST && value->count == extent->count) {
        gboolean sound = TRUE;
        for (int i = 0; i < value->count; i++)
            sound &= pnp_patch_replace(patch, extent->parts[i], old->items[i], value->items[i]);
        return sound;
    }

    const char *text = patch->manuscript->text;
    gsize start = find_content(patch, extent);
    gboolean has_heading = extent->is_block && extent->kind == PNP_SCALAR; /* a line with | or > */
    if (has_heading)
        start = MIN(pnp_manuscript_find_line_end(patch->manuscript, start), extent->end);

    gssize length = (gssize)(extent->end - start);
    const char *typed = extent->text != NULL ? g_strstr_len(text + start, length, extent->text) : NULL;
    if (typed != NULL && value->kind == PNP_SCALAR) {
        splice(patch, (gsize)(typed - text), (gsize)(typed - text) + strlen(extent->text), value->text);
        return TRUE;
    }
    if (extent->text != NULL && value->kind == PNP_SCALAR)
        return replace_words(patch, extent, start, value->text);
    if (has_heading)
        return FALSE;

    g_autoptr(GString) whole = g_string_new(extent->is_block ? " " : "");
    append_value(patch, whole, value);
    splice(patch, start, extent->end, whole->str);
    return g_strstr_len(text + start, length, "#") == NULL;
}

/* Whether a line may follow that on which it ends. The end of a text after | or > is not so plain. */
static gboolean ends_plainly(const PnpExtent *value)
{
    while (value->is_block && value->count > 0)
        value = value->parts[value->count - 1];
    return !value->is_block;
}

static char *start_line(const PnpPatch *patch, gsize after, int indent)
{
    return g_strdup_printf("%s%*s", pnp_manuscript_get_line_break(patch->manuscript, after), indent, "");
}

/* On lines of their own after that of the byte at @offset. So many @levels of maps go without brackets. */
static void add_lines(PnpPatch *patch, gsize offset, int indent, const PnpNode *entries, int levels)
{
    g_autofree char *new_line = start_line(patch, offset, indent);
    g_autoptr(GString) lines = g_string_new(new_line);
    if (levels > 1) {
        append_scalar(patch, lines, entries->keys[0]->text);
        g_string_append_c(lines, ':');
    } else {
        append_items(patch, lines, entries, new_line);
    }

    gsize end = pnp_manuscript_find_line_end(patch->manuscript, offset);
    splice(patch, end, end, lines->str);
    if (levels > 1)
        add_lines(patch, offset, indent + USUAL_INDENT, entries->items[0], levels - 1);
}

/* An element's short keys stay before the long list of its `group`. */
static void add_to_block(PnpPatch *patch, const PnpExtent *map, const PnpNode *entries, int levels)
{
    int indent = map->parts[0]->column - 1, last = map->count - 1;
    gboolean is_element = entries->items[0]->kind != PNP_MAP;
    while (last > 0 && (is_element ? map->parts[last]->is_block : !ends_plainly(map->parts[last])))
        last -= 2;
    if (last > 0) {
        add_lines(patch, map->parts[last]->end, indent, entries, levels);
        return;
    }

    g_autofree char *new_line = start_line(patch, map->parts[0]->start, indent);
    g_autoptr(GString) lines = g_string_new(NULL);
    append_items(patch, lines, entries, new_line);
    g_string_append(lines, new_line);
    splice(patch, map->parts[0]->start, map->parts[0]->start, lines->str);
}

static void add_in_brackets(PnpPatch *patch, const PnpExtent *map, const PnpNode *entries)
{
    gsize at = map->count > 0 ? map->parts[map->count - 1]->end : map->end - 1;
    g_autoptr(GString) added = g_string_new(map->count > 0 ? ", " : "");
    append_items(patch, added, entries, ", ");

    /* In a list, a map of one key may be typed without them. */
    if (map->count > 0 && map->start == map->parts[0]->start) {
        splice(patch, map->start, map->start, "{");
        g_string_append_c(added, '}');
    }
    splice(patch, at, at, added->str);
}

static const PnpNode *nest(PnpArena *arena, const char *const *path, const PnpNode *entries)
{
    if (*path == NULL)
        return entries;
    return pnp_node_new_entry(arena, (PnpSpan){0}, *path, nest(arena, path + 1, entries));
}

gboolean pnp_patch_add(PnpPatch *patch, const PnpExtent *map, const char *const *path, const PnpNode *entries)
{
    if (map->kind != PNP_MAP)
        return FALSE;

    patch->changes_aliases |= map->is_named;
    const PnpExtent *inner = *path != NULL ? pnp_extent_get(map, *path) : NULL;
    if (inner != NULL && inner->start == inner->end && map->is_block) {
        add_lines(patch, inner->end, map->parts[0]->column - 1 + USUAL_INDENT,
                  nest(&patch->arena, path + 1, entries), 1);
        return TRUE;
    }
    if (inner != NULL)
        return pnp_patch_add(patch, inner, path + 1, entries);

    if (map->is_block)
        add_to_block(patch, map, nest(&patch->arena, path, entries), (int)g_strv_length((char **)path));
    else
        add_in_brackets(patch, map, nest(&patch->arena, path, entries));
    return TRUE;
}

gboolean pnp_patch_changes_aliases(const PnpPatch *patch)
{
    return patch->changes_aliases;
}

static int compare_starts(gconstpointer first, gconstpointer second)
{
    const Splice *a = first, *b = second;
    return (a->start > b->start) - (a->start < b->start);
}

GBytes *pnp_patch_apply(PnpPatch *patch)
{
    const PnpManuscript *manuscript = patch->manuscript;
    g_autoptr(GString) text = g_string_new(NULL);
    gsize done = 0;

    g_array_sort(patch->splices, compare_starts);
    for (guint i = 0; i < patch->splices->len; i++) {
        const Splice *next = &g_array_index(patch->splices, Splice, i);
        g_string_append_len(text, manuscript->text + done, (gssize)(next->start - done));
        g_string_append(text, next->text);
        done = next->end;
    }
    g_string_append(text, manuscript->text + done);
    if (manuscript->utf16 == NULL)
        return g_string_free_to_bytes(g_steal_pointer(&text));

    gsize length = 0;
    char *converted =
        g_convert(text->str, (gssize)text->len, manuscript->utf16, "UTF-8", NULL, &length, NULL);
    return g_bytes_new_take(converted, length);
}
