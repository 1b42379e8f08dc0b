/* Counts and names a deck's cards. */
#include "kinds/deck/pieces.h"

#include "base/limits.h"

#include <math.h>
#include <string.h>

const char *const pnp_count_columns[] = {"count", "qty", "quantity", "copies", "@count", "card-count", NULL};

/* Whether `count` is none or a number, which then goes to @fixed. A column of that name comes first. */
static gboolean read_fixed_count(const PnpCards *cards, const PnpNode *key, int *fixed)
{
    if (key->text == NULL || pnp_cards_find(cards, key->text) != NULL)
        return FALSE;
    if (g_ascii_strcasecmp(key->text, "none") == 0)
        return TRUE;
    return g_ascii_isdigit(key->text[0]) && pnp_integer_read(key->text, fixed);
}

static const PnpColumn *guess_count_column(const PnpCards *cards, const PnpReader *reader)
{
    const PnpColumn *found = NULL;
    for (const char *const *name = pnp_count_columns; *name != NULL; name++) {
        const PnpColumn *column = pnp_cards_find(cards, *name);
        if (column == NULL)
            continue;

        if (found != NULL) {
            g_autofree char *hint = g_strdup_printf(
                "choose one in the definition with 'count: %s', or write 'count: none'", found->name);
            pnp_error((PnpPlace){.diags = reader->diags, .span = cards->header}, "ambiguous-count", hint,
                      "both '%s' and '%s' could give the number of copies", found->name, column->name);
            return NULL;
        }
        found = column;
    }
    return found;
}

/* Returns NULL where every row has @fixed copies. */
static const PnpColumn *find_count_column(const PnpCards *cards, const PnpReader *reader, const PnpNode *key,
                                          int *fixed)
{
    if (key == NULL)
        return guess_count_column(cards, reader);
    if (read_fixed_count(cards, key, fixed))
        return NULL;
    return pnp_cards_need(cards, reader, key);
}

static const char *skip_times(const char *text)
{
    text = pnp_skip_blanks(text);
    if (g_str_has_prefix(text, "×"))
        return pnp_skip_blanks(text + strlen("×"));
    return *text == 'x' || *text == 'X' ? pnp_skip_blanks(text + 1) : text;
}

/* Lists of cards also say "3x" or "×3". */
static gboolean read_count(const char *text, PnpTypedNumber *count)
{
    const char *end = pnp_number_scan(skip_times(text), count);
    return end != NULL && *skip_times(end) == '\0';
}

/* @origin is the column of the table that @column has its values from, if any. A cell that shows nothing may
 * have been given a default since, but it was never blank. */
static const char *get_amount(const PnpCards *cards, const PnpColumn *column, const PnpColumn *origin,
                              int row)
{
    const char *value = origin != NULL ? column->values[row] : pnp_column_get_original(column, row);
    int index = origin != NULL ? pnp_cards_find_in_table(cards, origin, row) : -1;
    if (index < 0)
        return value;

    const PnpRow *cells = cards->origins[row].row;
    const char *stored = pnp_row_get_stored(cells, index), *shown = cells->cells[index];
    gboolean is_own = stored != NULL && (g_str_equal(value, shown) || (*shown == '\0' && !column->looked_up));
    return is_own ? stored : value;
}

const char *pnp_column_get_amount(const PnpCards *cards, const PnpColumn *column, int row)
{
    return get_amount(cards, column, column, row);
}

/* Returns: (nullable): @column, unless the definition computes it; then the one of which it is a mere copy.
 */
static const PnpColumn *find_origin(const PnpCards *cards, const PnpColumn *column, const PnpNode *computed)
{
    for (int i = 0; computed != NULL && computed->kind == PNP_MAP && i < computed->count; i++) {
        if (pnp_cards_find(cards, computed->keys[i]->text) != column)
            continue;

        const char *recipe = computed->items[i]->text;
        if (recipe == NULL || !g_str_has_prefix(recipe, "{{") || !g_str_has_suffix(recipe, "}}"))
            return NULL;

        g_autofree char *name = g_strndup(recipe + strlen("{{"), strlen(recipe) - strlen("{{}}"));
        return pnp_cards_find(cards, name);
    }
    return column;
}

typedef struct {
    const PnpColumn *column, *origin;
    const PnpNode *formula; /* that `count` holds; may be NULL */
} Counts;

/* A count beyond the limit of cards is cut down to just beyond it. */
static int read_copies(const PnpCards *cards, const PnpReader *reader, const Counts *counts,
                       const PnpSubject *subject, int row)
{
    const PnpColumn *column = counts->column;
    const char *text = get_amount(cards, column, counts->origin, row);
    if (pnp_text_is_blank(text))
        return 1;

    /* "1.000" could be a thousand, and that is too many cards to guess at. */
    PnpTypedNumber count = {0};
    gboolean is_number = read_count(text, &count);
    gboolean has_two_meanings = is_number && count.other != count.value;
    if (is_number && !has_two_meanings && count.value >= 0 && count.value == floor(count.value))
        return (int)MIN(count.value, PNP_MAX_CARDS + 1);

    PnpSpan span = pnp_cards_cell_span(cards, column, row);
    if (counts->formula != NULL) {
        pnp_error((PnpPlace){reader->diags, counts->formula->span, subject}, "bad-count",
                  "round it with INT, or keep it at 0 or more with MAX",
                  "'%s' is not a whole number of copies", text);
        return 1;
    }

    g_autofree char *advice = has_two_meanings ? pnp_number_advise(count) : NULL;
    pnp_error((PnpPlace){.diags = reader->diags, .span = span}, "bad-count",
              advice != NULL ? advice
                             : "write 0 or more; a blank is 1. To print each row once, use --count-column "
                               "none, or in a definition 'count: none'",
              "%s %d, column '%s': '%s' is not a whole number of copies",
              cards->table != NULL ? "row" : "line", span.line, column->name, text);
    return 1;
}

static const PnpColumn *find_name_column(const PnpCards *cards, const PnpReader *reader, const PnpNode *key)
{
    const PnpColumn *column = key != NULL ? pnp_cards_need(cards, reader, key) : NULL;
    return column != NULL ? column : pnp_cards_find_names(cards);
}

static void name_piece(PnpPart *part, const PnpCards *cards, const PnpColumn *names, int row)
{
    const char *name = NULL;
    if (names != NULL && names->values[row][0] != '\0')
        name = pnp_column_get_original(names, row);

    PnpPiece *piece = &part->pieces[row];
    piece->subject = (PnpSubject){name, cards->rows[row], part->context->subjects++};
    if (name != NULL)
        piece->name = name;
    else if (cards->tables->len > 1)
        piece->name = pnp_arena_printf(&part->arena, "%s row %d", cards->origins[row].table_name,
                                       cards->rows[row].line);
    else if (cards->table != NULL)
        piece->name = pnp_arena_printf(&part->arena, "row %d", cards->rows[row].line);
    else
        piece->name = pnp_arena_printf(&part->arena, "card %d", row + 1);
}

/* The rows after the one that passes the limit get no copies. */
static void count_copies(PnpPart *part, const PnpCards *cards, const PnpDefinition *definition,
                         const PnpColumn *counts, int fixed)
{
    const PnpReader *reader = &definition->reader;
    const PnpNode *key = pnp_node_get(definition->root, "count");
    Counts source = {counts, NULL, key != NULL && key->template != NULL ? key : NULL};
    if (counts != NULL && source.formula == NULL)
        source.origin = find_origin(cards, counts, pnp_node_get(definition->root, "columns"));

    int total = 0;
    for (int row = 0; row < cards->row_count; row++) {
        int copies =
            counts != NULL ? read_copies(cards, reader, &source, &part->pieces[row].subject, row) : fixed;
        part->pieces[row].copies = copies;
        total += copies;

        if (total > PNP_MAX_CARDS) {
            PnpSpan span = counts != NULL ? pnp_cards_cell_span(cards, counts, row) : cards->rows[row];
            pnp_error((PnpPlace){.diags = reader->diags, .span = span}, "limit", NULL,
                      "the copies pass the limit of 100,000 cards in a run");
            return;
        }
    }

    if (total == 0)
        pnp_error((PnpPlace){.diags = reader->diags, .span = cards->header}, "no-cards", NULL,
                  "there are no cards: every row has 0 copies");
}

static void mark_new_sheets(PnpPart *part, const PnpColumn *sheets)
{
    const char *last = NULL;
    for (int row = 0; row < part->piece_count; row++) {
        PnpPiece *piece = &part->pieces[row];
        if (piece->copies > 0) {
            piece->new_sheet = last != NULL && strcmp(last, sheets->values[row]) != 0;
            last = sheets->values[row];
        }
    }
}

void pnp_deck_make_pieces(PnpPart *part, const PnpCards *cards, const PnpDefinition *definition,
                          const PnpPieceKeys *keys)
{
    const PnpReader *reader = &definition->reader;
    int fixed = 1;
    const PnpColumn *counts = find_count_column(cards, reader, keys->count, &fixed);
    const PnpColumn *names = find_name_column(cards, reader, keys->id);
    const PnpColumn *sheets = keys->new_sheet != NULL ? pnp_cards_need(cards, reader, keys->new_sheet) : NULL;

    part->piece_count = cards->row_count;
    part->pieces = pnp_arena_new(&part->arena, PnpPiece, cards->row_count);
    for (int row = 0; row < cards->row_count; row++)
        name_piece(part, cards, names, row);

    count_copies(part, cards, definition, counts, fixed);
    if (sheets != NULL)
        mark_new_sheets(part, sheets);
}
