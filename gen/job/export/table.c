/* Tabletop Simulator: a deck's faces on sheet pictures, and the saved object that names them. */
#include "job/export/exporters.h"
#include "job/export/survey.h"
#include "platform/paths.h"
#include "write/pages/pages.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

#define MOST_COLUMNS 10
#define MOST_ROWS 7
/* The last cell is free for a card, as the back stands in for a hidden face. */
#define CELLS (MOST_COLUMNS * MOST_ROWS)
#define MOST_PIXELS 4096
#define IDS_PER_SHEET 100
enum { TYPE_ROUNDED = 0, TYPE_RECTANGLE = 1, TYPE_HEXAGON = 3, TYPE_CIRCLE = 4 };

/* Lengths on a sheet are pixels. */
typedef struct {
    int columns, rows;
    PnpSize cell;
} Grid;

typedef struct {
    const PnpExport *export;
    const PnpEntry *entry;
    GArray *pieces; /* those with copies, a cell each */
    int sheet_count;
    int shared_back;  /* a piece, or -1 where backs differ */
    GPtrArray *paths; /* the sheets of faces, then the sheets of backs or the one back */
} Deck;

static Grid make_grid(const Deck *deck, int columns, int rows)
{
    PnpSize size = deck->entry->part->size;
    double across = floor((double)MOST_PIXELS / columns) / size.width;
    double down = floor((double)MOST_PIXELS / rows) / size.height;
    double zoom = fmin(deck->export->run->job->dpi / 72, fmin(across, down));
    return (Grid){columns, rows, {fmax(1, round(size.width * zoom)), fmax(1, round(size.height * zoom))}};
}

static int count_on_sheet(const Deck *deck, int sheet)
{
    return MIN(CELLS, (int)deck->pieces->len - sheet * CELLS);
}

static gboolean is_better(Grid grid, Grid other)
{
    if (grid.cell.width != other.cell.width)
        return grid.cell.width > other.cell.width;
    return grid.columns * grid.rows < other.columns * other.rows;
}

/* The grid with the finest cells, and of those the one with the fewest. */
static Grid find_grid(const Deck *deck, int sheet)
{
    Grid best = make_grid(deck, MOST_COLUMNS, MOST_ROWS);
    for (int rows = 2; rows <= MOST_ROWS; rows++) {
        int columns = MAX(2, (count_on_sheet(deck, sheet) + rows - 1) / rows);
        Grid grid = make_grid(deck, columns, rows);
        if (columns <= MOST_COLUMNS && is_better(grid, best))
            best = grid;
    }
    return best;
}

static void draw_cell(PnpList *list, const PnpPart *part, int piece, PnpSide side, PnpRect cell)
{
    if (side == PNP_BACK && !part->pieces[piece].has_back)
        return;
    g_autoptr(PnpList) face = pnp_part_draw(part, piece, side);
    pnp_list_add_clipped(list, face, pnp_matrix_between(pnp_rect_of_size(part->size), cell),
                         pnp_rect_of_size(part->size));
}

static PnpPage draw_picture(gconstpointer data, int index)
{
    const Deck *deck = data;
    const PnpPart *part = deck->entry->part;
    PnpSide side = index < deck->sheet_count ? PNP_FRONT : PNP_BACK;
    int sheet = index % deck->sheet_count;

    gboolean single = side == PNP_BACK && deck->shared_back >= 0;
    Grid grid = single ? make_grid(deck, 1, 1) : find_grid(deck, sheet);
    PnpPage page = {.size = {grid.columns * grid.cell.width, grid.rows * grid.cell.height},
                    .list = pnp_list_new()};

    int count = single ? 1 : count_on_sheet(deck, sheet);
    for (int i = 0; i < count; i++) {
        int column = i % grid.columns, row = i / grid.columns;
        PnpRect cell = {column * grid.cell.width, row * grid.cell.height, grid.cell.width, grid.cell.height};
        draw_cell(page.list, part, g_array_index(deck->pieces, int, (sheet * CELLS) + i), side, cell);
    }
    return page;
}

static char *find_url(const Deck *deck, int picture)
{
    const char *prefix = deck->export->target->options.url_prefix;
    g_autofree char *path = g_canonicalize_filename(deck->paths->pdata[picture], NULL);
    if (prefix == NULL)
        return g_filename_to_uri(path, NULL, NULL);

    g_autofree char *folder = g_canonicalize_filename(deck->export->folder, NULL);
    g_autofree char *name = g_uri_escape_string(pnp_path_within(folder, path), "/", FALSE);
    g_autofree char *start = g_utf8_make_valid(prefix, -1);
    return g_strconcat(start, g_str_has_suffix(start, "/") ? "" : "/", name, NULL);
}

static void print_json(FILE *out, const char *before, json_t *json)
{
    fputs(before, out);
    json_dumpf(json, out, JSON_ENCODE_ANY);
    json_decref(json);
}

static int find_type(const PnpPart *part)
{
    PnpCutShape shape = pnp_part_cut_shape(part);
    if (shape == PNP_SHAPE_ELLIPSE)
        return TYPE_CIRCLE;
    if (shape == PNP_SHAPE_HEXAGON)
        return TYPE_HEXAGON;
    return part->die.radius > 0 ? TYPE_ROUNDED : TYPE_RECTANGLE;
}

static void print_sheet(FILE *out, const Deck *deck, int sheet)
{
    int type = find_type(deck->entry->part);
    Grid grid = find_grid(deck, sheet);
    g_autofree char *faces = find_url(deck, sheet);
    g_autofree char *backs = find_url(deck, deck->sheet_count + (deck->shared_back >= 0 ? 0 : sheet));

    fprintf(out, "\"%d\": ", sheet + 1);
    print_json(out, "",
               json_pack("{ss ss si si sb sb si}", "FaceURL", faces, "BackURL", backs, "NumWidth",
                         grid.columns, "NumHeight", grid.rows, "BackIsHidden", TRUE, "UniqueBack",
                         deck->shared_back < 0, "Type", type));
}

/* Leaves the object open. It lies face down. */
static void start_object(FILE *out, const char *kind, const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    fprintf(out, "{\"Name\": \"%s\"", kind);
    print_json(out, ", \"Nickname\": ", json_string(valid));
    fputs(
        ", \"Transform\": {\"posX\": 0, \"posY\": 1, \"posZ\": 0, \"rotX\": 0, \"rotY\": 180, \"rotZ\": 180, "
        "\"scaleX\": 1, \"scaleY\": 1, \"scaleZ\": 1}, \"SidewaysCard\": false",
        out);
}

static const PnpPiece *piece_in(const Deck *deck, int cell)
{
    return &deck->entry->part->pieces[g_array_index(deck->pieces, int, cell)];
}

static int card_id(int cell)
{
    return (cell / CELLS + 1) * IDS_PER_SHEET + cell % CELLS;
}

static void print_id(FILE *out, const Deck *deck G_GNUC_UNUSED, int cell)
{
    fprintf(out, "%d", card_id(cell));
}

static void print_card(FILE *out, const Deck *deck, int cell)
{
    fputs("\n  ", out);
    start_object(out, "Card", piece_in(deck, cell)->name);
    fprintf(out, ", \"CardID\": %d, \"CustomDeck\": {", card_id(cell));
    print_sheet(out, deck, cell / CELLS);
    fputs("}}", out);
}

static void print_copies(FILE *out, const Deck *deck, void (*print)(FILE *, const Deck *, int))
{
    for (int cell = 0; cell < (int)deck->pieces->len; cell++) {
        for (int copy = 0; copy < piece_in(deck, cell)->copies; copy++) {
            fputs(cell > 0 || copy > 0 ? "," : "", out);
            print(out, deck, cell);
        }
    }
}

static void print_deck(FILE *out, const Deck *deck)
{
    start_object(out, "DeckCustom", deck->entry->part->name);
    fputs(",\n \"DeckIDs\": [", out);
    print_copies(out, deck, print_id);

    fputs("],\n \"CustomDeck\": {", out);
    for (int sheet = 0; sheet < deck->sheet_count; sheet++) {
        fputs(sheet > 0 ? ",\n  " : "\n  ", out);
        print_sheet(out, deck, sheet);
    }

    fputs("},\n \"ContainedObjects\": [", out);
    print_copies(out, deck, print_card);
    fputs("]}", out);
}

/* Card by card, since the tree of a large deck would fill the memory. */
static gboolean write_object(const Deck *deck, GError **error)
{
    g_autofree char *path = pnp_export_path(deck->export, deck->entry, ".json");
    FILE *out = pnp_outputs_open(deck->export->run->outputs, path, error);
    if (out == NULL)
        return FALSE;

    fputs("{\"ObjectStates\": [", out);
    if (pnp_part_count_copies(deck->entry->part) == 1) /* one card is no deck */
        print_card(out, deck, 0);
    else
        print_deck(out, deck);
    fputs("]}\n", out);
    return pnp_outputs_close(out, path, error);
}

static void name_pictures(const Deck *deck)
{
    for (int i = 1; i <= deck->sheet_count; i++)
        g_ptr_array_add(deck->paths, pnp_export_path(deck->export, deck->entry, "--faces-%02d.png", i));

    if (deck->shared_back >= 0) {
        g_ptr_array_add(deck->paths, pnp_export_path(deck->export, deck->entry, "--back.png"));
    } else {
        for (int i = 1; i <= deck->sheet_count; i++)
            g_ptr_array_add(deck->paths, pnp_export_path(deck->export, deck->entry, "--backs-%02d.png", i));
    }

    pnp_export_supersede(deck->export, deck->entry, "--((faces|backs)-[0-9]+|back)\\.png");
}

static void export_deck(const PnpExport *export, const PnpEntry *entry)
{
    PnpRun *run = export->run;
    const PnpPart *part = entry->part;

    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < part->piece_count; i++)
        if (part->pieces[i].copies > 0)
            g_array_append_val(pieces, i);

    if (pnp_part_cut_shape(part) == PNP_SHAPE_OTHER)
        pnp_note((PnpPlace){.diags = run->diags, .span = part->span}, "other-shape", NULL,
                 "on the table, the pieces of '%s' are flat rectangles", part->name);

    Deck deck = {export, entry, pieces, ((int)pieces->len + CELLS - 1) / CELLS, pnp_survey_shared_back(part),
                 paths};
    name_pictures(&deck);
    run->summary->pages += (int)paths->len;

    PnpPagesOptions options = {.format = PNP_FORMAT_PNG, .dpi = 72};
    PnpPages pages = {(int)paths->len, draw_picture, &deck};
    if (!pnp_run_write(run, pages, pnp_pages_writer_new(run->outputs, paths, &options)))
        return;

    g_autoptr(GError) error = NULL;
    if (!run->job->dry && !write_object(&deck, &error))
        pnp_run_fail(run, error);
}

void pnp_export_table(const PnpExport *export)
{
    for (int i = 0; i < export->count; i++)
        export_deck(export, export->fits[i].entry);
    if (export->target->options.url_prefix == NULL)
        pnp_run_advise(export->run,
                       "Only this computer can see the pictures. For other players, upload them and "
                       "export again with --url-prefix.");
}
