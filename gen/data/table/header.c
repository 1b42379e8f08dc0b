/* Tells a header from the titles and comments above it. The first row stands unless a later one is clearly
 * better. */
#include "data/table/header.h"

#include "base/words.h"
#include "data/table/likeness.h"
#include "data/table/roles.h"
#include "data/table/values.h"
#include "data/workbook/worksheets.h"

#include <string.h>

enum { ROWS_SEARCHED = 40, ROWS_COMPARED = 100, MOST_NAMES_TRIED = 20, LONGEST_NAME = 60, WIDEST_LIST = 3 };

typedef struct {
    int number, count;
    int filled, usual;
    const PnpCellRow *row;
    gboolean could_be_names, is_comment;
} RowShape;

char *pnp_header_clean_name(const char *name)
{
    GString *clean = g_string_new(NULL);
    for (; *name != '\0'; name = g_utf8_next_char(name)) {
        gunichar c = g_utf8_get_char(name);
        if (!pnp_char_is_invisible(c))
            g_string_append_unichar(clean, g_unichar_isspace(c) ? ' ' : c);
    }
    return g_strstrip(g_string_free(clean, FALSE));
}

static gboolean is_usual_name(const char *cell)
{
    static const char *const names[] = {"name",   "title",       "card name", "card",     "id",      "count",
                                        "@count", "card-count",  "qty",       "quantity", "copies",  "text",
                                        "rules",  "description", "effect",    "cost",     "type",    "value",
                                        "suit",   "rank",        "image",     "art",      "picture", "front",
                                        "back",   "question",    "answer",    "word",     "prompt",  NULL};
    if (strlen(cell) > LONGEST_NAME)
        return FALSE;

    g_autofree char *clean = pnp_header_clean_name(cell);
    g_autofree char *lower = g_ascii_strdown(clean, -1);
    return g_strv_contains(names, lower);
}

int pnp_header_count_usual_names(const PnpCellRow *row)
{
    int usual = 0;
    for (int i = 0; i < row->count; i++)
        if (is_usual_name(row->cells[i]))
            usual++;
    return usual;
}

static gboolean is_figure(const char *cell)
{
    return cell[strspn(cell, "0123456789.,:/+-% ")] == '\0';
}

static gboolean names_a_role(const PnpCellRow *row)
{
    for (int i = 0; i < MIN(row->count, MOST_NAMES_TRIED); i++)
        if (pnp_role_is_named(row->cells[i]))
            return TRUE;
    return FALSE;
}

static RowShape measure(const PnpCellRow *row)
{
    RowShape shape = {
        .row = row, .number = row->number, .count = row->count, .usual = pnp_header_count_usual_names(row)};

    int unlike_names = 0;
    for (int i = 0; i < row->count; i++) {
        const char *cell = row->cells[i];
        if (pnp_cell_is_blank(cell))
            continue;
        shape.filled++;
        if (is_figure(cell) || g_utf8_strlen(cell, -1) > LONGEST_NAME)
            unlike_names++;
    }

    const char *first = row->cells[0];
    shape.is_comment = (first[0] == '#' && first[1] != '\0') || g_str_has_prefix(first, "//");
    shape.could_be_names = unlike_names <= shape.usual;
    return shape;
}

/* Whether @above is something written over the table that starts at @header. */
static gboolean is_preamble(const RowShape *above, const RowShape *header, gboolean gap)
{
    gboolean narrower = above->filled < header->filled && above->count <= header->count;
    if (above->is_comment && (above->count != header->count || header->usual > above->usual))
        return TRUE;
    if (above->usual > 0)
        return narrower && header->usual > above->usual;
    if (header->usual > 0)
        return narrower || (header->usual > 1 && header->usual * 2 > header->filled) ||
               (gap && header->usual == header->filled);
    if (!narrower || above->filled * 2 <= header->filled)
        return narrower;
    return above->count < header->count && names_a_role(header->row) && !names_a_role(above->row);
}

static gboolean only_preamble_above(const RowShape *shapes, int index)
{
    gboolean gap = shapes[index].number > shapes[index - 1].number + 1;
    for (int i = 0; i < index; i++)
        if (!is_preamble(&shapes[i], &shapes[index], gap))
            return FALSE;
    return TRUE;
}

static int guess_header(const PnpCells *cells)
{
    RowShape shapes[ROWS_SEARCHED];
    int rows = (int)cells->rows->len;
    int header = rows > 0 ? 0 : -1;

    for (int i = 0; i < MIN(rows, ROWS_SEARCHED); i++) {
        shapes[i] = measure(pnp_cells_get_row(cells, i));
        gboolean heads_something = i + 1 < rows || shapes[i].usual > 0;
        if (i > 0 && heads_something && shapes[i].could_be_names && only_preamble_above(shapes, i))
            header = i;
    }
    return header;
}

int pnp_header_find(const PnpCells *cells, int number)
{
    if (number == 0)
        return guess_header(cells);

    int index = pnp_cells_find_row(cells, number);
    return index < (int)cells->rows->len && pnp_cells_get_row(cells, index)->number == number ? index : -1;
}

/* 1 where the header's cell is like those below it, -1 where it is a name, and 0 where nothing tells. */
static int compare_with_column(const PnpCells *cells, int header, int column)
{
    const char *name = pnp_cells_get_row(cells, header)->cells[column];
    PnpHolding own = pnp_cell_holds(name), below = PNP_HOLDS_NOTHING;
    gboolean recurs = FALSE;
    const char *others[ROWS_COMPARED];
    int other_count = 0;
    for (int i = header + 1; i < MIN((int)cells->rows->len, header + ROWS_COMPARED); i++) {
        const char *cell = pnp_cell_at(pnp_cells_get_row(cells, i), column);
        below = pnp_column_holds(below, cell);
        recurs |= g_str_equal(cell, name);
        if (!pnp_cell_is_blank(cell))
            others[other_count++] = cell;
    }

    if (own == PNP_HOLDS_NOTHING || below == PNP_HOLDS_NOTHING)
        return 0;
    if (own != PNP_HOLDS_WORDS)
        return below == own || below == PNP_HOLDS_MIXED ? 1 : 0;
    if (below == PNP_HOLDS_FIGURE || below == PNP_HOLDS_FILE || is_usual_name(name) ||
        pnp_role_is_named(name))
        return -1;

    /* Only among few columns does one that looks like a list say much. */
    gboolean is_list = cells->widest <= WIDEST_LIST && pnp_words_belong_to_list(name, others, other_count);
    return recurs || is_list ? 1 : 0;
}

gboolean pnp_header_is_like_a_card(const PnpCells *cells, int header)
{
    const PnpCellRow *row = pnp_cells_get_row(cells, header);
    int alike = 0, names = 0;
    for (int column = 0; column < MIN(row->count, MOST_NAMES_TRIED); column++) {
        int verdict = compare_with_column(cells, header, column);
        if (verdict > 0)
            alike++;
        else if (verdict < 0)
            names++;
    }

    /* Under "name", the columns may well be called 1, 2 and 3. */
    return alike > names && !is_usual_name(row->cells[0]) && !pnp_role_is_named(row->cells[0]);
}

static gboolean is_prose(const PnpCells *cells)
{
    int rows = (int)cells->rows->len;
    for (int i = 0; cells->widest == 1 && i < MIN(rows, ROWS_COMPARED); i++)
        if (pnp_cell_holds(pnp_cells_get_row(cells, i)->cells[0]) == PNP_HOLDS_SENTENCE)
            return TRUE;
    return rows < 2;
}

int pnp_header_rate_as_cards(const PnpCells *cells)
{
    int header = guess_header(cells);
    if (header < 0)
        return -1;

    const PnpCellRow *row = pnp_cells_get_row(cells, header);
    int known = 0;
    for (int i = 0; i < MIN(row->count, MOST_NAMES_TRIED); i++)
        if (is_usual_name(row->cells[i]) || pnp_role_is_named(row->cells[i]))
            known++;

    if (known == 0)
        return is_prose(cells) ? -1 : 0;
    if (header + 1 == (int)cells->rows->len)
        return 0;
    return known == measure(row).filled ? MAX(known, PNP_SURELY_CARDS) : known;
}
