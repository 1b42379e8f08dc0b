/* Reads the layers of `sheet:` keys, with the layout files and the printer profile that they name. */
#include "sheet/options.h"

#include "base/length.h"
#include "base/limits.h"
#include "data/yaml/yaml.h"
#include "sheet/printer.h"

#include <math.h>
#include <string.h>

#define MAX_SLOTS 2000

typedef struct {
    PnpSheetOptions options;
    const PnpNode *grid, *origin, *slots;
    const char *layout, *printer;
    const char *format, *kind, *name; /* of a layout file */
    PnpSpan printer_span;
} SheetKeys;

const char *const pnp_sides_names[] = {"long-edge", "short-edge", "glue", "fold", NULL};
static const char *const orientation_names[] = {"auto", "portrait", "landscape", NULL};
const char *const pnp_pages_names[] = {"all", "fronts", "backs", NULL};
static const char *const mark_names[] = {"ticks", "crosses", "lines", "outlines", "none", NULL};
static const char *const cut_names[] = {"outline", "straight", NULL};
static const char *const registration_names[] = {"none", "silhouette", "silhouette-4", NULL};

#define OPTION(member, ...) PNP_KEY(SheetKeys, options.member, __VA_ARGS__)

static const PnpKey sheet_keys[] = {
    OPTION(paper, "paper", PNP_KEY_PAPER, "The paper, by name or as 210x280mm. Default: a4"),
    OPTION(orientation, "orientation", PNP_KEY_CHOICE,
           "Which way up the pages are; auto, the default, takes the fewest sheets",
           .choices = orientation_names),
    OPTION(sides, "sides", PNP_KEY_CHOICE, "How backs get behind their fronts. Default: long-edge",
           .choices = pnp_sides_names),
    OPTION(pages, "pages", PNP_KEY_CHOICE, "Which sides of the sheets to write. Default: all",
           .choices = pnp_pages_names),
    OPTION(reverse, "reverse", PNP_KEY_FLAG, "Write the last sheet first, for paper that is fed twice"),
    OPTION(margin, "margin", PNP_KEY_EDGES,
           "The edge that the printer cannot reach: one, two or four lengths. Default: 5mm"),
    OPTION(gap, "gap", PNP_KEY_POINT,
           "The space between pieces, or X,Y. Default: 0, so that cuts are shared"),
    PNP_KEY(SheetKeys, grid, "grid", PNP_KEY_ANY,
            "Columns and rows, such as 7x3; auto, the default, is as many as fit"),
    PNP_KEY(SheetKeys, origin, "origin", PNP_KEY_ANY,
            "The first piece's top left corner as X,Y; auto, the default, centres the block"),
    PNP_KEY(SheetKeys, slots, "slots", PNP_KEY_ANY,
            "The top left corner of each piece on pre-cut stock, as X,Y or X,Y,DEGREES"),
    PNP_KEY(SheetKeys, layout, "layout", PNP_KEY_PATH, "A saved sheet layout; keys beside it win"),
    OPTION(marks, "marks", PNP_KEY_CHOICE, "How cuts are marked. Default: ticks", .choices = mark_names),
    OPTION(cuts, "cuts", PNP_KEY_CHOICE,
           "Cut shaped pieces along their outline, the default, or straight, as rectangles in a grid",
           .choices = cut_names),
    OPTION(registration, "registration", PNP_KEY_CHOICE, "Marks for a cutting machine. Default: none",
           .choices = registration_names),
    PNP_KEY(SheetKeys, printer, "printer", PNP_KEY_TEXT, "A profile that `pnpgen calibrate` has saved"),
    OPTION(correction.offset, "back-offset", PNP_KEY_POINT,
           "Moves back pages right and down by X,Y, on top of a printer profile"),
    OPTION(share, "share", PNP_KEY_FLAG, "Put several decks on the same sheets"),
    OPTION(tile, "tile", PNP_KEY_FLAG,
           "Spread a piece that is larger than the paper over several sheets, as a board is"),
    OPTION(overlap, "overlap", PNP_KEY_LENGTH,
           "The glue flap on tiles. Default: 0, for butt joints, or 10mm for what is folded"),
    OPTION(whole, "whole", PNP_KEY_FLAG, "Put a board on one page of its own size"),
    OPTION(overview, "overview", PNP_KEY_FLAG, "Add a page that shows how a board's tiles meet"),
    OPTION(booklet, "booklet", PNP_KEY_FLAG, "Print a rulebook two pages to a side, to fold and staple"),
};
const PnpKeyTable pnp_sheet_keys = PNP_KEY_TABLE("the sheet options", sheet_keys, NULL);

static const char *const file_kinds[] = {"sheet", NULL};
static const PnpKey file_keys[] = {
    PNP_KEY(SheetKeys, format, "pnpgen", PNP_KEY_TEXT, "The version of the format: 1", .required = TRUE),
    PNP_KEY(SheetKeys, kind, "kind", PNP_KEY_TEXT, "What the file is: sheet", .required = TRUE),
    PNP_KEY(SheetKeys, name, "name", PNP_KEY_TEXT, "What the layout is for"),
};
const PnpKeyTable pnp_sheet_file_keys = PNP_KEY_TABLE("a sheet layout", file_keys, &pnp_sheet_keys);

PnpSheetOptions pnp_sheet_options_default(void)
{
    const double margin = 5 * PNP_MM;
    return (PnpSheetOptions){.paper = {210 * PNP_MM, 297 * PNP_MM},
                             .margin = {margin, margin, margin, margin}};
}

static gboolean is_auto(const PnpNode *node)
{
    return node->kind == PNP_SCALAR && strcmp(node->text, "auto") == 0;
}

/* A flag cannot be a list, so a scalar stands for the list of its parts between @separators. */
static const PnpNode *as_list(const PnpReader *reader, const PnpNode *node, const char *separators)
{
    if (node->kind != PNP_SCALAR)
        return node;

    const char *whole = pnp_read_text(reader, node);
    g_auto(GStrv) parts = g_strsplit_set(whole != NULL ? whole : "", separators, -1);
    PnpNode *list = pnp_node_new_collection(reader->arena, node->span, PNP_LIST, (int)g_strv_length(parts));
    for (char **part = parts; *part != NULL; part++) {
        const char *text = pnp_arena_strdup(reader->arena, g_strstrip(*part));
        if (*text != '\0')
            pnp_node_append(list, NULL, pnp_node_new_scalar(reader->arena, node->span, text));
    }
    return list;
}

static gboolean parse_count(const PnpNode *node, int *count)
{
    return node->kind == PNP_SCALAR && pnp_integer_parse(node->text, count) && *count >= 1 &&
           *count <= PNP_MAX_CARDS;
}

static gboolean read_grid(const PnpReader *reader, const PnpNode *node, PnpSheetOptions *options)
{
    options->columns = options->rows = 0;
    if (is_auto(node))
        return TRUE;

    const PnpNode *list = as_list(reader, node, "xX,");
    int columns = 0, rows = 0;
    if (list->kind != PNP_LIST || list->count != 2 || !parse_count(list->items[0], &columns) ||
        !parse_count(list->items[1], &rows)) {
        pnp_error(pnp_reader_place(reader, node), "bad-value", "write columns and rows, such as 7x3, or auto",
                  "the grid is not two whole numbers from 1 to %d", PNP_MAX_CARDS);
        return FALSE;
    }

    options->columns = columns;
    options->rows = rows;
    return TRUE;
}

static gboolean read_slot(const PnpReader *reader, const PnpNode *node, PnpFreeSlot *slot)
{
    static const char *const turns[] = {"0", "90", "180", "270", NULL};
    const PnpNode *list = as_list(reader, node, ",");
    if (list->kind != PNP_LIST || list->count < 2 || list->count > 3) {
        pnp_error(pnp_reader_place(reader, node), "bad-value",
                  "write [x, y], or [x, y, 90] to turn the piece", "a slot is a corner and perhaps a turn");
        return FALSE;
    }

    int quarters = 0;
    gboolean ok = pnp_read_length(reader, list->items[0], PNP_MM, 0, &slot->corner.x) &&
                  pnp_read_length(reader, list->items[1], PNP_MM, 0, &slot->corner.y) &&
                  (list->count == 2 || pnp_read_choice(reader, list->items[2], turns, &quarters));
    slot->turn = 90 * quarters;
    return ok;
}

static gboolean read_slots(const PnpReader *reader, const PnpNode *node, PnpSheetOptions *options)
{
    const PnpNode *list = as_list(reader, node, "; ");
    if (list->kind != PNP_LIST || list->count < 1 || list->count > MAX_SLOTS) {
        pnp_error(pnp_reader_place(reader, node), "bad-value", "write [[10, 10], [80, 10, 90]]",
                  "the slots must be a list of 1 to %d corners", MAX_SLOTS);
        return FALSE;
    }

    PnpFreeSlot *slots = pnp_arena_new(reader->arena, PnpFreeSlot, list->count);
    gboolean ok = TRUE;
    for (int i = 0; i < list->count; i++)
        ok &= read_slot(reader, list->items[i], &slots[i]);
    options->slots = slots;
    options->slot_count = list->count;
    return ok;
}

/* Slots replace an earlier grid and origin, and the other way round. */
static gboolean read_places(const PnpReader *reader, SheetKeys *keys)
{
    PnpSheetOptions *options = &keys->options;
    const PnpNode *regular = keys->grid != NULL ? keys->grid : keys->origin;
    if (regular == NULL && keys->slots == NULL)
        return TRUE;
    if (regular != NULL && keys->slots != NULL) {
        pnp_error(pnp_reader_place(reader, keys->slots), "conflicting-keys", "keep one or the other",
                  "slots cannot be used with a grid or an origin");
        return FALSE;
    }

    options->layout_yields = FALSE;
    options->layout_span = (regular != NULL ? regular : keys->slots)->span;
    if (regular == NULL) {
        options->columns = options->rows = 0;
        options->has_origin = FALSE;
        return read_slots(reader, keys->slots, options);
    }

    options->slot_count = 0;
    gboolean ok = TRUE;
    if (keys->grid != NULL)
        ok = read_grid(reader, keys->grid, options);
    if (keys->origin != NULL) {
        options->has_origin = !is_auto(keys->origin);
        if (options->has_origin)
            ok &= pnp_read_point(reader, keys->origin, &options->origin);
    }
    return ok;
}

static gboolean changes_room(const PnpNode *map)
{
    static const char *const names[] = {"paper", "orientation",  "sides", "margin",
                                        "gap",   "registration", "share"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        if (pnp_node_get(map, names[i]) != NULL)
            return TRUE;
    }
    return FALSE;
}

/* Paper that is given lying on its side asks for landscape pages. */
static void stand_paper_up(const PnpNode *map, PnpSheetOptions *options)
{
    if (options->paper.width <= options->paper.height)
        return;
    options->paper = (PnpSize){options->paper.height, options->paper.width};
    if (pnp_node_get(map, "orientation") == NULL)
        options->orientation = PNP_LANDSCAPE;
}

static gboolean read_map(const PnpReader *reader, const PnpNode *map, const PnpKeyTable *table,
                         SheetKeys *keys)
{
    PnpSheetOptions *options = &keys->options;
    keys->grid = keys->origin = keys->slots = NULL;
    gboolean ok = pnp_keys_read(reader, map, table, keys);
    stand_paper_up(map, options);
    options->layout_yields |= changes_room(map);
    if (pnp_node_get(map, "printer") != NULL)
        keys->printer_span = pnp_node_get(map, "printer")->span;
    if (pnp_node_get(map, "back-offset") != NULL)
        options->correction.span = pnp_node_get(map, "back-offset")->span;

    if (options->gap.x < 0 || options->gap.y < 0) {
        pnp_error(pnp_reader_place(reader, pnp_node_get(map, "gap")), "bad-value", "use 0 for shared cuts",
                  "the gap cannot be negative");
        options->gap = (PnpPoint){0, 0};
        ok = FALSE;
    }
    return read_places(reader, keys) && ok;
}

static gboolean read_layout_file(const PnpReader *reader, PnpLoader *loader, const char *path,
                                 const PnpNode *name, SheetKeys *keys)
{
    const PnpNode *root = path != NULL ? pnp_yaml_load(loader, path, pnp_reader_place(reader, name)) : NULL;
    if (root == NULL || !pnp_yaml_check_format(root, reader->diags))
        return FALSE;

    const PnpNode *kind = pnp_node_get(root, "kind"), *inner = pnp_node_get(root, "layout");
    int choice = 0;
    if (kind != NULL && !pnp_read_choice(reader, kind, file_kinds, &choice))
        return FALSE;

    if (inner != NULL) {
        pnp_error(pnp_reader_place(reader, inner), "bad-value", "copy its keys into this file",
                  "a sheet layout cannot name another");
        return FALSE;
    }
    return read_map(reader, root, &pnp_sheet_file_keys, keys);
}

static gboolean check_margin(const PnpReader *reader, const PnpSheetOptions *options)
{
    const PnpEdges *margin = &options->margin;
    double across = margin->left + margin->right, down = margin->top + margin->bottom;
    if (fmin(across, down) < options->paper.width && fmax(across, down) < options->paper.height)
        return TRUE;
    pnp_error(pnp_reader_place(reader, NULL), "does-not-fit", "a bare margin is in millimetres",
              "the margins leave nothing of the %s x %s mm paper", pnp_mm(options->paper.width).text,
              pnp_mm(options->paper.height).text);
    return FALSE;
}

gboolean pnp_sheet_options_read(const PnpReader *reader, PnpLoader *loader, const PnpSheetLayer *layers,
                                int count, PnpSheetOptions *options)
{
    SheetKeys keys = {.options = pnp_sheet_options_default()};
    gboolean ok = TRUE;
    for (int i = 0; i < count; i++) {
        if (layers[i].map == NULL)
            continue;

        PnpReader own = layers[i].owner != NULL ? pnp_reader_original(layers[i].owner) : *reader;
        own.diags = reader->diags;
        own.arena = reader->arena;
        const PnpNode *layout = pnp_node_get(layers[i].map, "layout");
        if (layout != NULL)
            ok &= read_layout_file(reader, loader, pnp_read_path(&own, layout), layout, &keys);
        gboolean set_by_file = layout != NULL && !keys.options.layout_yields;
        ok &= read_map(&own, layers[i].map, &pnp_sheet_keys, &keys);
        /* A layout file stands for pre-cut stock, which the keys beside it must not undo. */
        if (set_by_file)
            keys.options.layout_yields = FALSE;
    }

    *options = keys.options;
    if (keys.printer != NULL && *keys.printer != '\0') {
        PnpPlace place = {reader->diags, keys.printer_span, NULL};
        PnpPrinter printer;
        if (!pnp_printer_load(loader, keys.printer, place, &printer))
            return FALSE;
        pnp_printer_apply(&printer, place, options);
    }
    return ok && check_margin(reader, options);
}
