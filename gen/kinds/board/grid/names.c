/* The names of a board's cells, and the cells that a name or a range of names stands for. */
#include "base/length.h"
#include "base/words.h"
#include "kinds/board/grid/grid.h"

#include <string.h>

#define MAX_LETTERS 4
/* Suggestions compare a word with every name. */
#define MAX_NAMES_TO_SUGGEST 2000

/* The two ends of a range. Numbers span the cells numbered between them, other names a block. */
typedef struct {
    int first, last;
    gboolean numbered;
} Range;

static const char *alphabet(gboolean skip_i)
{
    return skip_i ? "abcdefghjklmnopqrstuvwxyz" : "abcdefghijklmnopqrstuvwxyz";
}

PnpShortName pnp_grid_letters(int index, gboolean skip_i)
{
    const char *letters = alphabet(skip_i);
    int base = (int)strlen(letters), length = 0;
    PnpShortName name = {""};
    for (int left = index + 1; left > 0; left = (left - 1) / base)
        name.text[length++] = letters[(left - 1) % base];
    g_strreverse(name.text);
    return name;
}

const char *pnp_grid_name(const PnpGrid *grid, int index, PnpShortName *storage)
{
    const PnpCell *cell = &grid->cells[index];
    if (grid->type == PNP_GRID_GRAPH)
        return cell->name;

    if (grid->type == PNP_GRID_TRACK)
        g_snprintf(storage->text, sizeof storage->text, "%d", grid->start + index);
    else
        g_snprintf(storage->text, sizeof storage->text, "%s%d",
                   pnp_grid_letters(cell->column, grid->skip_i).text, grid->first_row + cell->row);
    return storage->text;
}

static int at_counted(const PnpGrid *grid, gint64 column, gint64 row)
{
    return pnp_grid_at(grid, (int)CLAMP(column, -1, grid->columns), (int)CLAMP(row, -1, grid->rows));
}

/* Returns -1 where @text names no cell of a lattice. */
static int parse_name(const PnpGrid *grid, const char *text, gboolean *numbered)
{
    int number = 0;
    *numbered = pnp_integer_read(text, &number);
    if (*numbered)
        return number >= grid->start && number < grid->start + grid->count ? number - grid->start : -1;

    const char *letters = alphabet(grid->skip_i);
    int column = 0;
    text += strspn(text, " ");
    for (int length = 0; g_ascii_isalpha(*text); text++, length++) {
        const char *letter = strchr(letters, g_ascii_tolower(*text));
        if (letter == NULL || length == MAX_LETTERS)
            return -1;
        column = column * (int)strlen(letters) + (int)(letter - letters) + 1;
    }

    if (!pnp_integer_parse(text, &number))
        return -1;
    return at_counted(grid, column - 1, (gint64)number - grid->first_row);
}

static char *describe_names(const PnpGrid *grid, const char *typed)
{
    if (grid->type == PNP_GRID_GRAPH) {
        g_autofree const char **names = pnp_node_list_keys(grid->nodes);
        return grid->count <= MAX_NAMES_TO_SUGGEST ? pnp_suggest(typed, names) : NULL;
    }

    PnpShortName first, last;
    return g_strdup_printf("cells run from %s to %s, or as [column, row] from [1, 1] to [%d, %d]",
                           pnp_grid_name(grid, 0, &first), pnp_grid_name(grid, grid->count - 1, &last),
                           grid->columns, grid->rows);
}

static void report_unknown(const PnpGrid *grid, const PnpReader *reader, const PnpNode *name,
                           const char *typed)
{
    g_autofree char *hint = describe_names(grid, typed);
    pnp_error(pnp_reader_place(reader, name), "unknown-cell", hint, "the board has no cell '%s'", typed);
}

static gboolean read_pair(const PnpGrid *grid, const PnpReader *reader, const PnpNode *name, Range *range)
{
    int column = 0, row = 0;
    if (name->count != 2 || grid->type == PNP_GRID_GRAPH) {
        pnp_error(pnp_reader_place(reader, name), "unknown-cell", NULL, "a cell of this board is %s",
                  grid->type == PNP_GRID_GRAPH ? "the name of a node"
                                               : "[column, row], or a name such as c3");
        return FALSE;
    }
    if (!pnp_read_integer(reader, name->items[0], &column) || !pnp_read_integer(reader, name->items[1], &row))
        return FALSE;

    range->first = range->last = at_counted(grid, (gint64)column - 1, (gint64)row - 1);
    if (range->first >= 0)
        return TRUE;

    g_autofree char *typed = g_strdup_printf("[%d, %d]", column, row);
    report_unknown(grid, reader, name, typed);
    return FALSE;
}

static int find_node(const PnpGrid *grid, const char *name)
{
    const PnpCell *cell = g_hash_table_lookup(grid->names, name);
    return cell != NULL ? (int)(cell - grid->cells) : -1;
}

/* A range runs through the nodes as they are listed. A node's own name may hold a colon, and wins. */
static Range find_nodes(const PnpGrid *grid, const char *text)
{
    int whole = find_node(grid, text);
    const char *colon = strchr(text, ':');
    if (whole >= 0 || colon == NULL)
        return (Range){whole, whole, TRUE};

    g_autofree char *first = g_strndup(text, (gsize)(colon - text));
    return (Range){find_node(grid, first), find_node(grid, colon + 1), TRUE};
}

static gboolean read_range(const PnpGrid *grid, const PnpReader *reader, const PnpNode *name, Range *range)
{
    *range = (Range){-1, -1, TRUE};
    if (grid->count == 0) {
        pnp_error(pnp_reader_place(reader, name), "unknown-cell", "give the board a grid, or use a box",
                  "the board has no cells");
        return FALSE;
    }
    if (name->kind == PNP_LIST)
        return read_pair(grid, reader, name, range);

    const char *text = pnp_read_text(reader, name);
    if (text == NULL)
        return FALSE;

    if (grid->type == PNP_GRID_GRAPH) {
        *range = find_nodes(grid, text);
    } else {
        const char *colon = strchr(text, ':');
        g_autofree char *first = g_strndup(text, strcspn(text, ":"));
        gboolean last_numbered = FALSE;
        range->first = parse_name(grid, first, &range->numbered);
        range->last = parse_name(grid, colon != NULL ? colon + 1 : text, &last_numbered);
        range->numbered &= last_numbered;
    }

    if (range->first < 0 || range->last < 0) {
        report_unknown(grid, reader, name, text);
        return FALSE;
    }
    return TRUE;
}

static void append_range(const PnpGrid *grid, Range range, GArray *indices)
{
    if (range.numbered) {
        for (int i = MIN(range.first, range.last); i <= MAX(range.first, range.last); i++)
            g_array_append_val(indices, i);
        return;
    }

    const PnpCell *a = &grid->cells[range.first], *b = &grid->cells[range.last];
    for (int row = MIN(a->row, b->row); row <= MAX(a->row, b->row); row++) {
        for (int column = MIN(a->column, b->column); column <= MAX(a->column, b->column); column++) {
            int index = pnp_grid_at(grid, column, row);
            if (index >= 0)
                g_array_append_val(indices, index);
        }
    }
}

gboolean pnp_grid_find(const PnpGrid *grid, const PnpReader *reader, const PnpNode *name, GArray *indices)
{
    Range range;
    if (!read_range(grid, reader, name, &range))
        return FALSE;
    append_range(grid, range, indices);
    return TRUE;
}

gboolean pnp_grid_find_bounds(const PnpGrid *grid, const PnpReader *reader, const PnpNode *name,
                              PnpRect *bounds)
{
    Range range;
    if (!read_range(grid, reader, name, &range))
        return FALSE;

    *bounds = pnp_rect_union(grid->cells[range.first].box, grid->cells[range.last].box);
    if (range.first == range.last || (!range.numbered && grid->type != PNP_GRID_HEX))
        return TRUE;

    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(int));
    append_range(grid, range, indices);
    for (guint i = 0; i < indices->len; i++)
        *bounds = pnp_rect_union(*bounds, grid->cells[g_array_index(indices, int, i)].box);
    return TRUE;
}
