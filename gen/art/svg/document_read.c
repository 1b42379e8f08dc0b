/* Reads a user's SVG file into a tree, through expat. */
#include "art/svg/document.h"

#include "base/diag.h"
#include "base/limits.h"

#define XML_DTD /* or expat.h hides its guard against entities */
#include <expat.h>
#include <string.h>

#define SVG_SPACE "http://www.w3.org/2000/svg"

/* Expat 2.9 deprecates these in favour of wider ones, which earlier versions lack. */
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9
#define current_line XML_GetCurrentLineNumber64
#define current_column XML_GetCurrentColumnNumber64
#else
#define current_line XML_GetCurrentLineNumber
#define current_column XML_GetCurrentColumnNumber
#endif

typedef struct {
    XML_Parser parser;
    PnpSvgDocument *document;
    PnpSvgNode *open, *last_sheet;
    GString *text; /* since the last tag */
    PnpSvgSpot text_spot;
    int depth, count;
    gsize bytes;    /* of texts and attributes, which entities and a DTD's defaults can multiply */
    char *encoding; /* one that expat lacks */
    GError *error;
} Reader;

static PnpSvgSpot find_spot(const Reader *reader)
{
    return (PnpSvgSpot){(int)current_line(reader->parser), (int)current_column(reader->parser) + 1};
}

static void refuse_size(Reader *reader)
{
    g_set_error(&reader->error, PNP_FAILURE, 0,
                "with its entities written out, it passes the limit of %d MiB", PNP_MAX_FILE_BYTES >> 20);
}

/* Returns FALSE once the parser is stopped. */
static gboolean count_bytes(Reader *reader, gsize bytes)
{
    reader->bytes += bytes;
    if (reader->error == NULL && reader->bytes > (gsize)PNP_MAX_FILE_BYTES) {
        refuse_size(reader);
        XML_StopParser(reader->parser, XML_FALSE);
    }
    return reader->error == NULL;
}

static void on_text(void *data, const char *text, int length)
{
    Reader *reader = data;
    if (!count_bytes(reader, (gsize)length))
        return;

    if (reader->text->len == 0)
        reader->text_spot = find_spot(reader);
    g_string_append_len(reader->text, text, length);
}

static void end_text(Reader *reader)
{
    if (reader->text->len == 0)
        return;

    PnpArena *arena = &reader->document->arena;
    PnpSvgNode *node = pnp_arena_new(arena, PnpSvgNode, 1);
    node->text = pnp_arena_strndup(arena, reader->text->str, reader->text->len);
    node->spot = reader->text_spot;
    pnp_svg_node_insert(reader->open, NULL, node);
    g_string_truncate(reader->text, 0);
}

/* An element without a namespace is taken as SVG, as librsvg takes it. */
static const char *find_space(const PnpSvgNode *element)
{
    int prefix_length = (int)(element->name - element->tag) - 1;
    g_autofree char *prefixed =
        prefix_length >= 0 ? g_strdup_printf("xmlns:%.*s", prefix_length, element->tag) : NULL;

    for (const PnpSvgNode *node = element; node != NULL; node = node->parent) {
        if (node != element && prefixed == NULL && node->name == node->tag)
            return node->space;

        const char *space = pnp_svg_attribute(node, prefixed != NULL ? prefixed : "xmlns");
        if (space != NULL)
            return space[0] == '\0' || strcmp(space, SVG_SPACE) == 0 ? NULL : space;
    }
    return NULL;
}

static const char **copy_attributes(PnpArena *arena, const char **attributes)
{
    guint count = g_strv_length((char **)attributes);
    const char **copy = pnp_arena_new(arena, const char *, count + 1);
    for (guint i = 0; i < count; i++)
        copy[i] = pnp_arena_strdup(arena, attributes[i]);
    return copy;
}

static gboolean is_within_limits(Reader *reader)
{
    if (reader->depth > PNP_SVG_DEEPEST)
        g_set_error(&reader->error, PNP_FAILURE, 0, "it is nested deeper than the limit of %d",
                    PNP_SVG_DEEPEST);
    else if (reader->count > PNP_MAX_OPERATIONS)
        g_set_error_literal(&reader->error, PNP_FAILURE, 0,
                            "it passes the limit of a million drawing operations");
    return reader->error == NULL;
}

static void on_start(void *data, const char *tag, const char **attributes)
{
    Reader *reader = data;
    PnpSvgDocument *document = reader->document;
    for (const char **at = attributes; *at != NULL; at++)
        if (!count_bytes(reader, strlen(*at)))
            return;
    if (reader->error != NULL || !is_within_limits(reader)) {
        XML_StopParser(reader->parser, XML_FALSE);
        return;
    }
    end_text(reader);

    PnpSvgNode *node = pnp_arena_new(&document->arena, PnpSvgNode, 1);
    node->tag = pnp_arena_strdup(&document->arena, tag);
    node->name = pnp_svg_local_name(node->tag);
    node->attributes = copy_attributes(&document->arena, attributes);
    node->spot = find_spot(reader);
    if (reader->open != NULL)
        pnp_svg_node_insert(reader->open, NULL, node);
    else
        document->root = node;
    node->space = find_space(node);

    const char *id = pnp_svg_attribute(node, "id");
    if (id != NULL && !g_hash_table_contains(document->by_id, id))
        g_hash_table_insert(document->by_id, (char *)id, node);

    reader->open = node;
    reader->depth++;
    reader->count++;
}

static void on_end(void *data, const char *tag G_GNUC_UNUSED)
{
    Reader *reader = data;
    if (reader->error != NULL)
        return;

    end_text(reader);
    reader->open = reader->open->parent;
    reader->depth--;
}

static void on_instruction(void *data, const char *target, const char *text)
{
    Reader *reader = data;
    const char *link = strstr(text, "href");
    link = link != NULL ? strpbrk(link, "\"'") : NULL;
    if (strcmp(target, "xml-stylesheet") != 0 || strstr(text, "css") == NULL || link == NULL)
        return;

    PnpSvgDocument *document = reader->document;
    PnpSvgNode *sheet = pnp_arena_new(&document->arena, PnpSvgNode, 1);
    sheet->text =
        pnp_arena_printf(&document->arena, "@import '%.*s';", (int)strcspn(link + 1, "\"'"), link + 1);
    sheet->spot = find_spot(reader);
    if (reader->last_sheet != NULL)
        reader->last_sheet->next = sheet;
    else
        document->linked_sheets = sheet;
    reader->last_sheet = sheet;
}

static int on_outside_entity(XML_Parser parser, const char *context G_GNUC_UNUSED,
                             const char *base G_GNUC_UNUSED, const char *system_id G_GNUC_UNUSED,
                             const char *public_id G_GNUC_UNUSED)
{
    Reader *reader = XML_GetUserData(parser);
    reader->document->lost_entity = find_spot(reader);
    return XML_STATUS_OK;
}

static int on_other_encoding(void *data, const char *name, XML_Encoding *encoding G_GNUC_UNUSED)
{
    ((Reader *)data)->encoding = g_strdup(name);
    return XML_STATUS_ERROR;
}

/* @encoding, if not NULL, overrules the file's own word. */
static void parse(Reader *reader, const char *text, gsize size, const char *encoding)
{
    XML_Parser parser = reader->parser = XML_ParserCreate(encoding);
    XML_SetUserData(parser, reader);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetProcessingInstructionHandler(parser, on_instruction);
    XML_SetExternalEntityRefHandler(parser, on_outside_entity);
    XML_SetUnknownEncodingHandler(parser, on_other_encoding, reader);

    /* Expat writes an attribute out before we see it. */
    XML_SetBillionLaughsAttackProtectionActivationThreshold(parser, (guint64)PNP_MAX_FILE_BYTES);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, 2);

    gboolean parsed = XML_Parse(parser, text, (int)size, TRUE) == XML_STATUS_OK;
    if (XML_GetErrorCode(parser) == XML_ERROR_AMPLIFICATION_LIMIT_BREACH && reader->error == NULL)
        refuse_size(reader);
    if (!parsed && reader->error == NULL && reader->encoding == NULL)
        g_set_error(&reader->error, PNP_FAILURE, 0, "the SVG is damaged or cut short at line %d (%s)",
                    find_spot(reader).line, XML_ErrorString(XML_GetErrorCode(parser)));
    XML_ParserFree(parser);
}

gboolean pnp_svg_document_read(PnpSvgDocument *document, GBytes *file, GError **error)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(file, &size);
    g_autoptr(GString) characters = g_string_new(NULL);
    *document = (PnpSvgDocument){.by_id = g_hash_table_new(g_str_hash, g_str_equal)};
    Reader reader = {.document = document, .text = characters};
    parse(&reader, text, size, NULL);

    g_autofree char *encoding = g_steal_pointer(&reader.encoding);
    if (encoding != NULL) {
        gsize length = 0;
        g_autofree char *converted = g_convert(text, (gssize)size, "UTF-8", encoding, NULL, &length, NULL);
        if (converted != NULL)
            parse(&reader, converted, length, "UTF-8");
        else
            parse(&reader, text, size, "ISO-8859-1");
    }

    if (reader.error == NULL)
        return TRUE;
    g_propagate_error(error, reader.error);
    return FALSE;
}

void pnp_svg_document_clear(PnpSvgDocument *document)
{
    g_clear_pointer(&document->by_id, g_hash_table_unref);
    pnp_arena_clear(&document->arena);
}
