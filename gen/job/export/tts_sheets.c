/* Tabletop Simulator: a deck's faces on sheet pictures. */
#include "job/export/survey.h"
#include "job/export/tts.h"

#include <math.h>

/* The last cell is free for a card, as the back stands in for a hidden face. */
#define MOST_COLUMNS 10
#define MOST_ROWS 7
#define MOST_PIXELS 4096
/* A sheet takes no more cards than stay this sharp, at which small print can be read. */
#define LEAST_DPI 250
/* A card cannot be see-through there. */
#define HOLE_GREY 0x303030

static PnpTtsGrid make_grid(const PnpTtsPart *part, int columns, int rows)
{
    PnpSize size = part->entry->part->size;
    double across = floor((double)MOST_PIXELS / columns) / size.width;
    double down = floor((double)MOST_PIXELS / rows) / size.height;
    double zoom = fmin(part->sheets.dpi / 72, fmin(across, down));
    return (PnpTtsGrid){
        columns, rows, {fmax(1, round(size.width * zoom)), fmax(1, round(size.height * zoom))}};
}

static int count_cells(PnpSize size, double dpi)
{
    double pixels = MOST_PIXELS / (fmin(dpi, LEAST_DPI) / 72);
    return (int)(CLAMP(floor(pixels / size.width), 2, MOST_COLUMNS) *
                 CLAMP(floor(pixels / size.height), 2, MOST_ROWS));
}

static int count_on_sheet(const PnpTtsSheets *sheets, int sheet)
{
    return MIN(sheets->per_sheet, (int)sheets->pieces->len - sheet * sheets->per_sheet);
}

static gboolean is_better(PnpTtsGrid grid, PnpTtsGrid other)
{
    if (grid.cell.width != other.cell.width)
        return grid.cell.width > other.cell.width;
    return grid.columns * grid.rows < other.columns * other.rows;
}

/* The grid with the finest cells, and of those the one with the fewest. */
PnpTtsGrid pnp_tts_find_grid(const PnpTtsPart *part, int sheet)
{
    PnpTtsGrid best = make_grid(part, MOST_COLUMNS, MOST_ROWS);
    for (int rows = 2; rows <= MOST_ROWS; rows++) {
        int columns = MAX(2, (count_on_sheet(&part->sheets, sheet) + rows - 1) / rows);
        PnpTtsGrid grid = make_grid(part, columns, rows);
        if (columns <= MOST_COLUMNS && is_better(grid, best))
            best = grid;
    }
    return best;
}

static void draw_cell(PnpList *list, const PnpPart *part, int piece, PnpSide side, PnpRect cell)
{
    const PnpDie *die = pnp_part_get_die(part, piece);
    PnpRect trim = pnp_rect_of_size(part->size);
    g_autoptr(PnpList) card = pnp_list_new();
    if (side == PNP_FRONT || (part->pieces[piece].has_back && !part->stands)) {
        g_autoptr(PnpList) face = pnp_part_draw(part, piece, side);
        pnp_list_place(card, face, PNP_IDENTITY);
    }

    g_auto(PnpPath) holes = {0};
    pnp_path_append(&holes, &die->holes, pnp_die_mirror(die, side));
    pnp_list_fill(card, &holes, pnp_color_hex(HOLE_GREY));
    pnp_list_add_clipped(list, card, pnp_matrix_between(trim, cell), trim);
}

static PnpPage draw_sheet(gconstpointer data, int index)
{
    const PnpTtsPart *part = data;
    const PnpTtsSheets *sheets = &part->sheets;
    PnpSide side = index < sheets->count ? PNP_FRONT : PNP_BACK;
    int sheet = index % sheets->count;

    gboolean single = side == PNP_BACK && sheets->shared_back >= 0;
    PnpTtsGrid grid = single ? make_grid(part, 1, 1) : pnp_tts_find_grid(part, sheet);
    PnpPage page = {.size = {grid.columns * grid.cell.width, grid.rows * grid.cell.height},
                    .list = pnp_list_new()};

    int count = single ? 1 : count_on_sheet(sheets, sheet);
    for (int i = 0; i < count; i++) {
        int column = i % grid.columns, row = i / grid.columns;
        PnpRect cell = {column * grid.cell.width, row * grid.cell.height, grid.cell.width, grid.cell.height};
        draw_cell(page.list, part->entry->part,
                  g_array_index(sheets->pieces, int, (sheet * sheets->per_sheet) + i), side, cell);
    }
    return page;
}

/* A standee's back belongs to its figure, and its sheets have a blank one. */
static int find_shared_back(const PnpPart *part, const GArray *pieces)
{
    if (part->stands)
        return g_array_index(pieces, int, 0);
    if (pnp_part_has_die(part, pnp_die_has_drawn_cuts) && !pnp_part_has_one_die(part))
        return -1;
    return pnp_survey_shared_back(part);
}

gboolean pnp_tts_write_sheets(const PnpExport *export, PnpTtsPart *part, int first_key)
{
    const PnpEntry *entry = part->entry;
    PnpTtsSheets *sheets = &part->sheets;
    *sheets = (PnpTtsSheets){.pieces = g_array_new(FALSE, FALSE, sizeof(int)),
                             .per_sheet = count_cells(entry->part->size, export->run->job->dpi),
                             .first_key = first_key,
                             .dpi = export->run->job->dpi,
                             .urls = g_ptr_array_new_with_free_func(g_free)};
    for (int i = 0; i < entry->part->piece_count; i++)
        if (entry->part->pieces[i].copies > 0)
            g_array_append_val(sheets->pieces, i);
    sheets->count = ((int)sheets->pieces->len + sheets->per_sheet - 1) / sheets->per_sheet;
    sheets->shared_back = find_shared_back(entry->part, sheets->pieces);

    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (int i = 1; i <= sheets->count; i++)
        g_ptr_array_add(paths, pnp_export_path(export, entry, "--faces-%02d.png", i));
    for (int i = 1; i <= sheets->count && sheets->shared_back < 0; i++)
        g_ptr_array_add(paths, pnp_export_path(export, entry, "--backs-%02d.png", i));
    if (sheets->shared_back >= 0)
        g_ptr_array_add(paths, pnp_export_path(export, entry, "--back.png"));

    return pnp_tts_write_pictures(export, (PnpPages){(int)paths->len, draw_sheet, part}, paths, FALSE,
                                  sheets->urls);
}
