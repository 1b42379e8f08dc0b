/* Turns a path of any type into parts. */
#include "kinds/input.h"

#include "base/bytes.h"
#include "base/sniff.h"
#include "base/words.h"
#include "kinds/board/board.h"
#include "kinds/deck/deck.h"
#include "kinds/kinds.h"
#include "kinds/rulebook/rulebook.h"
#include "platform/paths.h"

#include <string.h>

/* A rulebook, its diagram, and the diagram's deck. */
#define DEEPEST_LOAD 3

/* JSON is YAML too, so it is foreign only where it lacks the key that every definition has. */
static const PnpFileFormat *find_format(const char *path)
{
    static const PnpFileFormat record = {"json", "a print record, which --since takes", PNP_FAMILY_OTHER};
    static const PnpFileFormat json = {"json", "JSON that is no definition", PNP_FAMILY_OTHER};

    g_autoptr(GMappedFile) mapped = pnp_bytes_map(path);
    PnpBytes file = pnp_bytes_of_file(mapped);
    const PnpFileFormat *format = pnp_sniff(file.data, file.length);
    if (format != NULL || file.length == 0 || (file.data[0] != '{' && file.data[0] != '['))
        return format;

    if (pnp_bytes_contain(file, (PnpBytes)PNP_BYTES("\"pnpgen-print-record\"")))
        return &record;
    return pnp_bytes_contain(file, (PnpBytes)PNP_BYTES("pnpgen")) ? NULL : &json;
}

static PnpInputType find_type_by_content(const char *path)
{
    const PnpFileFormat *format = find_format(path);
    if (format == NULL)
        return PNP_INPUT_DEFINITION;
    if (format->family == PNP_FAMILY_PICTURE)
        return PNP_INPUT_PICTURE;
    return format->family == PNP_FAMILY_WORKBOOK ? PNP_INPUT_TABLE : PNP_INPUT_FOREIGN;
}

PnpInputType pnp_input_type(const char *path)
{
    if (strcmp(path, "-") == 0)
        return PNP_INPUT_TABLE;
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return PNP_INPUT_PICTURE_FOLDER;
    if (pnp_table_knows_ending(path) || pnp_table_input_split(path, NULL) != NULL)
        return PNP_INPUT_TABLE;
    if (pnp_art_knows_ending(path))
        return PNP_INPUT_PICTURE;
    if (pnp_has_ending(path, ".md") || pnp_has_ending(path, ".markdown"))
        return PNP_INPUT_MARKDOWN;
    if (pnp_has_ending(path, ".yaml") || pnp_has_ending(path, ".yml"))
        return PNP_INPUT_DEFINITION;
    return find_type_by_content(path);
}

PnpInputType pnp_part_find_input_type(const PnpPart *part)
{
    PnpSpan span = pnp_span_is_users(part->span) ? part->span : part->span.source->stand_in;
    return span.source != NULL && span.line == 0 ? pnp_input_type(span.source->path) : PNP_INPUT_DEFINITION;
}

static char *name_input(const char *path)
{
    if (strcmp(path, "-") == 0)
        return g_strdup("cards");

    g_autofree char *file = NULL;
    const char *worksheet = pnp_table_input_split(path, &file);
    g_autofree char *absolute = g_canonicalize_filename(file, NULL);
    if (worksheet == NULL)
        return g_filename_display_basename(absolute);

    /* Each worksheet needs a stem of its own: "game-Tokens.xlsx". */
    g_autofree char *stem = pnp_display_stem(file);
    g_autofree char *sheet = g_strdelimit(g_utf8_make_valid(worksheet, -1), "/\\", '-');
    return g_strconcat(stem, "-", sheet, strrchr(file, '.'), NULL);
}

/* A definition that we wrote is called "<cards.csv>", and lies beside the real files. */
static gboolean read_written(const PnpLoad *load, const char *input, const char *folder, const char *text,
                             GPtrArray *parts)
{
    if (text == NULL)
        return FALSE;

    g_autofree char *name = name_input(input);
    g_autofree char *path = g_strdup_printf("%s<%s>", folder, name);
    PnpDefinition *definition = pnp_definition_from_text(load, path, input, text);
    if (definition == NULL)
        return FALSE;

    if (pnp_node_get(definition->root, "name") == NULL)
        definition->name = pnp_arena_strdup(&definition->arena, name);
    return pnp_parts_from_definition(definition, parts);
}

static gboolean read_table(const PnpLoad *load, const char *path, PnpPlace place, GPtrArray *parts)
{
    g_autofree char *file = NULL;
    pnp_table_input_split(path, &file);
    g_autofree char *folder = pnp_path_beside(file, "");
    g_autofree char *text = pnp_table_deck_write(load->context, path, "", place);
    return read_written(load, path, folder, text, parts);
}

static gboolean read_picture_folder(const PnpLoad *load, const char *path, PnpPlace place, GPtrArray *parts)
{
    g_autofree char *folder = pnp_path_as_folder(path);
    g_autofree char *text = pnp_picture_deck_write(load, path, place);
    return read_written(load, path, folder, text, parts);
}

static gboolean report_foreign(const PnpLoad *load, const char *path, PnpPlace place)
{
    pnp_loader_track(load->context->loader, path);
    const PnpFileFormat *format = find_format(path); /* NULL only if it has just changed */
    pnp_error(place, "file-format", format != NULL ? pnp_sniffed_remedy(format) : NULL,
              "'%s' is %s; an input is a definition (YAML), a table (CSV, XLSX, ODS), Markdown, a picture "
              "(" PNP_PICTURE_FORMATS ") or a folder of pictures",
              path, format != NULL ? format->name : "of an unknown format");
    return FALSE;
}

static gboolean read_by_type(const PnpLoad *load, const char *path, PnpPlace place, GPtrArray *parts)
{
    switch (pnp_input_type(path)) {
    case PNP_INPUT_TABLE:
        return read_table(load, path, place, parts);
    case PNP_INPUT_PICTURE_FOLDER:
        return read_picture_folder(load, path, place, parts);
    case PNP_INPUT_PICTURE:
        return pnp_parts_add(parts, pnp_picture_board_load(load, path, place));
    case PNP_INPUT_MARKDOWN:
        return pnp_parts_add(parts, pnp_rulebook_load_markdown(load, path, place));
    case PNP_INPUT_FOREIGN:
        return report_foreign(load, path, place);
    case PNP_INPUT_DEFINITION:
        break;
    }

    PnpDefinition *definition = pnp_definition_load(load, path, place);
    return definition != NULL && pnp_parts_from_definition(definition, parts);
}

static gboolean read_parts(const PnpLoad *load, const char *path, PnpPlace place, GPtrArray *parts)
{
    if (load->context->exhausted && load->depth > 0)
        return FALSE;
    if (load->depth >= DEEPEST_LOAD) {
        load->context->exhausted = TRUE; /* or each way round the cycle would be tried */
        pnp_error(place, "cycle", NULL, "'%s' is part of a cycle of definitions that load each other", path);
        return FALSE;
    }

    PnpLoad inner = *load;
    inner.depth++;
    return read_by_type(&inner, path, place, parts);
}

PnpLoad pnp_load_start(PnpContext *context, const PnpDestination *destination)
{
    return (PnpLoad){.context = context,
                     .destination = destination,
                     .fonts = context->fonts,
                     .paper = {210 * PNP_MM, 297 * PNP_MM},
                     .read_parts = read_parts};
}
