/* Reads libyaml's events again, for their marks alone. */
#include "data/yaml/manuscript.h"

#include "base/limits.h"
#include "base/words.h"
#include "data/loader.h"
#include "data/yaml/cursor.h"

#include <string.h>
#include <yaml.h>

typedef struct {
    PnpManuscript *manuscript;
    yaml_parser_t yaml;
    yaml_event_t event;
    PnpYamlCursor cursor;
    GHashTable *anchors; /* name to PnpExtent */
} Parser;

static gboolean advance(Parser *parser)
{
    yaml_event_delete(&parser->event);
    return yaml_parser_parse(&parser->yaml, &parser->event);
}

static gsize find_offset(Parser *parser, yaml_mark_t mark)
{
    return (gsize)(pnp_yaml_cursor_seek(&parser->cursor, mark.index) - parser->manuscript->text);
}

static const char *get_anchor(const yaml_event_t *event)
{
    const yaml_char_t *anchor = event->type == YAML_ALIAS_EVENT           ? event->data.alias.anchor
                                : event->type == YAML_SCALAR_EVENT        ? event->data.scalar.anchor
                                : event->type == YAML_MAPPING_START_EVENT ? event->data.mapping_start.anchor
                                                                          : event->data.sequence_start.anchor;
    return (const char *)anchor;
}

static void note_anchor(Parser *parser, PnpExtent *extent)
{
    const char *anchor = get_anchor(&parser->event);
    PnpExtent *named = extent->is_alias ? g_hash_table_lookup(parser->anchors, anchor) : NULL;
    if (named != NULL)
        named->is_named = TRUE;
    else if (anchor != NULL)
        g_hash_table_insert(parser->anchors, g_strdup(anchor), extent);
}

static const PnpExtent *read_extent(Parser *parser, int depth);

static gboolean read_parts(Parser *parser, PnpExtent *extent, int depth)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    while (advance(parser) && parser->event.type != YAML_MAPPING_END_EVENT &&
           parser->event.type != YAML_SEQUENCE_END_EVENT) {
        const PnpExtent *part = read_extent(parser, depth + 1);
        if (part == NULL)
            return FALSE;
        g_ptr_array_add(parts, (gpointer)part);
        extent->end = part->end;
    }

    extent->count = (int)parts->len;
    extent->parts = pnp_arena_new(&parser->manuscript->arena, const PnpExtent *, parts->len);
    for (guint i = 0; i < parts->len; i++)
        extent->parts[i] = parts->pdata[i];

    /* A block's own end comes only after the comments that follow it. */
    if (!extent->is_block)
        extent->end = find_offset(parser, parser->event.end_mark);
    return parser->yaml.error == YAML_NO_ERROR;
}

static const PnpExtent *read_extent(Parser *parser, int depth)
{
    const yaml_event_t *event = &parser->event;
    PnpArena *arena = &parser->manuscript->arena;
    PnpExtent *extent = pnp_arena_new(arena, PnpExtent, 1);
    extent->line = (int)event->start_mark.line + 1;
    extent->column = (int)event->start_mark.column + 1;
    extent->start = find_offset(parser, event->start_mark);
    extent->end = find_offset(parser, event->end_mark);
    extent->is_alias = event->type == YAML_ALIAS_EVENT;
    note_anchor(parser, extent);

    if (event->type == YAML_SCALAR_EVENT) {
        extent->text = pnp_arena_strdup(arena, (const char *)event->data.scalar.value);
        extent->is_block = event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE ||
                           event->data.scalar.style == YAML_FOLDED_SCALAR_STYLE;
    } else if (event->type == YAML_MAPPING_START_EVENT) {
        extent->kind = PNP_MAP;
        extent->is_block = event->data.mapping_start.style != YAML_FLOW_MAPPING_STYLE;
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        extent->kind = PNP_LIST;
        extent->is_block = event->data.sequence_start.style != YAML_FLOW_SEQUENCE_STYLE;
    }

    if (extent->kind == PNP_SCALAR)
        return extent;
    return depth <= PNP_MAX_DEPTH && read_parts(parser, extent, depth) ? extent : NULL;
}

static const PnpExtent *read_root(PnpManuscript *manuscript)
{
    gsize mark = g_str_has_prefix(manuscript->text, PNP_UTF8_MARK) ? strlen(PNP_UTF8_MARK) : 0;
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Parser parser = {.manuscript = manuscript, .cursor = {manuscript->text + mark, 0}, .anchors = anchors};
    yaml_parser_initialize(&parser.yaml);
    yaml_parser_set_encoding(&parser.yaml, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)parser.cursor.at,
                                 manuscript->length - mark);

    const PnpExtent *root = NULL;
    while (root == NULL && advance(&parser) && parser.event.type != YAML_STREAM_END_EVENT &&
           parser.event.type != YAML_NO_EVENT)
        if (parser.event.type == YAML_MAPPING_START_EVENT)
            root = read_extent(&parser, 0);

    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    return root;
}

PnpManuscript *pnp_manuscript_new(PnpBytes bytes)
{
    const char *utf16 = pnp_detect_utf16(bytes);
    gsize length = 0;
    g_autofree char *converted =
        utf16 != NULL ? g_convert(bytes.data, (gssize)bytes.length, "UTF-8", utf16, NULL, &length, NULL)
                      : NULL;
    if (converted != NULL)
        bytes = (PnpBytes){converted, length};
    if (!g_utf8_validate_len(bytes.data, bytes.length, NULL))
        return NULL;

    PnpManuscript *manuscript = g_new0(PnpManuscript, 1);
    manuscript->utf16 = converted != NULL ? utf16 : NULL;
    manuscript->text = pnp_arena_strndup(&manuscript->arena, bytes.data, bytes.length);
    manuscript->length = bytes.length;
    manuscript->root = read_root(manuscript);
    if (manuscript->root != NULL)
        return manuscript;
    pnp_manuscript_free(manuscript);
    return NULL;
}

void pnp_manuscript_free(PnpManuscript *manuscript)
{
    if (manuscript == NULL)
        return;
    pnp_arena_clear(&manuscript->arena);
    g_free(manuscript);
}

static int compare_places(const PnpExtent *extent, PnpSpan span)
{
    return extent->line != span.line ? extent->line - span.line : extent->column - span.column;
}

const PnpExtent *pnp_manuscript_find(const PnpManuscript *manuscript, const PnpNode *node)
{
    const PnpExtent *extent = manuscript->root;
    while (extent != NULL && (extent->kind != node->kind || compare_places(extent, node->span) != 0)) {
        int last = extent->count - 1;
        while (last >= 0 && compare_places(extent->parts[last], node->span) > 0)
            last--;
        extent = last >= 0 ? extent->parts[last] : NULL;
    }
    return extent;
}

const PnpExtent *pnp_extent_get(const PnpExtent *map, const char *key)
{
    for (int i = 0; map != NULL && map->kind == PNP_MAP && i + 1 < map->count; i += 2)
        if (g_strcmp0(map->parts[i]->text, key) == 0)
            return map->parts[i + 1];
    return NULL;
}

static gsize find_line_start(const PnpManuscript *manuscript, gsize offset)
{
    while (offset > 0 && manuscript->text[offset - 1] != '\n' && manuscript->text[offset - 1] != '\r')
        offset--;
    return offset;
}

gsize pnp_manuscript_find_line_end(const PnpManuscript *manuscript, gsize offset)
{
    return offset + strcspn(manuscript->text + offset, "\r\n");
}

const char *pnp_manuscript_get_line_break(const PnpManuscript *manuscript, gsize offset)
{
    const char *text = manuscript->text;
    gsize at = pnp_manuscript_find_line_end(manuscript, offset);
    if (at == manuscript->length) {
        at = find_line_start(manuscript, offset);
        at -= at >= 2 && g_str_has_prefix(text + at - 2, "\r\n") ? 2 : MIN(at, 1);
    }

    if (text[at] != '\r')
        return "\n";
    return text[at + 1] == '\n' ? "\r\n" : "\r";
}

char *pnp_manuscript_quote(const PnpManuscript *manuscript, const PnpExtent *extent, int most_lines)
{
    const char *text = manuscript->text;
    gsize at = find_line_start(manuscript, extent->start), indent = strspn(text + at, " ");
    GString *lines = g_string_new(NULL);

    for (int count = 0; at < extent->end; count++) {
        if (count > 0)
            g_string_append_c(lines, '\n');
        if (count == most_lines) {
            g_string_append(lines, "…");
            break;
        }

        gsize start = at + MIN(indent, strspn(text + at, " ")),
              end = pnp_manuscript_find_line_end(manuscript, at);
        g_string_append_len(lines, text + start, (gssize)(end - start));
        at = end + (g_str_has_prefix(text + end, "\r\n") ? 2 : 1);
    }
    return g_string_free(lines, FALSE);
}
