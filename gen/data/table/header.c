/* Tells a header from the titles and comments above it. The first row stands unless a later one is clearly
 * better. */
#include "data/table/header.h"

#include "base/words.h"

#include <string.h>

enum { ROWS_SEARCHED = 40, LONGEST_NAME = 60 };

typedef struct {
    int number, count;
    int filled, usual;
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

static RowShape measure(const PnpCellRow *row)
{
    RowShape shape = {.number = row->number, .count = row->count, .usual = pnp_header_count_usual_names(row)};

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
    return narrower && above->filled * 2 <= header->filled;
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
    for (int i = 0; i < (int)cells->rows->len; i++)
        if (pnp_cells_get_row(cells, i)->number == number)
            return i;
    return -1;
}
