/* The columns that a definition changes or adds: translations, defaults, computed columns and look-ups. */
#include "kinds/deck/cards.h"

#include "base/limits.h"
#include "base/words.h"

#include <string.h>

const char *pnp_column_get_original(const PnpColumn *column, int row)
{
    if (column->untranslated != NULL && column->untranslated[row][0] != '\0')
        return column->untranslated[row];
    return column->values[row];
}

static const char **copy_values(PnpCards *cards, const PnpColumn *column)
{
    return pnp_arena_copy(&cards->arena, column->values, (gsize)cards->row_count * sizeof *column->values);
}

static void keep_untranslated(PnpCards *cards, PnpColumn *column)
{
    if (column->untranslated == NULL)
        column->untranslated = copy_values(cards, column);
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

    keep_untranslated(cards, column);
    for (int row = 0; row < cards->row_count; row++) {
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

static void translate(PnpCards *cards, const PnpDefinition *definition)
{
    gboolean offered = definition->reader.translations != NULL;
    for (guint i = 0; i < cards->columns->len; i++) {
        PnpColumn *column = cards->columns->pdata[i];
        offered |= pnp_column_is_translation(column->name, definition);
        translate_column(cards, definition, column);
    }

    if (!offered && definition->needs_translation)
        pnp_note((PnpPlace){.diags = definition->reader.diags, .span = cards->header}, "missing-translation",
                 NULL, "no column's name ends in '@%s', so the cards stay in their own language",
                 definition->language);
}

/* With @blanks_only, a cell that has a value keeps it. Returns FALSE after an error. */
static gboolean fill_cells(PnpCards *cards, PnpReader reader, const PnpNode *recipe, gboolean blanks_only,
                           const char **cells, gsize *bytes)
{
    for (int row = 0; row < cards->row_count; row++) {
        if (blanks_only && cells[row][0] != '\0')
            continue;

        g_auto(PnpArena) scratch = {0};
        PnpRowScope scope = pnp_row_scope(cards, row, NULL);
        reader.arena = &scratch;
        reader.scope = &scope.scope;
        const char *value = pnp_read_prose(&reader, recipe);
        if (value == NULL)
            return FALSE;
        if (value == recipe->text) {
            cells[row] = value;
            continue;
        }

        *bytes += strlen(value);
        if (*bytes > (gsize)PNP_MAX_FILE_BYTES) {
            pnp_error(pnp_reader_place(&reader, recipe), "limit", NULL,
                      "computed columns pass the limit of 64 MiB for a table");
            return FALSE;
        }
        cells[row] = pnp_arena_strdup(&cards->arena, value);
    }
    return TRUE;
}

static void compute(PnpCards *cards, PnpReader reader, const PnpNode *map, gboolean blanks_only)
{
    gsize bytes = 0;
    for (int i = 0; map != NULL && i < map->count; i++) {
        /* Asked before the column exists, so that one which names only itself is an error. */
        PnpRowScope first = pnp_row_scope(cards, 0, NULL);
        reader.scope = &first.scope;
        gboolean sound = pnp_read_prose(&reader, map->items[i]) != NULL;

        PnpColumn *column = pnp_cards_add(cards, map->keys[i]->text, pnp_reader_place(&reader, map->keys[i]));
        if (column == NULL || !sound)
            continue;

        if (reader.translated) {
            keep_untranslated(cards, column);
            sound = fill_cells(cards, pnp_reader_original(&reader), map->items[i], blanks_only,
                               column->untranslated, &bytes);
        }
        if (sound)
            fill_cells(cards, reader, map->items[i], blanks_only, column->values, &bytes);
    }
}

static void report_unlisted(const PnpCards *cards, const PnpReader *reader, const PnpColumn *column, int row,
                            const PnpNode *entries)
{
    g_autofree const char **names = pnp_node_list_keys(entries);
    const char *value = pnp_column_get_original(column, row);
    g_autofree char *hint = pnp_suggest_or_list(value, names);
    pnp_error((PnpPlace){.diags = reader->diags, .span = pnp_cards_cell_span(cards, column, row)},
              "unknown-name", hint,
              "'%s' in the column '%s' is not in 'lookup', which has no \"*\" for other values", value,
              column->name);
}

/* Where the deck has such a column already, a look-up fills only its blank cells. */
static PnpColumn *add_field(PnpCards *cards, const char *name, PnpPlace place)
{
    guint before = cards->columns->len;
    PnpColumn *field = pnp_cards_add(cards, name, place);
    if (field == NULL || field->looked_up)
        return field;

    field->looked_up = TRUE;
    if (cards->columns->len == before)
        field->given = copy_values(cards, field);
    return field;
}

/* The forms in which a value finds its entry, the closest first: "K" and "k" may have one each, and "2.0"
 * finds that of 2. */
typedef enum { AS_TYPED, AS_NAME, AS_NUMBER, FORM_COUNT } Form;

/* Returns: (nullable). */
static char *make_key(const char *value, Form form)
{
    if (form == AS_TYPED)
        return g_strconcat("=", value, NULL);
    if (form == AS_NAME) {
        g_autofree char *folded = pnp_name_fold(value);
        return g_strconcat("~", folded, NULL);
    }

    PnpTypedNumber number;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    gboolean is_code = value[0] == '+' || (value[0] == '0' && g_ascii_isdigit(value[1]));
    if (is_code || !pnp_number_read(value, &number) || number.ambiguous || number.percent)
        return NULL;
    return g_strconcat("#", g_ascii_dtostr(digits, sizeof digits, number.value), NULL);
}

static void index_entry(GHashTable *index, const char *value, GPtrArray *cells)
{
    for (Form form = AS_TYPED; form < FORM_COUNT; form++) {
        char *key = make_key(value, form);
        if (key != NULL)
            g_hash_table_insert(index, key, g_ptr_array_ref(cells));
    }
}

static const GPtrArray *find_entry(GHashTable *index, const char *value)
{
    const GPtrArray *cells = NULL;
    for (Form form = AS_TYPED; form < FORM_COUNT && cells == NULL; form++) {
        g_autofree char *key = make_key(value, form);
        cells = key != NULL ? g_hash_table_lookup(index, key) : NULL;
    }
    return cells;
}

/* Adds the columns "suit.color" and so on, and returns the entries for find_entry(). */
static GHashTable *index_entries(PnpCards *cards, const PnpReader *reader, const PnpColumn *column,
                                 const PnpNode *entries)
{
    GHashTable *index =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);

    for (int i = 0; i < entries->count; i++) {
        const PnpNode *entry = entries->items[i];
        g_autoptr(GPtrArray) cells = g_ptr_array_new(); /* a column, then its value */
        index_entry(index, entries->keys[i]->text, cells);
        if (!pnp_read_expect(reader, entry, PNP_MAP))
            continue;

        for (int j = 0; j < entry->count; j++) {
            g_autofree char *name = g_strdup_printf("%s.%s", column->name, entry->keys[j]->text);
            PnpColumn *field = add_field(cards, name, pnp_reader_place(reader, entry->keys[j]));
            const char *value = pnp_read_prose(reader, entry->items[j]);
            if (field != NULL && value != NULL) {
                g_ptr_array_add(cells, field);
                g_ptr_array_add(cells, (gpointer)value);
            }
        }
    }
    return index;
}

static void set_fields(const GPtrArray *cells, int row)
{
    for (guint i = 0; cells != NULL && i < cells->len; i += 2) {
        PnpColumn *field = cells->pdata[i];
        if (field->given == NULL || field->given[row][0] == '\0')
            field->values[row] = cells->pdata[i + 1];
    }
}

static void look_up(PnpCards *cards, const PnpReader *reader, const PnpNode *name, const PnpNode *entries)
{
    const PnpColumn *column = pnp_cards_need(cards, reader, name);
    if (column == NULL || !pnp_read_expect(reader, entries, PNP_MAP))
        return;

    g_autoptr(GHashTable) index = index_entries(cards, reader, column, entries);
    const GPtrArray *others = find_entry(index, "*");
    for (int row = 0; row < cards->row_count; row++) {
        const char *value = pnp_column_get_original(column, row);
        const GPtrArray *own = find_entry(index, value);
        if (own == NULL && others == NULL && !pnp_text_is_blank(value))
            report_unlisted(cards, reader, column, row, entries);

        set_fields(others, row);
        set_fields(own, row);
    }
}

void pnp_cards_derive(PnpCards *cards, const PnpDefinition *definition, const PnpNode *defaults,
                      const PnpNode *columns, const PnpNode *lookup)
{
    if (definition->translated)
        translate(cards, definition);

    compute(cards, definition->reader, defaults, TRUE);
    compute(cards, definition->reader, columns, FALSE);
    for (int i = 0; lookup != NULL && i < lookup->count; i++)
        look_up(cards, &definition->reader, lookup->keys[i], lookup->items[i]);
}
