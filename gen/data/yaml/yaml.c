/* Builds a tree from libyaml's events, within the limits on depth and on nodes after aliases. */
#include "data/yaml/yaml.h"

#include "base/length.h"
#include "base/limits.h"
#include "formula/template.h"

#include <string.h>
#include <yaml.h>

#define NEWEST_FORMAT 1
#define NO_BREAK_SPACE "\xc2\xa0"

typedef struct {
    const PnpNode *node;
    int nodes, height; /* what a use of it adds */
} Anchor;

typedef struct {
    yaml_parser_t yaml;
    yaml_event_t event;
    const PnpSource *source;
    PnpArena *arena;
    PnpDiags *diags;
    GHashTable *anchors;
    int nodes;
    int deepest;     /* since the start of the node being read */
    gboolean faulty; /* an error that did not stop the reading */
} Parser;

static const PnpNode *read_node(Parser *parser, int depth);

static PnpSpan span_of(const Parser *parser, yaml_mark_t mark)
{
    return (PnpSpan){parser->source, (int)mark.line + 1, (int)mark.column + 1};
}

static PnpPlace place_of(const Parser *parser, PnpSpan span)
{
    return (PnpPlace){.diags = parser->diags, .span = span};
}

static const char *syntax_hint(const char *problem, const char *line)
{
    if (pnp_text_has_braces(line) && strstr(line, "\"") == NULL)
        return "put a value with {{...}} in quotes: \"{{name}}\"";
    if (g_str_has_prefix(line, "```"))
        return "remove the lines of ``` that were pasted with the definition";
    if (line[strspn(line, " ")] == '\t')
        return "indent with spaces, not tabs";
    if (strstr(line, ": #") != NULL)
        return "put a colour in quotes: \"#336699\"; outside them, # starts a comment";

    if (strstr(problem, "escape") != NULL || strstr(problem, "hexdecimal") != NULL)
        return "write a backslash twice inside \"...\", or use / in paths";
    if (strstr(problem, "mapping values") != NULL)
        return "put a value that holds ': ' in quotes, and check the indentation";
    if (strstr(problem, "end of stream") != NULL)
        return "a quote is not closed";
    return strstr(problem, "expected ','") != NULL
               ? "close the bracket, and put a value that holds a comma, a colon or a bracket in quotes"
               : "check the indentation, brackets and quotes here";
}

static char *copy_line(const PnpSource *source, int line)
{
    const char *at = source->text;
    for (; line > 1 && strchr(at, '\n') != NULL; line--)
        at = strchr(at, '\n') + 1;
    return g_strndup(at, strcspn(at, "\n"));
}

/* Text pasted from a web page may have them where YAML needs a space. @text starts at @span. */
static gboolean report_no_break_space(const Parser *parser, const char *text, PnpSpan span)
{
    const char *space = strstr(text, NO_BREAK_SPACE);
    if (space == NULL || !g_regex_match_simple("^[ -]*([a-z-]+:)?" NO_BREAK_SPACE, text, 0, 0))
        return FALSE;

    span.column += (int)g_utf8_pointer_to_offset(text, space);
    pnp_error(place_of(parser, span), "syntax",
              "type an ordinary space, or put a value that needs it in quotes",
              "this is a no-break space, which does not indent or separate");
    return TRUE;
}

static PnpSpan find_problem(const Parser *parser, const char *problem)
{
    const yaml_parser_t *yaml = &parser->yaml;

    /* An open bracket or quote is noticed lines later; where it opened is the place to mend. */
    gboolean unclosed = yaml->context != NULL &&
                        (strstr(yaml->context, "flow") != NULL || strstr(yaml->context, "quoted") != NULL ||
                         strstr(yaml->context, "simple key") != NULL);
    if (unclosed && yaml->context_mark.line < yaml->problem_mark.line && strstr(problem, "escape") == NULL)
        return span_of(parser, yaml->context_mark);

    if (yaml->error == YAML_READER_ERROR)
        return pnp_span_at(parser->source, yaml->problem_offset);
    return span_of(parser, yaml->problem_mark);
}

static int line_before(PnpSpan span)
{
    return MAX(span.line - 1, 1);
}

static void report_syntax(const Parser *parser)
{
    const yaml_parser_t *yaml = &parser->yaml;
    const char *problem = yaml->problem != NULL ? yaml->problem : "out of memory";
    PnpSpan span = find_problem(parser, problem);

    /* An unquoted colour makes the rest of its line a comment, which shows only on the next one. */
    g_autofree char *before = copy_line(parser->source, line_before(span));
    const char *comment = strstr(before, ": #");
    if (comment != NULL && g_ascii_isxdigit(comment[3]) && strchr(before, '{') != NULL) {
        const char *hash = strchr(comment, '#');
        span = (PnpSpan){parser->source, line_before(span), (int)g_utf8_pointer_to_offset(before, hash) + 1};
    }

    g_autofree char *line = copy_line(parser->source, span.line);
    if (report_no_break_space(parser, before, (PnpSpan){parser->source, line_before(span), 1}) ||
        report_no_break_space(parser, line, (PnpSpan){parser->source, span.line, 1}))
        return;

    const char *hint = syntax_hint(problem, line);
    if (yaml->context != NULL)
        pnp_error(place_of(parser, span), "syntax", hint, "%s %s", problem, yaml->context);
    else
        pnp_error(place_of(parser, span), "syntax", hint, "%s", problem);
}

static gboolean advance(Parser *parser)
{
    yaml_event_delete(&parser->event);
    if (yaml_parser_parse(&parser->yaml, &parser->event))
        return TRUE;
    report_syntax(parser);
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
    const Anchor *anchor = g_hash_table_lookup(parser->anchors, name);
    if (anchor == NULL) {
        pnp_error(place_of(parser, span), "syntax",
                  "an alias cannot stand inside its own anchor; put text that starts with * in quotes",
                  "the alias '*%s' has no finished anchor before it", name);
        return NULL;
    }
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
        report_no_break_space(parser, text, span))
        return NULL;

    return pnp_node_new_scalar(parser->arena, span, pnp_arena_strndup(parser->arena, text, length));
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
    if (g_str_has_prefix(key->text, NO_BREAK_SPACE) && report_no_break_space(parser, key->text, key->span))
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

static const PnpNode *make_list(const Parser *parser, PnpSpan span, const GPtrArray *items)
{
    PnpNode *list = pnp_node_new_collection(parser->arena, span, PNP_LIST, (int)items->len);
    for (guint i = 0; i < items->len; i++)
        pnp_node_append(list, NULL, items->pdata[i]);
    return list;
}

/* @parts are keys and values in turn. */
static const PnpNode *make_map(Parser *parser, PnpSpan span, const GPtrArray *parts)
{
    PnpNode *map = pnp_node_new_collection(parser->arena, span, PNP_MAP, (int)(parts->len / 2));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i + 1 < parts->len; i += 2) {
        if (check_key(parser, seen, parts->pdata[i], span))
            pnp_node_append(map, parts->pdata[i], parts->pdata[i + 1]);
        else
            parser->faulty = TRUE;
    }
    return apply_merge_key(parser, map);
}

static const PnpNode *read_collection(Parser *parser, PnpSpan span, PnpNodeKind kind, int depth)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    while (advance(parser) && parser->event.type != YAML_MAPPING_END_EVENT &&
           parser->event.type != YAML_SEQUENCE_END_EVENT) {
        const PnpNode *part = read_node(parser, depth + 1);
        if (part == NULL)
            return NULL;
        g_ptr_array_add(parts, (gpointer)part);
    }

    if (parser->yaml.error != YAML_NO_ERROR)
        return NULL;
    return kind == PNP_MAP ? make_map(parser, span, parts) : make_list(parser, span, parts);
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
    PnpSpan span = span_of(parser, parser->event.start_mark);
    if (parser->event.type == YAML_ALIAS_EVENT)
        return read_alias(parser, span, depth);

    check_tag(parser, span);
    const char *name = pnp_arena_strdup(parser->arena, (const char *)anchor_of(&parser->event));

    int nodes_before = parser->nodes, deepest_before = parser->deepest;
    parser->deepest = 0;
    if (!spend(parser, span, 1, depth))
        return NULL;

    const PnpNode *node = read_content(parser, span, depth);
    if (node != NULL && name != NULL) {
        Anchor anchor = {node, parser->nodes - nodes_before, parser->deepest - depth};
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

const PnpNode *pnp_yaml_parse(const PnpSource *source, PnpArena *arena, PnpDiags *diags)
{
    g_autoptr(GHashTable) anchors = g_hash_table_new(g_str_hash, g_str_equal);
    Parser parser = {.source = source, .arena = arena, .diags = diags, .anchors = anchors};
    yaml_parser_initialize(&parser.yaml);
    yaml_parser_set_encoding(&parser.yaml, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)source->text, source->length);

    const PnpNode *root = read_stream(&parser);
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

/* Controls, and what YAML takes for a line break, a byte-order mark or no character. */
static gboolean needs_escape(gunichar c)
{
    return g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029 || c == 0xfeff || c == 0xfffe || c == 0xffff;
}

char *pnp_yaml_quote(const char *text)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ._/-";
    gsize length = strlen(text);
    if (g_ascii_isalnum(text[0]) && strspn(text, plain) == length && text[length - 1] != ' ')
        return g_strdup(text);

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *quoted = g_string_new("\"");

    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '"' || c == '\\')
            g_string_append_printf(quoted, "\\%c", (char)c);
        else if (c == '\n')
            g_string_append(quoted, "\\n");
        else if (needs_escape(c))
            g_string_append_printf(quoted, "\\u%04x", c);
        else
            g_string_append_unichar(quoted, c);
    }
    return g_string_free(g_string_append_c(quoted, '"'), FALSE);
}
