/* Reads the entries that give single cells a look and values, from a list or a table. */
#include "kinds/board/cells.h"

#include "base/guesses.h"
#include "base/limits.h"
#include "base/words.h"
#include "data/yaml/conditions.h"
#include "part/vocabulary.h"
#include "rows/files.h"
#include "rows/source.h"
#include "text/icon.h"

#include <string.h>

typedef struct PnpCellLink Link;
struct PnpCellLink {
    const PnpNode *look;   /* the keys of PnpCellLook */
    const PnpNode *values; /* every scalar, by folded name */
    const Link *older;
};

static const PnpKey keys[] = {
    PNP_KEY(PnpCellLook, cell, "cell", PNP_KEY_ANY,
            "The cell: [column, row], a name such as c3, a number, a node's name, or a range such as a1:c3"),
    PNP_KEY(PnpCellLook, cells, "cells", PNP_KEY_LIST, "Several cells or ranges that get the same"),
    PNP_KEY(PnpCellLook, fill, "fill", PNP_KEY_COLOR,
            "The cell's colour, instead of the grid's or checker's"),
    PNP_KEY(PnpCellLook, stroke, "stroke", PNP_KEY_COLOR, "The colour of a line round the cell"),
    PNP_KEY(PnpCellLook, stroke_width, "stroke-width", PNP_KEY_LENGTH,
            "The width of that line. Default: twice that of the grid's"),
    PNP_KEY(PnpCellLook, label, "label", PNP_KEY_PROSE,
            "A short label, instead of the cell's number or name"),
    PNP_KEY(PnpCellLook, text, "text", PNP_KEY_PROSE,
            "Text with **bold**, *italic* and :icons:, which wraps and shrinks to fit the cell"),
    PNP_KEY(PnpCellLook, picture, "image", PNP_KEY_PATH,
            "A picture or \":name:\" for an icon, fitted inside the cell"),
    PNP_KEY(PnpCellLook, color, "color", PNP_KEY_COLOR,
            "The colour of the label and text. Default: black, or white on a dark cell"),
    PNP_KEY(PnpCellLook, size, "font-size", PNP_KEY_POINTS,
            "The text's font size. Default: it follows the cell", .min = 1, .max = 1000),
};
const PnpKeyTable pnp_cell_keys = PNP_KEY_TABLE("a board's cell", keys, NULL);

static const char *const own_names[] = {"$column", "$row", "$number", "$total", "$name"};

typedef struct {
    PnpCellEntries *entries;
    const PnpReader *reader;
    GHashTable *placeholders; /* the folded names that the definition uses */
} Reading;

static gboolean link_cells(const Reading *reading, const PnpNode *name, const Link *entry)
{
    PnpCellEntries *entries = reading->entries;
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(int));
    if (entries->link_count > PNP_MAX_OPERATIONS ||
        !pnp_grid_find(entries->grid, reading->reader, name, indices))
        return FALSE;

    entries->link_count += (int)indices->len;
    if (entries->link_count > PNP_MAX_OPERATIONS) {
        pnp_error(pnp_reader_place(reading->reader, name), "limit", "name each cell less often",
                  "the entries name more than a million cells, which is the limit of operations on a face");
        return FALSE;
    }

    if (entries->newest == NULL)
        entries->newest = g_new0(const Link *, entries->grid->count);
    Link *links = pnp_arena_new(reading->reader->arena, Link, indices->len);
    for (guint i = 0; i < indices->len; i++) {
        const Link **newest = &entries->newest[g_array_index(indices, int, i)];
        links[i] = (Link){entry->look, entry->values, *newest};
        *newest = &links[i];
    }
    return TRUE;
}

/* A key of the user's own is a value where a placeholder uses it, and else most likely a misspelling. */
static Link split_entry(const Reading *reading, const PnpNode *map)
{
    PnpArena *arena = reading->reader->arena;
    PnpNode *look = pnp_node_new_collection(arena, map->span, PNP_MAP, map->count);
    PnpNode *values = pnp_node_new_collection(arena, map->span, PNP_MAP, map->count);

    for (int i = 0; i < map->count; i++) {
        const PnpNode *key = map->keys[i], *value = map->items[i];
        const char *name = pnp_name_fold_in(arena, key->text);
        gboolean used = value->kind == PNP_SCALAR && g_hash_table_contains(reading->placeholders, name);

        if (!used || pnp_keys_find(&pnp_cell_keys, key->text) != NULL)
            pnp_node_append(look, key, value);
        if (value->kind == PNP_SCALAR) {
            pnp_node_append(values, pnp_node_new_scalar(arena, key->span, name), value);
            g_hash_table_add(reading->entries->value_names, (gpointer)name);
        }
    }
    return (Link){look, values, NULL};
}

static gboolean add_entry(const Reading *reading, const PnpNode *map)
{
    if (!pnp_read_expect(reading->reader, map, PNP_MAP))
        return FALSE;

    Link entry = split_entry(reading, map);
    PnpCellLook look = {0};
    gboolean ok = pnp_keys_read_fixed(reading->reader, entry.look, &pnp_cell_keys, &look);

    const PnpNode *cell = pnp_node_get(map, "cell");
    if (ok && cell == NULL && look.cells == NULL) {
        pnp_error(pnp_reader_place(reading->reader, map), "missing-key", "add, for example, cell: c3",
                  "the entry names no cell");
        return FALSE;
    }

    if (cell != NULL)
        ok &= link_cells(reading, cell, &entry);
    for (int i = 0; look.cells != NULL && i < look.cells->count; i++)
        ok &= link_cells(reading, look.cells->items[i], &entry);
    return ok;
}

static gboolean has_column(const PnpTable *table, const char *name)
{
    return pnp_table_find_column(table, name) >= 0;
}

/* The [column, row] that a table's row is about. */
static const PnpNode *pair_of_row(PnpArena *arena, const PnpTable *table, const PnpRow *row)
{
    const char *across = row->cells[pnp_table_find_column(table, "column")];
    const char *up = row->cells[pnp_table_find_column(table, "row")];

    PnpNode *pair = pnp_node_new_collection(arena, row->span, PNP_LIST, 2);
    pnp_node_append(pair, NULL, pnp_node_new_literal(arena, row->span, across));
    pnp_node_append(pair, NULL, pnp_node_new_literal(arena, row->span, up));
    return pair;
}

/* A table's row as an entry. Blank cells say nothing, and columns that nothing uses are the user's notes. */
static const PnpNode *entry_of_row(const Reading *reading, const PnpTable *table, const char **names,
                                   const PnpRow *row)
{
    PnpArena *arena = reading->reader->arena;
    PnpNode *map = pnp_node_new_collection(arena, row->span, PNP_MAP, table->column_count + 1);

    for (int i = 0; i < table->column_count; i++) {
        gboolean wanted = pnp_keys_find(&pnp_cell_keys, names[i]) != NULL ||
                          g_hash_table_contains(reading->placeholders, names[i]);
        if (wanted && row->cells[i][0] != '\0')
            pnp_node_append(map, pnp_node_new_literal(arena, row->span, names[i]),
                            pnp_node_new_literal(arena, row->span, row->cells[i]));
    }

    if (!has_column(table, "cell"))
        pnp_node_append(map, pnp_node_new_literal(arena, row->span, "cell"), pair_of_row(arena, table, row));
    return map;
}

static void report_near_misses(const Reading *reading, const PnpTable *table, const char **names)
{
    for (int i = 0; i < table->column_count; i++) {
        if (pnp_keys_find(&pnp_cell_keys, names[i]) != NULL ||
            g_hash_table_contains(reading->placeholders, names[i]))
            continue;

        for (const PnpKey *key = keys; key < keys + G_N_ELEMENTS(keys); key++) {
            if (!pnp_is_near_miss(names[i], key->name) || has_column(table, key->name))
                continue;

            g_autofree char *hint = g_strdup_printf("did you mean '%s'?", key->name);
            PnpSpan header = {table->source, table->header_row, i + 1};
            pnp_flaw((PnpPlace){.diags = reading->reader->diags, .span = header}, "near-miss", hint,
                     "nothing reads '%s', so its values are left out", table->columns[i]);
        }
    }
}

static const PnpTable *load_table(PnpDefinition *definition, const PnpNode *data, PnpTableOptions options)
{
    PnpContext *context = definition->context;
    PnpPlace place = pnp_reader_place(&definition->reader, data);
    const char *path = pnp_table_file_find(definition, data, &options);
    PnpTable *table = path != NULL ? pnp_table_load(context->loader, path, &options, place) : NULL;
    if (table == NULL)
        return NULL;
    if (!pnp_context_keep_looks(context, table))
        pnp_loader_keep(context->loader, table, (GDestroyNotify)pnp_table_free);

    PnpColumnUse *uses = pnp_arena_new(&definition->arena, PnpColumnUse, table->column_count);
    for (int i = 0; i < table->column_count; i++)
        uses[i] = definition->has_rich_text ? PNP_COLUMN_RICH : PNP_COLUMN_PLAIN;
    pnp_table_report_remarks(table, place.diags, uses);
    pnp_table_report_sum(table, place.diags);
    return table;
}

static gboolean add_table(const Reading *reading, const PnpTable *table, const PnpNode *data)
{
    PnpPlace place = pnp_reader_place(reading->reader, data);
    if (table == NULL)
        return FALSE;

    if (!has_column(table, "cell") && !(has_column(table, "column") && has_column(table, "row"))) {
        pnp_error(place, "unknown-column", "add a column 'cell', or the two columns 'column' and 'row'",
                  "the table does not say which cell each row is about");
        return FALSE;
    }

    const char **names = pnp_arena_new(reading->reader->arena, const char *, table->column_count);
    for (int i = 0; i < table->column_count; i++) {
        names[i] = pnp_name_fold_in(reading->reader->arena, table->columns[i]);
        g_hash_table_add(reading->entries->value_names, (gpointer)names[i]);
    }

    report_near_misses(reading, table, names);

    gboolean ok = TRUE;
    for (int i = 0; i < table->row_count; i++)
        ok &= add_entry(reading, entry_of_row(reading, table, names, &table->rows[i]));
    return ok;
}

gboolean pnp_cell_entries_read(PnpCellEntries *entries, PnpDefinition *definition, const PnpGrid *grid,
                               const PnpNode *list, const PnpNode *data, const PnpTableOptions *options)
{
    *entries = (PnpCellEntries){.grid = grid,
                                .value_names = g_hash_table_new(g_str_hash, g_str_equal),
                                .defaults = definition->reader.scope};
    g_autoptr(GHashTable) placeholders = g_hash_table_new(g_str_hash, g_str_equal);
    pnp_node_list_names(definition->root, &definition->arena, placeholders);
    const PnpNode *lookup = pnp_node_get(definition->root, "lookup");
    for (int i = 0; lookup != NULL && lookup->kind == PNP_MAP && i < lookup->count; i++)
        g_hash_table_add(placeholders, (gpointer)pnp_name_fold_in(&definition->arena, lookup->keys[i]->text));

    Reading reading = {entries, &definition->reader, placeholders};
    gboolean ok = data == NULL || add_table(&reading, load_table(definition, data, *options), data);
    for (int i = 0; list != NULL && i < list->count; i++)
        ok &= add_entry(&reading, list->items[i]);
    return ok;
}

static void fill_column(PnpCards *cards, const PnpCellEntries *entries, PnpColumn *column, const char *folded)
{
    for (int i = 0; i < cards->row_count; i++) {
        PnpCellScope scope = pnp_cell_scope(entries, i, &cards->arena);
        const PnpNode *typed = pnp_cell_entries_find(entries, i, folded);
        column->values[i] = pnp_scope_lookup(&scope.scope, folded);
        if (typed != NULL)
            cards->rows[i] = typed->span;
    }
}

gboolean pnp_cell_entries_look_up(PnpCellEntries *entries, PnpDefinition *definition, const PnpNode *lookup)
{
    if (lookup == NULL)
        return TRUE;

    const PnpReader *reader = &definition->reader;
    int errors = pnp_diags_count(reader->diags, PNP_ERROR);
    PnpCards *cards = pnp_cards_new(entries->grid->count, lookup->span);
    for (int i = 0; i < cards->row_count; i++)
        cards->rows[i] = lookup->span;

    /* A name that the cells lack may be one that an earlier look-up makes. */
    for (int i = 0; i < lookup->count; i++) {
        const char *folded = pnp_name_fold_in(reader->arena, lookup->keys[i]->text);
        PnpCellScope first = pnp_cell_scope(entries, 0, reader->arena);
        PnpColumn *column =
            pnp_scope_lookup(&first.scope, folded) != NULL
                ? pnp_cards_add(cards, lookup->keys[i]->text, pnp_reader_place(reader, lookup))
                : NULL;
        if (column != NULL)
            fill_column(cards, entries, column, folded);
    }

    pnp_rows_look_up(cards, definition, lookup);
    entries->looked_up = cards;
    return pnp_diags_count(reader->diags, PNP_ERROR) == errors;
}

const char *pnp_cell_look_get_words(const PnpCellLook *look, const PnpDefinition *definition)
{
    const char *marked = look->text != NULL && definition->markup == PNP_MARKUP_RICH
                             ? pnp_styled_cells_find(definition->context->styled, look->text)
                             : NULL;
    return marked != NULL ? marked : look->text;
}

gboolean pnp_cell_look_find_picture(const PnpCellLook *look, const PnpDefinition *definition,
                                    const PnpReader *reader, PnpPlace place, PnpIcon *picture)
{
    g_autofree char *name = g_path_get_basename(look->picture);
    if (pnp_names_icon(name)) {
        PnpVocabulary vocabulary = pnp_definition_get_vocabulary(definition, reader);
        return pnp_icon_find(&vocabulary, name, reader->arena, place, picture);
    }

    *picture = (PnpIcon){.art = pnp_definition_load_art(definition, look->picture, FALSE, place)};
    return picture->art != NULL;
}

void pnp_cell_entries_clear(PnpCellEntries *entries)
{
    g_clear_pointer(&entries->looked_up, pnp_cards_free);
    g_clear_pointer(&entries->newest, g_free);
    g_clear_pointer(&entries->value_names, g_hash_table_unref);
}

static const Link *newest_link(const PnpCellEntries *entries, int index)
{
    return entries->newest != NULL ? entries->newest[index] : NULL;
}

const PnpNode *pnp_cell_entries_find(const PnpCellEntries *entries, int index, const char *key)
{
    for (const Link *link = newest_link(entries, index); link != NULL; link = link->older) {
        const PnpNode *value = pnp_node_get(link->values, key);
        if (value != NULL)
            return value;
    }
    return NULL;
}

void pnp_cell_entries_apply(const PnpCellEntries *entries, const PnpReader *reader, int index,
                            PnpCellLook *look)
{
    g_autoptr(GSList) oldest_first = NULL;
    for (const Link *link = newest_link(entries, index); link != NULL; link = link->older)
        oldest_first = g_slist_prepend(oldest_first, (gpointer)link->look);

    for (const GSList *at = oldest_first; at != NULL; at = at->next)
        pnp_keys_read(reader, at->data, &pnp_cell_keys, look);
}

static const char *lookup(const PnpScope *scope, const char *name)
{
    const PnpCellScope *self = (const PnpCellScope *)scope;
    const PnpGrid *grid = self->entries->grid;
    const PnpCell *cell = &grid->cells[self->index];

    int numbers[] = {cell->column + 1, cell->row + 1, grid->start + self->index, grid->count};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (strcmp(name, own_names[i]) == 0)
            return pnp_arena_printf(self->arena, "%d", numbers[i]);

    PnpShortName storage;
    if (strcmp(name, "$name") == 0)
        return pnp_arena_strdup(self->arena, pnp_grid_name(grid, self->index, &storage));

    /* What a cell says itself wins over a look-up, and that over a default. */
    gboolean is_value = g_hash_table_contains(self->entries->value_names, name);
    const PnpNode *value = is_value ? pnp_cell_entries_find(self->entries, self->index, name) : NULL;
    if (value != NULL)
        return value->text;

    PnpRowScope row = pnp_row_scope(self->entries->looked_up, self->index, NULL);
    const char *text = row.cards != NULL ? pnp_scope_lookup(&row.scope, name) : NULL;
    if (text == NULL && is_value)
        text = pnp_scope_lookup(scope->outer, name);
    return text == NULL && is_value ? "" : text;
}

static void list_names(const PnpScope *scope, GPtrArray *names)
{
    const PnpCellScope *self = (const PnpCellScope *)scope;
    for (gsize i = 0; i < G_N_ELEMENTS(own_names); i++)
        g_ptr_array_add(names, (gpointer)own_names[i]);

    g_autofree const char **values = pnp_names_sorted(self->entries->value_names);
    for (const char **value = values; *value != NULL; value++)
        g_ptr_array_add(names, (gpointer)*value);

    PnpRowScope row = pnp_row_scope(self->entries->looked_up, self->index, NULL);
    if (row.cards != NULL)
        row.scope.list(&row.scope, names);
}

PnpCellScope pnp_cell_scope(const PnpCellEntries *entries, int index, PnpArena *arena)
{
    return (PnpCellScope){
        {.lookup = lookup, .list = list_names, .outer = entries->defaults}, entries, index, arena};
}
