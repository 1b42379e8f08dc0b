/* Finds tables' files. The one that --data replaces is replaced wherever a run names it. */
#include "rows/files.h"

#include "base/sniff.h"

#include <string.h>

typedef struct {
    const char *path;
    const char *worksheet; /* may be NULL */
} Address;

const PnpNode *pnp_own_workbook(PnpArena *arena, PnpSpan span)
{
    return pnp_node_new_literal(arena, span, "#");
}

/* The path is "" for a worksheet alone, and NULL after an error. A file with "#" in its name comes first. */
static Address read_address(const PnpReader *reader, const PnpNode *node)
{
    const char *text = pnp_read_text(reader, node);
    if (text == NULL || g_str_equal(text, "-"))
        return (Address){text, NULL};

    const char *path = pnp_read_path(reader, node), *mark = strrchr(text, '#');
    if (mark == NULL || *path == '\0' || g_file_test(path, G_FILE_TEST_EXISTS))
        return (Address){path, NULL};

    gsize length = mark == text ? 0 : strlen(path) - strlen(mark);
    return (Address){pnp_arena_strndup(reader->arena, path, length), mark[1] != '\0' ? mark + 1 : NULL};
}

/* Returns: (nullable): the scalar that names the first file of @data, which may be NULL. */
static const PnpNode *find_first_file(const PnpNode *data)
{
    if (data == NULL || data->kind == PNP_SCALAR)
        return data;
    if (data->kind == PNP_MAP)
        return find_first_file(pnp_node_get(data, "data"));
    return data->count > 0 ? find_first_file(data->items[0]) : NULL;
}

static const char *find_own_path(const PnpDefinition *definition, const PnpNode *node)
{
    const PnpNode *own = find_first_file(pnp_node_get(definition->root, "data"));
    const char *path = own != NULL ? read_address(&definition->reader, own).path : "";
    const PnpContext *context = definition->context;
    if (path != NULL && context->replaced.path != NULL && g_str_equal(path, context->options->data))
        return context->replaced.path; /* replace_rows() has taken it out of the definition */
    if (path == NULL || *path != '\0')
        return path;

    pnp_error(pnp_reader_place(&definition->reader, node), "bad-value",
              "name its file, as in game.xlsx#Tools",
              "a worksheet alone is one of the workbook in 'data', and there is none");
    return NULL;
}

static gboolean is_workbook(PnpContext *context, const char *path)
{
    const PnpSource *file = pnp_loader_read(context->loader, path, (PnpPlace){0});
    return file != NULL && pnp_sniff(file->text, file->length) != NULL;
}

static gboolean is_same_file(const char *one, const char *other)
{
    g_autofree char *first = g_canonicalize_filename(one, NULL),
                    *second = g_canonicalize_filename(other, NULL);
    return g_str_equal(first, second);
}

/* A workbook stands for all worksheets of the one that it replaces; a CSV file for the deck's alone. */
static gboolean is_replaced(PnpContext *context, Address address)
{
    const PnpReplacedTable *replaced = &context->replaced;
    return replaced->path != NULL && is_same_file(replaced->path, address.path) &&
           (g_strcmp0(replaced->worksheet, address.worksheet) == 0 ||
            is_workbook(context, context->options->data));
}

const char *pnp_table_file_find(PnpDefinition *definition, const PnpNode *node, PnpTableOptions *options)
{
    PnpContext *context = definition->context;
    Address address = read_address(&definition->reader, node);
    if (address.path != NULL && *address.path == '\0' && node->text[0] == '#')
        address.path = find_own_path(definition, node);
    if (address.path == NULL)
        return NULL;

    if (address.worksheet != NULL)
        options->worksheet = address.worksheet;
    address.worksheet = options->worksheet;
    if (context->options->data != NULL && context->replaced.path == NULL) {
        PnpReadTable read = {context->read_unreplaced, address.path, address.worksheet, node->span};
        context->read_unreplaced = pnp_arena_copy(&definition->arena, &read, sizeof read);
    }
    if (!is_replaced(context, address))
        return address.path;

    /* What was said of the old file may not suit the new one. */
    if (is_workbook(context, context->options->data))
        options->encoding = options->delimiter = NULL;
    else
        options->worksheet = NULL;
    return context->options->data;
}

static gboolean lies_in(const PnpDefinition *definition, const PnpNode *data, const char *path)
{
    for (int i = 0; i < pnp_node_count_as_list(data); i++) {
        const PnpNode *file = find_first_file(pnp_node_item_as_list(data, i));
        const char *own = file != NULL ? read_address(&definition->reader, file).path : NULL;
        if (own == NULL || (*own != '\0' && !is_same_file(own, path)))
            return FALSE;
    }
    return TRUE;
}

static void replace_rows(PnpDefinition *definition)
{
    PnpArena *arena = &definition->arena;
    const PnpNode *file = pnp_node_new_literal(arena, (PnpSpan){0}, definition->context->options->data);
    const PnpNode *data = pnp_node_new_entry(arena, definition->root->span, "data", file);
    definition->root = pnp_node_merge(arena, pnp_node_without(arena, definition->root, "cards"), data);
}

static Address find_own_address(PnpDefinition *definition, const PnpNode *file)
{
    const PnpReader *reader = &definition->reader;
    const PnpNode *worksheet = pnp_node_get(definition->root, "worksheet");
    Address address = read_address(reader, file);

    if (address.worksheet == NULL)
        address.worksheet = definition->context->options->table.worksheet;
    if (address.worksheet == NULL && worksheet != NULL)
        address.worksheet = pnp_read_text(reader, worksheet);
    return address;
}

static void choose_replaced(PnpContext *context, Address address)
{
    context->replaced = (PnpReplacedTable){address.path, address.worksheet, TRUE};
    for (const PnpReadTable *read = context->read_unreplaced; read != NULL; read = read->earlier)
        if (is_replaced(context, (Address){read->path, read->worksheet}))
            pnp_error((PnpPlace){.diags = context->diags, .span = read->span}, "conflicting-keys",
                      "list the deck that has it as its 'data' first",
                      "this table is read before it is known that --data replaces it");
}

void pnp_deck_take_data_flag(PnpDefinition *definition)
{
    PnpContext *context = definition->context;
    const PnpNode *data = pnp_node_get(definition->root, "data"), *file = find_first_file(data);
    if (context->options->data == NULL || definition->is_unwritten)
        return;

    /* Of a game's decks, those that list their cards keep them. */
    if (file == NULL && (definition->load.kit != NULL || definition->load.depth > 0))
        return;

    Address own = file != NULL ? find_own_address(definition, file) : (Address){0};
    context->replaced.is_heeded = TRUE;
    if (own.path != NULL && context->replaced.path == NULL)
        choose_replaced(context, own);

    if (own.path != NULL && !is_replaced(context, own))
        pnp_error(pnp_reader_place(&definition->reader, data), "conflicting-keys",
                  "build the one deck whose table it replaces",
                  "--data cannot replace both this table and another deck's, '%s'", context->replaced.path);
    else if (own.path == NULL ||
             (data->kind != PNP_SCALAR &&
              !(is_workbook(context, context->options->data) && lies_in(definition, data, own.path))))
        replace_rows(definition);
}
