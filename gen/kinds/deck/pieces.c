/* Counts and names a deck's cards. */
#include "kinds/deck/pieces.h"

#include "base/length.h"
#include "base/limits.h"

#include <math.h>
#include <string.h>

const char *const pnp_count_columns[] = {"count", "qty", "quantity", "copies", "@count", "card-count", NULL};
static const char *const name_columns[] = {"name", "title", "card name", NULL};

/* Returns NULL where every row has @fixed copies. */
static const PnpColumn *find_count_column(const PnpCards *cards, const PnpReader *reader, const PnpNode *key,
                                          int *fixed)
{
    if (key != NULL && key->text != NULL && pnp_cards_find(cards, key->text) == NULL &&
        (g_ascii_strcasecmp(key->text, "none") == 0 ||
         (g_ascii_isdigit(key->text[0]) && pnp_integer_parse(key->text, fixed))))
        return NULL;
    if (key != NULL)
        return pnp_cards_need(cards, reader, key);
    const PnpColumn *found = NULL;
    for (const char *const *name = pnp_count_columns; *name != NULL; name++) {
        const PnpColumn *column = pnp_cards_find(cards, *name);
        if (column != NULL && found != NULL) {
            g_autofree char *hint = g_strdup_printf(
                "choose one in the definition with 'count: %s', or write 'count: none'", found->name);
            pnp_error((PnpPlace){.diags = reader->diags, .span = cards->header}, "ambiguous-count", hint,
                      "both '%s' and '%s' could give the number of copies", found->name, column->name);
            return NULL;
        }
        found = column != NULL ? column : found;
    }
    return found;
}

static char *drop_spaces(const char *text)
{
    GString *kept = g_string_new(NULL);
    for (; *text != '\0'; text = g_utf8_next_char(text))
        if (!g_unichar_isspace(g_utf8_get_char(text)))
            g_string_append_unichar(kept, g_utf8_get_char(text));
    return g_string_free(kept, FALSE);
}

/* "2.0" and "2,00" are two, as spreadsheets write it; "1.000" and "1,000" could be a thousand. */
static gboolean parse_count(const char *text, double *count)
{
    gsize digits = strspn(text, "0123456789");
    const char *rest = text + digits;
    gsize zeros = *rest == '.' || *rest == ',' ? strspn(rest + 1, "0") : 0;
    *count = 0;
    for (gsize i = 0; i < digits; i++)
        *count = MIN(*count * 10 + (text[i] - '0'), PNP_MAX_CARDS + 1);
    return digits > 0 && (*rest == '\0' || (zeros > 0 && zeros != 3 && rest[1 + zeros] == '\0'));
}

static int read_copies(const PnpCards *cards, const PnpReader *reader, const PnpColumn *column, int row)
{
    g_autofree char *text = drop_spaces(column->values[row]);
    double count = 1;
    if (text[0] == '\0' || parse_count(text, &count))
        return (int)count;
    PnpSpan span = pnp_cards_cell_span(cards, column, row);
    pnp_error((PnpPlace){.diags = reader->diags, .span = span}, "bad-count",
              "write 0 or more; a blank is 1, and 'count: none' prints each row once",
              "%s %d, column '%s': '%s' is not a whole number of copies",
              cards->table != NULL ? "row" : "line", span.line, column->name, column->values[row]);
    return 1;
}

static const PnpColumn *find_name_column(const PnpCards *cards, const PnpReader *reader, const PnpNode *key)
{
    const PnpColumn *column = key != NULL ? pnp_cards_need(cards, reader, key) : NULL;
    for (const char *const *name = name_columns; column == NULL && *name != NULL; name++)
        column = pnp_cards_find(cards, *name);
    return column;
}

static void name_piece(PnpPart *part, const PnpCards *cards, const PnpColumn *names, int row)
{
    PnpPiece *piece = &part->pieces[row];
    const char *name =
        names != NULL && names->values[row][0] != '\0' ? pnp_column_get_original(names, row) : NULL;
    piece->name = name != NULL           ? name
                  : cards->table != NULL ? pnp_arena_printf(&part->arena, "row %d", cards->rows[row].line)
                                         : pnp_arena_printf(&part->arena, "card %d", row + 1);
    piece->subject = (PnpSubject){name, cards->rows[row], part->context->subjects++};
}

void pnp_deck_make_pieces(PnpPart *part, const PnpCards *cards, const PnpReader *reader,
                          const PnpPieceKeys *keys)
{
    int fixed = 1, total = 0;
    const PnpColumn *counts = find_count_column(cards, reader, keys->count, &fixed),
                    *names = find_name_column(cards, reader, keys->id);
    const PnpColumn *sheets = keys->new_sheet != NULL ? pnp_cards_need(cards, reader, keys->new_sheet) : NULL;
    const char *last_sheet = NULL;
    part->piece_count = cards->row_count;
    part->pieces = pnp_arena_new(&part->arena, PnpPiece, cards->row_count);
    for (int row = 0; row < cards->row_count; row++) {
        PnpPiece *piece = &part->pieces[row];
        name_piece(part, cards, names, row);
        piece->copies = total > PNP_MAX_CARDS ? 0
                        : counts != NULL      ? read_copies(cards, reader, counts, row)
                                              : fixed;
        if (piece->copies > 0 && (total += piece->copies) > PNP_MAX_CARDS)
            pnp_error((PnpPlace){.diags = reader->diags,
                                 .span = counts != NULL ? pnp_cards_cell_span(cards, counts, row)
                                                        : cards->rows[row]},
                      "limit", NULL, "the copies pass the limit of 100,000 cards in a run");
        if (sheets != NULL && piece->copies > 0) {
            piece->new_sheet = last_sheet != NULL && strcmp(last_sheet, sheets->values[row]) != 0;
            last_sheet = sheets->values[row];
        }
    }
    if (total == 0)
        pnp_error((PnpPlace){.diags = reader->diags, .span = cards->header}, "no-cards", NULL,
                  "there are no cards: every row has 0 copies");
}
