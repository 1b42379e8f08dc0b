/* Filters and sorts rows. Both go by a deck's own language, so that a card keeps its number in every other.
 */
#include "rows/choose.h"

#include "base/words.h"
#include "data/yaml/conditions.h"
#include "formula/template.h"
#include "rows/derive.h"

#include <string.h>

#define MOST_SORT_KEYS 16 /* each holds a value for every row */

gboolean pnp_cards_filter(PnpCards *cards, const PnpReader *reader, const PnpNode *where)
{
    if (cards->row_count == 0)
        return TRUE;

    int errors = pnp_diags_count(reader->diags, PNP_ERROR);
    const PnpExpression *condition = pnp_condition_compile(&cards->arena, where);
    PnpReader outer = pnp_reader_original(reader);
    PnpRowReader own;
    pnp_condition_check_names(pnp_row_reader_set_up(&own, &outer, cards, NULL, 0), condition);
    if (pnp_diags_count(reader->diags, PNP_ERROR) > errors)
        return FALSE;
    pnp_condition_check(&own.reader, where);

    const PnpColumn *names = pnp_cards_find_names(cards);
    int *kept = g_new(int, cards->row_count), count = 0;
    for (int row = 0; row < cards->row_count; row++) {
        g_auto(PnpArena) scratch = {0};
        outer.arena = &scratch;
        if (pnp_condition_holds(pnp_row_reader_set_up(&own, &outer, cards, names, row), condition))
            kept[count++] = row;
    }

    pnp_cards_rearrange(cards, kept, count);
    g_free(kept);
    return pnp_diags_count(reader->diags, PNP_ERROR) == errors;
}

/* In the order of a spreadsheet. */
typedef enum { NUMBER, WORDS, BLANK } Rank;

typedef struct {
    Rank rank;
    double number;
    const char *words;
} SortValue;

typedef struct {
    SortValue *values; /* for each row */
    gboolean falls;
} SortKey;

/* The same on every computer: without case and accents, and with "Card 2" before "Card 10". */
static const char *make_comparable(PnpArena *arena, const char *text)
{
    g_autofree char *folded = pnp_name_fold(text);
    g_autofree char *apart = g_utf8_normalize(folded, -1, G_NORMALIZE_NFKD);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = apart != NULL ? apart : ""; *at != '\0'; at = g_utf8_next_char(at))
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(letters, g_utf8_get_char(at));

    g_autofree char *padded = pnp_pad_numbers(letters->str);
    return pnp_arena_strdup(arena, padded);
}

static SortValue read_value(PnpArena *arena, const char *text, PnpPlace place)
{
    PnpTypedNumber number;
    if (pnp_text_is_blank(text))
        return (SortValue){.rank = BLANK};
    if (!pnp_number_read(text, &number))
        return (SortValue){.rank = WORDS, .words = make_comparable(arena, text)};

    if (number.ambiguous) {
        g_autofree char *hint = pnp_number_advise(number);
        pnp_flaw(place, "ambiguous-number", hint, "'%s' has two meanings, and is sorted as the larger", text);
    }
    return (SortValue){.rank = NUMBER, .number = number.value};
}

/* A placeholder that no row decides, such as a setting, gives a column's name. */
static gboolean is_worked_out(const PnpReader *reader, const PnpNode *node)
{
    PnpReader silent = *reader;
    silent.diags = NULL;
    return node->template != NULL &&
           (pnp_text_has_formula(node->text) || !pnp_check_placeholders(&silent, node));
}

/* A column whose own name starts with a minus comes first. Returns: (nullable): NULL after an error. */
static const PnpNode *find_sorted_column(const PnpCards *cards, const PnpReader *reader, const PnpNode *node,
                                         SortKey *key)
{
    const char *name = pnp_read_text(reader, node);
    if (name == NULL)
        return NULL;

    gboolean is_column = pnp_cards_find(cards, name) != NULL;
    if (!is_column &&
        g_regex_match_simple(" (asc|desc)(ending)?$|,", name, G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
        pnp_error(pnp_reader_place(reader, node), "unknown-column",
                  "list the columns, with a minus for falling order: [faction, -cost]", "unknown column '%s'",
                  name);
        return NULL;
    }

    key->falls = name[0] == '-' && !is_column;
    return pnp_node_new_literal(reader->arena, node->span, key->falls ? name + 1 : name);
}

/* @bytes counts what the formulas of all keys make. Returns FALSE after an error. */
static gboolean read_key(const PnpCards *cards, const PnpReader *reader, const PnpNode *node, SortKey *key,
                         gsize *bytes)
{
    const PnpNode *column = NULL;
    if (is_worked_out(reader, node))
        key->falls = node->text[0] == '-';
    else if ((column = find_sorted_column(cards, reader, node, key)) == NULL)
        return FALSE;

    const PnpColumn *names = pnp_cards_find_names(cards);
    key->values = pnp_arena_new(reader->arena, SortValue, cards->row_count);
    for (int row = 0; row < cards->row_count; row++) {
        PnpRowReader own;
        pnp_row_reader_set_up(&own, reader, cards, names, row);
        const char *text =
            column != NULL ? pnp_read_column(&own.reader, column) : pnp_read_text(&own.reader, node);
        if (text == NULL || (column == NULL && !pnp_computed_value_fits(reader, node, text, bytes)))
            return FALSE;

        if (column == NULL && key->falls)
            text++;
        key->values[row] = read_value(reader->arena, text, pnp_reader_place(&own.reader, node));
    }
    return TRUE;
}

/* Blanks come last either way. */
static int compare_values(const SortValue *a, const SortValue *b, gboolean falls)
{
    if (a->rank == BLANK || b->rank == BLANK)
        return (a->rank == BLANK) - (b->rank == BLANK);

    int order = (int)a->rank - (int)b->rank;
    if (order == 0)
        order = a->rank == NUMBER ? pnp_compare_numbers(a->number, b->number) : strcmp(a->words, b->words);
    return falls ? -order : order;
}

/* @keys ends with one that has no values. */
static int compare_rows(gconstpointer first, gconstpointer second, gpointer keys)
{
    int a = *(const int *)first, b = *(const int *)second, order = 0;
    for (const SortKey *key = keys; order == 0 && key->values != NULL; key++)
        order = compare_values(&key->values[a], &key->values[b], key->falls);
    return order != 0 ? order : a - b;
}

void pnp_cards_sort(PnpCards *cards, const PnpReader *reader, const PnpNode *sort)
{
    int count = pnp_node_count_as_list(sort);
    if (count > MOST_SORT_KEYS)
        pnp_error(pnp_reader_place(reader, sort), "limit", NULL, "'sort' passes the limit of %d columns",
                  MOST_SORT_KEYS);
    if (cards->row_count == 0 || count > MOST_SORT_KEYS)
        return;

    g_auto(PnpArena) arena = {0};
    PnpReader own = pnp_reader_original(reader);
    own.arena = &arena;
    SortKey *keys = pnp_arena_new(&arena, SortKey, count + 1);
    gboolean sound = TRUE;
    gsize bytes = 0;
    for (int i = 0; i < count; i++)
        sound &= read_key(cards, &own, pnp_node_item_as_list(sort, i), &keys[i], &bytes);
    if (!sound)
        return;

    g_autoptr(GArray) order = g_array_sized_new(FALSE, FALSE, sizeof(int), cards->row_count);
    for (int row = 0; row < cards->row_count; row++)
        g_array_append_val(order, row);
    g_array_sort_with_data(order, compare_rows, keys);
    pnp_cards_rearrange(cards, (const int *)(void *)order->data, cards->row_count);
}

void pnp_choice_list_names(const PnpNode *map, PnpArena *arena, GHashTable *names)
{
    const PnpNode *where = pnp_node_get(map, "where"), *sort = pnp_node_get(map, "sort");
    if (where != NULL)
        pnp_expression_list_names(pnp_condition_compile(arena, where), names);

    for (int i = 0; sort != NULL && i < pnp_node_count_as_list(sort); i++) {
        const char *name = pnp_node_item_as_list(sort, i)->text;
        if (name != NULL)
            g_hash_table_add(names, (gpointer)pnp_name_fold_in(arena, name[0] == '-' ? name + 1 : name));
    }
}
