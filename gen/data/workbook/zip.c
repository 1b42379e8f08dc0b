/* Feeds a workbook's parts from libzip to expat. */
#include "data/workbook/zip.h"

#include "base/limits.h"
#include "platform/libraries.h"

#include <expat.h>
#include <string.h>
#include <zip.h>

/* Chunks grow, as expat scans an unfinished tag again with each one. */
enum { FIRST_CHUNK = 16 * 1024, LARGEST_CHUNK = 8 * 1024 * 1024 };

/* libzip brings a library of ciphers, which would add a sixth to the start of every run. */
static struct {
    PNP_FUNCTION(zip_discard);
    PNP_FUNCTION(zip_error_fini);
    PNP_FUNCTION(zip_error_init);
    PNP_FUNCTION(zip_error_strerror);
    PNP_FUNCTION(zip_fclose);
    PNP_FUNCTION(zip_file_strerror);
    PNP_FUNCTION(zip_fopen_index);
    PNP_FUNCTION(zip_fread);
    PNP_FUNCTION(zip_get_name);
    PNP_FUNCTION(zip_get_num_entries);
    PNP_FUNCTION(zip_name_locate);
    PNP_FUNCTION(zip_open_from_source);
    PNP_FUNCTION(zip_source_buffer_create);
    PNP_FUNCTION(zip_source_free);
    PNP_FUNCTION(zip_stat_index);
    PNP_FUNCTION(zip_strerror);
} api;

static const PnpSymbol symbols[] = {PNP_SYMBOL(api, zip_discard),
                                    PNP_SYMBOL(api, zip_error_fini),
                                    PNP_SYMBOL(api, zip_error_init),
                                    PNP_SYMBOL(api, zip_error_strerror),
                                    PNP_SYMBOL(api, zip_fclose),
                                    PNP_SYMBOL(api, zip_file_strerror),
                                    PNP_SYMBOL(api, zip_fopen_index),
                                    PNP_SYMBOL(api, zip_fread),
                                    PNP_SYMBOL(api, zip_get_name),
                                    PNP_SYMBOL(api, zip_get_num_entries),
                                    PNP_SYMBOL(api, zip_name_locate),
                                    PNP_SYMBOL(api, zip_open_from_source),
                                    PNP_SYMBOL(api, zip_source_buffer_create),
                                    PNP_SYMBOL(api, zip_source_free),
                                    PNP_SYMBOL(api, zip_stat_index),
                                    PNP_SYMBOL(api, zip_strerror),
                                    {0}};
static PnpLibrary library = {"zip", 5, symbols, .same_version = 4};

struct PnpZip {
    PnpCells *cells;
    zip_t *archive;
    guint64 unpacked;
    GHashTable *counted; /* the parts that are in that sum */
    GHashTable *indices; /* of the parts from 1, by their plain names; NULL until one is not found as typed */

    XML_Parser parser;
    const PnpXmlHandlers *handlers;
    gpointer data;
    int depth, skipped_depth;
    gboolean stopped;
};

static gboolean report_damage(PnpCells *cells, const char *what, const char *detail)
{
    return pnp_cells_fail(cells, 0, "bad-workbook", PNP_SAVE_AS_HINT, "the workbook cannot be read: %s (%s)",
                          what, detail);
}

gboolean pnp_zip_fail(PnpZip *zip, const char *what, const char *detail)
{
    return report_damage(zip->cells, what, detail);
}

PnpZip *pnp_zip_open(PnpCells *cells, const char *data, gsize size)
{
    if (!pnp_library_load(&library)) {
        g_autofree char *file = pnp_library_file_name(&library);
        pnp_cells_fail(cells, 0, "bad-workbook", "install libzip, or save the table as CSV",
                       "a workbook needs the library %s, which is not installed", file);
        return NULL;
    }

    zip_error_t error;
    api.zip_error_init(&error);
    zip_source_t *source = api.zip_source_buffer_create(data, size, 0, &error);
    zip_t *archive = source != NULL ? api.zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;

    PnpZip *zip = NULL;
    if (archive == NULL) {
        report_damage(cells, "it is damaged or cut short", api.zip_error_strerror(&error));
        api.zip_source_free(source);
    } else {
        zip = g_new(PnpZip, 1);
        *zip = (PnpZip){.cells = cells, .archive = archive, .counted = g_hash_table_new(NULL, NULL)};
    }

    api.zip_error_fini(&error);
    return zip;
}

void pnp_zip_free(PnpZip *zip)
{
    api.zip_discard(zip->archive);
    g_hash_table_unref(zip->counted);
    g_clear_pointer(&zip->indices, g_hash_table_unref);
    g_free(zip);
}

char *pnp_zip_plain_name(const char *name)
{
    g_autofree char *unescaped = g_uri_unescape_string(name, NULL);
    const char *spelled = unescaped != NULL ? unescaped : name;
    return g_strdelimit(g_ascii_strdown(spelled + strspn(spelled, "/\\"), -1), "\\", '/');
}

static GHashTable *index_parts(zip_t *archive)
{
    GHashTable *indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (zip_int64_t i = api.zip_get_num_entries(archive, 0); i > 0; i--) {
        const char *name = api.zip_get_name(archive, i - 1, 0);
        if (name != NULL)
            g_hash_table_insert(indices, pnp_zip_plain_name(name), GSIZE_TO_POINTER(i));
    }
    return indices;
}

static zip_int64_t locate(PnpZip *zip, const char *part)
{
    zip_int64_t index = api.zip_name_locate(zip->archive, part, 0);
    if (index >= 0)
        return index;

    if (zip->indices == NULL)
        zip->indices = index_parts(zip->archive);
    g_autofree char *name = pnp_zip_plain_name(part);
    return (zip_int64_t)GPOINTER_TO_SIZE(g_hash_table_lookup(zip->indices, name)) - 1;
}

gboolean pnp_zip_has(PnpZip *zip, const char *part)
{
    return locate(zip, part) >= 0;
}

static const char *without_prefix(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon != NULL ? colon + 1 : name;
}

const char *pnp_xml_attribute(const char **attributes, const char *name)
{
    for (; attributes[0] != NULL; attributes += 2)
        if (strcmp(attributes[0], name) == 0 || strcmp(without_prefix(attributes[0]), name) == 0)
            return attributes[1];
    return "";
}

gboolean pnp_xml_flag(const char **attributes, const char *name)
{
    const char *text = pnp_xml_attribute(attributes, name);
    return g_str_equal(text, "1") || g_str_equal(text, "true");
}

int pnp_xml_count(const char **attributes, const char *name, int fallback)
{
    const char *text = pnp_xml_attribute(attributes, name);
    if (!g_ascii_isdigit(*text))
        return fallback;
    guint64 count = g_ascii_strtoull(text, NULL, 10);
    return (int)MIN(count, G_MAXINT);
}

void pnp_zip_stop(PnpZip *zip)
{
    zip->stopped = TRUE;
    XML_StopParser(zip->parser, XML_FALSE);
}

static gboolean is_listening(PnpZip *zip)
{
    if (zip->cells->failed && !zip->stopped)
        pnp_zip_stop(zip);
    return !zip->stopped && zip->skipped_depth == 0;
}

static void on_start(void *data, const char *qualified, const char **attributes)
{
    PnpZip *zip = data;
    zip->depth++;
    if (zip->depth > PNP_MAX_DEPTH)
        pnp_cells_fail(zip->cells, 0, "limit", PNP_SAVE_AS_HINT,
                       "the workbook is nested deeper than the limit of %d", PNP_MAX_DEPTH);

    const PnpXmlHandlers *handlers = zip->handlers;
    const char *name = without_prefix(qualified);
    if (is_listening(zip) && handlers->skipped != NULL && g_strv_contains(handlers->skipped, name))
        zip->skipped_depth = zip->depth;

    if (is_listening(zip))
        handlers->start(zip->data, name, attributes);
    else if (!zip->stopped && handlers->start_skipped != NULL)
        handlers->start_skipped(zip->data, name, attributes);
}

static void on_end(void *data, const char *qualified)
{
    PnpZip *zip = data;
    if (is_listening(zip) && zip->handlers->end != NULL)
        zip->handlers->end(zip->data, without_prefix(qualified));

    if (zip->skipped_depth == zip->depth)
        zip->skipped_depth = 0;
    zip->depth--;
}

static void on_text(void *data, const char *text, int length)
{
    PnpZip *zip = data;
    if (is_listening(zip) && zip->handlers->text != NULL)
        zip->handlers->text(zip->data, text, length);
}

/* No spreadsheet declares entities or default attributes, and both can multiply a file's size. */
static void on_doctype(void *data, const char *name G_GNUC_UNUSED, const char *system G_GNUC_UNUSED,
                       const char *public G_GNUC_UNUSED, int has_declarations)
{
    PnpZip *zip = data;
    if (!has_declarations)
        return;

    pnp_cells_fail(zip->cells, 0, "limit", PNP_SAVE_AS_HINT,
                   "the workbook declares XML entities, which could unpack past the limit of %d MiB",
                   PNP_MAX_FILE_BYTES >> 20);
    pnp_zip_stop(zip);
}

/* @left is the size that the archive claims, to which the part is held. */
static void parse_part(PnpZip *zip, zip_file_t *file, const char *part, guint64 left)
{
    for (int chunk = FIRST_CHUNK; !zip->stopped; chunk = MIN(chunk * 2, LARGEST_CHUNK)) {
        void *buffer = XML_GetBuffer(zip->parser, chunk);
        zip_int64_t size = buffer != NULL ? api.zip_fread(file, buffer, chunk) : -1;
        if (size < 0) {
            pnp_zip_fail(zip, api.zip_file_strerror(file), part);
            return;
        }
        if ((guint64)size > left) {
            pnp_cells_fail(zip->cells, 0, "limit", PNP_SAVE_AS_HINT,
                           "'%s' unpacks to more than it declares, and perhaps past the limit of %d MiB",
                           part, PNP_MAX_FILE_BYTES >> 20);
            return;
        }

        left -= size;
        if (XML_ParseBuffer(zip->parser, (int)size, size == 0) != XML_STATUS_OK && !zip->stopped)
            pnp_zip_fail(zip, XML_ErrorString(XML_GetErrorCode(zip->parser)), part);
        if (size == 0 || zip->cells->failed)
            return;
    }
}

static gboolean count_part(PnpZip *zip, const zip_stat_t *stat)
{
    if (g_hash_table_add(zip->counted, GSIZE_TO_POINTER(stat->index + 1)))
        zip->unpacked += MIN(stat->size, G_MAXUINT32);

    if (zip->unpacked <= PNP_MAX_FILE_BYTES)
        return TRUE;
    return pnp_cells_fail(zip->cells, 0, "limit", "save the worksheet alone, or as CSV",
                          "the workbook unpacks to more than the limit of %d MiB", PNP_MAX_FILE_BYTES >> 20);
}

static void start_parser(PnpZip *zip, const PnpXmlHandlers *handlers, gpointer data)
{
    zip->parser = XML_ParserCreate(NULL);
    zip->handlers = handlers;
    zip->data = data;
    zip->depth = zip->skipped_depth = 0;
    zip->stopped = FALSE;

    XML_SetUserData(zip->parser, zip);
    XML_SetElementHandler(zip->parser, on_start, on_end);
    XML_SetCharacterDataHandler(zip->parser, on_text);
    XML_SetStartDoctypeDeclHandler(zip->parser, on_doctype);
}

gboolean pnp_zip_read_xml(PnpZip *zip, const char *part, const PnpXmlHandlers *handlers, gpointer data)
{
    zip_int64_t index = locate(zip, part);
    zip_stat_t stat;
    if (index < 0 || api.zip_stat_index(zip->archive, index, 0, &stat) != 0)
        return pnp_zip_fail(zip, "a part is missing", part);
    if (!count_part(zip, &stat))
        return FALSE;

    zip_file_t *file = api.zip_fopen_index(zip->archive, index, 0);
    if (file == NULL)
        return pnp_zip_fail(zip, api.zip_strerror(zip->archive), part);

    start_parser(zip, handlers, data);
    parse_part(zip, file, part, stat.size);
    XML_ParserFree(zip->parser);
    api.zip_fclose(file);
    return !zip->cells->failed;
}
