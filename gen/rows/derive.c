/* The columns that a definition changes or adds: translations, defaults and computed columns. */
#include "rows/derive.h"

#include "base/limits.h"
#include "base/words.h"
#include "data/yaml/conditions.h"
#include "data/yaml/marked.h"

#include <string.h>

void pnp_column_keep_untranslated(PnpCards *cards, PnpColumn *column)
{
    if (column->untranslated == NULL)
        column->untranslated = pnp_column_copy_values(cards, column);
}

gboolean pnp_column_is_translation(const char *name, const PnpDefinition *definition)
{
    const char *at = strrchr(name, '@'), *general = definition->general_language;
    return at != NULL && definition->translated &&
           (g_ascii_strcasecmp(at + 1, definition->language) == 0 ||
            (general != NULL && g_ascii_strcasecmp(at + 1, general) == 0));
}

/* Returns: (nullable). */
static const PnpColumn *find_translation(PnpCards *cards, const PnpColumn *column, const char *language)
{
    g_autofree char *name = language != NULL ? g_strdup_printf("%s@%s", column->name, language) : NULL;
    return name != NULL ? pnp_cards_find(cards, name) : NULL;
}

static void translate_column(PnpCards *cards, const PnpDefinition *definition, PnpColumn *column)
{
    const PnpColumn *general = find_translation(cards, column, definition->general_language);
    const PnpColumn *translation = find_translation(cards, column, definition->language);
    if (translation == NULL)
        translation = general;
    if (translation == NULL)
        return;

    pnp_column_keep_untranslated(cards, column);
    for (int row = 0; row < cards->row_count; row++) {
        if (cards->origins[row].is_translated)
            continue;

        if (translation->values[row][0] != '\0')
            column->values[row] = translation->values[row];
        else if (general != NULL && general->values[row][0] != '\0')
            column->values[row] = general->values[row];
        else if (column->values[row][0] != '\0' && definition->needs_translation)
            pnp_warning((PnpPlace){.diags = definition->reader.diags,
                                   .span = pnp_cards_cell_span(cards, translation, row)},
                        "missing-translation", NULL,
                        "row %d, column '%s' is blank, so '%s' stays untranslated", cards->rows[row].line,
                        translation->name, column->values[row]);
    }
}

void pnp_cards_translate(PnpCards *cards, const PnpDefinition *definition)
{
    gboolean offered = definition->reader.translations != NULL;
    for (guint i = 0; i < cards->columns->len; i++) {
        PnpColumn *column = cards->columns->pdata[i];
        offered |= pnp_column_is_translation(column->name, definition);
        translate_column(cards, definition, column);
    }
    for (int row = 0; row < cards->row_count; row++)
        cards->origins[row].is_translated = TRUE;

    if (!offered && definition->needs_translation)
        pnp_note((PnpPlace){.diags = definition->reader.diags, .span = cards->header}, "missing-translation",
                 NULL, "no column's name ends in '@%s', so the cards stay in their own language",
                 definition->language);
}

gboolean pnp_computed_value_fits(const PnpReader *reader, const PnpNode *recipe, const char *value,
                                 gsize *bytes)
{
    *bytes += strlen(value);
    if (*bytes <= (gsize)PNP_MAX_FILE_BYTES)
        return TRUE;

    pnp_error(pnp_reader_place(reader, recipe), "limit", NULL,
              "computed columns pass the limit of 64 MiB for a table");
    return FALSE;
}

typedef struct {
    PnpCards *cards;
    PnpStyledCells *styled;
    gboolean blanks_only; /* a cell that has a value keeps it */
    gsize bytes;
} Computing;

/* Returns FALSE after an error that would only come again. */
static gboolean fill_cells(Computing *computing, PnpReader outer, const PnpNode *recipe, const char **cells)
{
    PnpCards *cards = computing->cards;
    const PnpColumn *names = pnp_cards_find_names(cards);
    for (int row = 0; row < cards->row_count; row++) {
        if (computing->blanks_only && cells[row][0] != '\0')
            continue;

        g_auto(PnpArena) scratch = {0};
        PnpRowReader own;
        outer.arena = &scratch;
        const PnpReader *reader = pnp_row_reader_set_up(&own, &outer, cards, names, row);
        const char *value = pnp_read_prose(reader, recipe);
        if (value == NULL || value == recipe->text) {
            cells[row] = value != NULL ? value : "";
            continue;
        }

        if (!pnp_computed_value_fits(&outer, recipe, value, &computing->bytes))
            return FALSE;

        const char *marked = pnp_read_marked(computing->styled, reader, recipe);
        cells[row] = marked != NULL ? pnp_styled_cells_keep(computing->styled, value, marked)
                                    : pnp_arena_strdup(&cards->arena, value);
    }
    return TRUE;
}

/* Those who type --set may expect it to win over the table. */
static void check_setting(const PnpCards *cards, const PnpReader *reader, const PnpColumn *column)
{
    for (int row = 0; row < cards->row_count; row++)
        if (column->values[row][0] == '\0')
            return;

    pnp_flaw((PnpPlace){.diags = reader->diags, .span = cards->header}, "unused-option",
             "to choose rows, give the setting another name and test it in 'where'",
             "--set fills only blank cells, and the column '%s' has none", column->name);
}

void pnp_cards_compute(PnpCards *cards, const PnpReader *reader, PnpStyledCells *styled, const PnpNode *map,
                       gboolean blanks_only)
{
    Computing computing = {cards, styled, blanks_only, 0};
    for (int i = 0; map != NULL && i < map->count; i++) {
        /* Asked before the column exists, so that one which names only itself is an error. */
        PnpRowReader first;
        const PnpNode *recipe = map->items[i];
        gboolean sound =
            pnp_read_expect(reader, recipe, PNP_SCALAR) &&
            (cards->row_count == 0 ||
             pnp_check_placeholders(pnp_row_reader_set_up(&first, reader, cards, NULL, 0), recipe));

        PnpColumn *column = pnp_cards_add(cards, map->keys[i]->text, pnp_reader_place(reader, map->keys[i]));
        if (column == NULL || !sound)
            continue;

        if (blanks_only && recipe->span.source == NULL && column->number > 0)
            check_setting(cards, reader, column);
        if (reader->translated) {
            pnp_column_keep_untranslated(cards, column);
            sound = fill_cells(&computing, pnp_reader_original(reader), recipe, column->untranslated);
        }
        if (sound)
            fill_cells(&computing, *reader, recipe, column->values);
    }
}

/* @awaited maps a folded name to the file whose `columns` make it, or to NULL for a late default. */
static gboolean must_wait(const PnpNode *recipe, GHashTable *awaited, PnpArena *arena)
{
    g_autoptr(GHashTable) read = g_hash_table_new(g_str_hash, g_str_equal);
    pnp_node_list_names(recipe, arena, read);
    g_autofree const char **names = pnp_names_sorted(read);

    gpointer source = NULL;
    for (const char **name = names; *name != NULL; name++)
        if (g_hash_table_lookup_extended(awaited, *name, NULL, &source) && source != recipe->span.source)
            return TRUE;
    return FALSE;
}

PnpDefaults pnp_defaults_split(const PnpCards *cards, PnpArena *arena, const PnpNode *defaults,
                               const PnpNode *columns)
{
    if (defaults == NULL || columns == NULL || !defaults->templated)
        return (PnpDefaults){defaults, NULL};

    g_autoptr(GHashTable) awaited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) needed = g_hash_table_new(g_str_hash, g_str_equal); /* by `columns` */
    pnp_node_list_names(columns, arena, needed);
    for (int i = 0; i < columns->count; i++) {
        g_autofree char *name = pnp_name_fold(columns->keys[i]->text);
        g_hash_table_add(needed, (gpointer)pnp_arena_strdup(arena, name));
        if (pnp_cards_find(cards, name) == NULL)
            g_hash_table_insert(awaited, g_steal_pointer(&name), (gpointer)columns->items[i]->span.source);
    }

    PnpNode *early = pnp_node_new_collection(arena, defaults->span, PNP_MAP, defaults->count);
    PnpNode *late = pnp_node_new_collection(arena, defaults->span, PNP_MAP, defaults->count);
    for (int i = 0; i < defaults->count; i++) {
        g_autofree char *name = pnp_name_fold(defaults->keys[i]->text);
        gboolean waits =
            !g_hash_table_contains(needed, name) && must_wait(defaults->items[i], awaited, arena);
        pnp_node_append(waits ? late : early, defaults->keys[i], defaults->items[i]);
        if (waits)
            g_hash_table_insert(awaited, g_steal_pointer(&name), NULL);
    }
    return (PnpDefaults){early, late};
}
