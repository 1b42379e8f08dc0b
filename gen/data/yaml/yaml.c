/* Builds a tree from libyaml's events, within the limits on depth and on nodes after aliases. */
#include "data/yaml/yaml.h"

#include "base/length.h"
#include "base/limits.h"
#include "base/words.h"
#include "data/yaml/cursor.h"
#include "data/yaml/places.h"
#include "data/yaml/slips.h"
#include "data/yaml/syntax.h"
#include "formula/template.h"

#include <string.h>

#define NEWEST_FORMAT 1

typedef struct {
    const PnpNode *node;
    int nodes, height; /* what a use of it adds */
    gboolean plain, used;
} Anchor;

typedef struct {
    yaml_parser_t yaml;
    yaml_event_t event;
    const PnpSource *source;
    PnpArena *arena;
    PnpDiags *diags;
    GHashTable *anchors;
    int nodes;
    int deepest; /* since the start of the node being read */
    PnpYamlCursor cursor;
    gboolean faulty; /* an error that did not stop the reading */
} Parser;

static const PnpNode *read_node(Parser *parser, int depth);

static PnpPlace place_of(const Parser *parser, PnpSpan span)
{
    return (PnpPlace){.diags = parser->diags, .span = span};
}

static gboolean advance(Parser *parser)
{
    yaml_event_delete(&parser->event);
    if (yaml_parser_parse(&parser->yaml, &parser->event))
        return TRUE;
    pnp_yaml_report_syntax(&parser->yaml, parser->source, parser->diags);
    return FALSE;
}

static gboolean spend(Parser *parser, PnpSpan span, int nodes, int depth)
{
    parser->nodes += nodes;
    parser->deepest = MAX(parser->deepest, depth);

    if (depth > PNP_MAX_DEPTH)
        pnp_error(place_of(parser, span), "limit", NULL, "nesting is deeper than the limit of %d",
                  PNP_MAX_DEPTH);
    else if (parser->nodes > PNP_MAX_NODES)
        pnp_error(place_of(parser, span), "limit", NULL,
                  "the file has more than the limit of a million nodes, with its aliases written out");
    return depth <= PNP_MAX_DEPTH && parser->nodes <= PNP_MAX_NODES;
}

static const PnpNode *read_alias(Parser *parser, PnpSpan span, int depth)
{
    const char *name = (const char *)parser->event.data.alias.anchor;
    Anchor *anchor = g_hash_table_lookup(parser->anchors, name);
    if (anchor == NULL) {
        pnp_error(place_of(parser, span), "syntax",
                  "an alias cannot stand inside its own anchor; put text that starts with * in quotes",
                  "the alias '*%s' has no finished anchor before it", name);
        return NULL;
    }

    anchor->used = TRUE;
    return spend(parser, span, anchor->nodes, depth + anchor->height) ? anchor->node : NULL;
}

static const PnpNode *read_scalar(Parser *parser, PnpSpan span)
{
    const char *text = (const char *)parser->event.data.scalar.value;
    gsize length = parser->event.data.scalar.length;

    if (length > (gsize)PNP_MAX_CELL_BYTES) {
        pnp_error(place_of(parser, span), "limit", NULL, "this value is longer than the limit of 64 KiB");
        return NULL;
    }
    if (!g_utf8_validate_len(text, length, NULL)) {
        pnp_error(place_of(parser, span), "syntax", NULL,
                  "an escape in this value is not a printable character");
        return NULL;
    }
    if (parser->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE && g_ascii_islower(text[0]) &&
        pnp_yaml_report_no_break_space(parser->diags, text, span))
        return NULL;

    text = pnp_arena_strndup(parser->arena, text, length);
    if (!pnp_text_has_formula(text))
        return pnp_node_new_scalar(parser->arena, span, text);
    return pnp_yaml_place_scalar(parser->arena, span, text,
                                 pnp_yaml_cursor_seek(&parser->cursor, parser->event.start_mark.index));
}

static gboolean check_key(const Parser *parser, GHashTable *seen, const PnpNode *key, PnpSpan map)
{
    if (key->kind != PNP_SCALAR) {
        pnp_error(place_of(parser, key->kind == PNP_MAP ? map : key->span), "syntax",
                  "put a placeholder in quotes: \"{{name}}\"",
                  "a key must be plain text; without quotes, {{...}} is read as a map");
        return FALSE;
    }

    const PnpNode *first = g_hash_table_lookup(seen, key->text);
    if (first != NULL) {
        pnp_error(place_of(parser, key->span), "duplicate-key", "remove one of them",
                  "duplicate key '%s'; it is also on line %d", key->text, first->span.line);
        return FALSE;
    }
    if (g_str_has_prefix(key->text, PNP_NO_BREAK_SPACE) &&
        pnp_yaml_report_no_break_space(parser->diags, key->text, key->span))
        return FALSE;

    g_hash_table_insert(seen, (gpointer)key->text, (gpointer)key);
    return TRUE;
}

static gboolean holds_only_maps(const PnpNode *node)
{
    if (node->kind != PNP_LIST)
        return node->kind == PNP_MAP;

    for (int i = 0; i < node->count; i++)
        if (node->items[i]->kind != PNP_MAP)
            return FALSE;
    return TRUE;
}

/* `<<: *defaults` brings in the keys that the map lacks. With anything but maps, it stays an unknown key. */
static const PnpNode *apply_merge_key(Parser *parser, const PnpNode *map)
{
    const PnpNode *defaults = pnp_node_get(map, "<<");
    if (defaults == NULL || !holds_only_maps(defaults))
        return map;

    map = pnp_node_without(parser->arena, map, "<<");
    if (defaults->kind == PNP_MAP)
        return pnp_node_merge(parser->arena, defaults, map);

    for (int i = 0; i < defaults->count; i++) {
        if (!spend(parser, map->span, map->count, 0))
            return NULL;
        map = pnp_node_merge(parser->arena, defaults->items[i], map);
    }
    return map;
}

static const PnpNode *make_list(const Parser *parser, PnpSpan span, const PnpTyped *items, int count)
{
    PnpNode *list = pnp_node_new_collection(parser->arena, span, PNP_LIST, count);
    for (int i = 0; i < count; i++)
        pnp_node_append(list, NULL, items[i].node);
    return list;
}

/* @parts are keys and values in turn. */
static const PnpNode *make_map(Parser *parser, PnpSpan span, const PnpTyped *parts, int count)
{
    PnpNode *map = pnp_node_new_collection(parser->arena, span, PNP_MAP, count / 2);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (int i = 0; i + 1 < count; i += 2) {
        if (check_key(parser, seen, parts[i].node, span))
            pnp_node_append(map, parts[i].node, parts[i + 1].node);
        else
            parser->faulty = TRUE;
    }
    return apply_merge_key(parser, map);
}

static gboolean is_plain_scalar(const yaml_event_t *event)
{
    return event->type == YAML_SCALAR_EVENT && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}

static gboolean opens_bracket(const yaml_event_t *event)
{
    if (event->type == YAML_MAPPING_START_EVENT)
        return event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
    return event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
}

static PnpTyped read_part(Parser *parser, int depth)
{
    PnpTyped part = {.plain = is_plain_scalar(&parser->event)};
    if (part.plain) {
        part.start = pnp_yaml_cursor_seek(&parser->cursor, parser->event.start_mark.index);
        part.end = pnp_yaml_cursor_seek(&parser->cursor, parser->event.end_mark.index);
    }

    part.node = read_node(parser, depth);
    return part;
}

static const PnpNode *read_collection(Parser *parser, PnpSpan span, PnpNodeKind kind, int depth)
{
    gboolean bracketed = opens_bracket(&parser->event);
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(PnpTyped));
    while (advance(parser) && parser->event.type != YAML_MAPPING_END_EVENT &&
           parser->event.type != YAML_SEQUENCE_END_EVENT) {
        PnpTyped part = read_part(parser, depth + 1);
        if (part.node == NULL)
            return NULL;

        if (part.plain && (kind == PNP_LIST || parts->len % 2 == 1))
            pnp_yaml_check_hash(parser->diags, &part);
        g_array_append_val(parts, part);
    }
    if (parser->yaml.error != YAML_NO_ERROR)
        return NULL;

    const PnpTyped *all = (const PnpTyped *)(void *)parts->data;
    int count = (int)parts->len;
    if (bracketed)
        pnp_yaml_check_commas(parser->diags, kind, all, count);
    return kind == PNP_MAP ? make_map(parser, span, all, count) : make_list(parser, span, all, count);
}

static const yaml_char_t *anchor_of(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return event->data.scalar.anchor;
    return event->type == YAML_MAPPING_START_EVENT ? event->data.mapping_start.anchor
                                                   : event->data.sequence_start.anchor;
}

static const yaml_char_t *tag_of(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return event->data.scalar.tag;
    return event->type == YAML_MAPPING_START_EVENT ? event->data.mapping_start.tag
                                                   : event->data.sequence_start.tag;
}

/* To YAML, a word that starts with ! is a tag and no part of the text. Only its own plain tags pass. */
static void check_tag(Parser *parser, PnpSpan span)
{
    static const char *const plain[] = {YAML_STR_TAG,  YAML_INT_TAG, YAML_FLOAT_TAG, YAML_BOOL_TAG,
                                        YAML_NULL_TAG, YAML_SEQ_TAG, YAML_MAP_TAG,   NULL};
    const yaml_char_t *tag = tag_of(&parser->event);
    if (tag == NULL || g_strv_contains(plain, (const char *)tag))
        return;

    pnp_error(place_of(parser, span), "syntax", "put text that starts with ! in quotes",
              "a word that starts with ! is a YAML tag, and would be lost");
    parser->faulty = TRUE;
}

static const PnpNode *read_content(Parser *parser, PnpSpan span, int depth)
{
    if (parser->event.type == YAML_SCALAR_EVENT)
        return read_scalar(parser, span);
    return read_collection(parser, span, parser->event.type == YAML_MAPPING_START_EVENT ? PNP_MAP : PNP_LIST,
                           depth);
}

/* Starts at the node's first event, and stops at its last. */
static const PnpNode *read_node(Parser *parser, int depth)
{
    PnpSpan span = pnp_yaml_span(parser->source, parser->event.start_mark);
    if (parser->event.type == YAML_ALIAS_EVENT)
        return read_alias(parser, span, depth);

    check_tag(parser, span);
    const char *name = pnp_arena_strdup(parser->arena, (const char *)anchor_of(&parser->event));

    int nodes_before = parser->nodes, deepest_before = parser->deepest;
    parser->deepest = 0;
    if (!spend(parser, span, 1, depth))
        return NULL;

    gboolean plain = is_plain_scalar(&parser->event);
    const PnpNode *node = read_content(parser, span, depth);
    if (node != NULL && name != NULL) {
        Anchor anchor = {node, parser->nodes - nodes_before, parser->deepest - depth, .plain = plain};
        g_hash_table_insert(parser->anchors, (gpointer)name,
                            pnp_arena_copy(parser->arena, &anchor, sizeof anchor));
    }
    parser->deepest = MAX(parser->deepest, deepest_before);
    return node;
}

/* Returns NULL at the end of the file too. Empty documents, as after a last "---", are passed over. */
static const PnpNode *read_document(Parser *parser)
{
    while (advance(parser) && parser->event.type != YAML_STREAM_END_EVENT) {
        if (parser->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        const PnpNode *root = advance(parser) ? read_node(parser, 0) : NULL;
        if (root == NULL || root->kind != PNP_SCALAR || root->text[0] != '\0')
            return root;
    }
    return NULL;
}

static const PnpNode *read_stream(Parser *parser)
{
    const PnpNode *root = read_document(parser);
    if (root == NULL) {
        if (parser->event.type == YAML_STREAM_END_EVENT)
            pnp_error(place_of(parser, (PnpSpan){parser->source, 1, 1}), "syntax",
                      "a definition starts with 'pnpgen: 1' and a 'kind'", "the file is empty");
        return NULL;
    }

    const PnpNode *second = read_document(parser);
    if (second != NULL)
        pnp_error(place_of(parser, second->span), "syntax", "give each definition a file of its own",
                  "a second document starts here");
    return parser->event.type == YAML_STREAM_END_EVENT && !parser->faulty ? root : NULL;
}

static void check_anchor(gpointer name, gpointer value, gpointer diags)
{
    const Anchor *anchor = value;
    if (anchor->plain && !anchor->used)
        pnp_yaml_check_anchor(diags, anchor->node, name);
}

const PnpNode *pnp_yaml_parse(const PnpSource *source, PnpArena *arena, PnpDiags *diags)
{
    g_autoptr(GHashTable) anchors = g_hash_table_new(g_str_hash, g_str_equal);
    Parser parser = {
        .source = source, .arena = arena, .diags = diags, .anchors = anchors, .cursor = {source->text, 0}};
    yaml_parser_initialize(&parser.yaml);
    yaml_parser_set_encoding(&parser.yaml, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)source->text, source->length);

    const PnpNode *root = read_stream(&parser);
    if (root != NULL)
        g_hash_table_foreach(anchors, check_anchor, diags);

    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    return root;
}

static void arena_free(gpointer arena)
{
    pnp_arena_clear(arena);
    g_free(arena);
}

const PnpNode *pnp_yaml_load(PnpLoader *loader, const char *path, PnpPlace place)
{
    const PnpSource *source = pnp_loader_read_text(loader, path, place);
    if (source == NULL)
        return NULL;
    return pnp_yaml_parse(source, pnp_loader_keep(loader, g_new0(PnpArena, 1), arena_free), place.diags);
}

gboolean pnp_yaml_check_format(const PnpNode *root, PnpDiags *diags)
{
    const PnpNode *node = pnp_node_get(root, "pnpgen");
    PnpPlace place = {.diags = diags, .span = node != NULL ? node->span : root->span};

    int format = 0;
    if (node == NULL)
        pnp_error(place, "format", "start the file with the line 'pnpgen: 1'",
                  "the key 'pnpgen', which gives the format version, is missing");
    else if (node->text == NULL || !pnp_integer_parse(node->text, &format) || format < 1)
        pnp_error(place, "format", "write 'pnpgen: 1'", "the format version must be a whole number from 1");
    else if (format > NEWEST_FORMAT)
        pnp_error(place, "format", "install a newer pnpgen",
                  "this file uses format %d; the newest that this release reads is %d", format,
                  NEWEST_FORMAT);
    return format >= 1 && format <= NEWEST_FORMAT;
}
