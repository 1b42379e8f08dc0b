/* Draws a tile's trim marks, glue flaps, names, map and ruler, and the overview of all tiles. */
#include "sheet/tiles/marks.h"

#include "base/length.h"
#include "sheet/furniture.h"

#include <math.h>

#define TICK_GAP (1 * PNP_MM)
#define MIN_TICK (1.5 * PNP_MM)
#define HATCH_PITCH (2.5 * PNP_MM)
#define NAME_SIZE 6.5
#define MIN_TEXT_SIZE 3.5
#define LINE_HEIGHT (3.2 * PNP_MM)
#define SPACING (3 * PNP_MM)
/* Two of these leave room for the long ruler on A4. */
#define MOUNT_WIDTH (11.5 * PNP_MM)
#define GREY 0x8c8c8c
#define PALE 0xd0d0d0

typedef enum { ABOVE, RIGHT, BELOW, LEFT, SIDE_COUNT } Side;

static gboolean is_quartered(const PnpTiling *tiling)
{
    return tiling->x.count == 2 && tiling->y.count == 2;
}

char *pnp_tile_name(const PnpTiling *tiling, int tile)
{
    const char *across = tile % tiling->x.count == 0 ? "left" : "right";
    const char *down = tile < tiling->x.count ? "top" : "bottom";
    if (is_quartered(tiling))
        return g_strdup_printf("quarter %d (%s %s)", tile + 1, down, across);
    if (pnp_tiling_count(tiling) == 2)
        return g_strdup_printf("half %d (%s)", tile + 1, tiling->x.count == 2 ? across : down);
    return g_strdup_printf("tile %d", tile + 1);
}

/* Returns -1 at the board's edge. */
static int find_neighbour(const PnpTiling *tiling, int tile, Side side)
{
    static const int steps_across[SIDE_COUNT] = {[LEFT] = -1, [RIGHT] = 1};
    static const int steps_down[SIDE_COUNT] = {[ABOVE] = -1, [BELOW] = 1};
    int column = tile % tiling->x.count + steps_across[side];
    int row = tile / tiling->x.count + steps_down[side];
    if (column < 0 || column >= tiling->x.count || row < 0 || row >= tiling->y.count)
        return -1;
    return row * tiling->x.count + column;
}

/* Quarters are hinged across the board's longer side. */
static gboolean hinge_is_level(const PnpTileSet *set)
{
    return set->part->size.height >= set->part->size.width;
}

/* The number of the smallest A sheet that holds @size, or -1. */
static int smallest_a_sheet(PnpSize size)
{
    static const double sides_mm[] = {1189, 841, 594, 420, 297, 210};
    int number = -1;
    for (int i = 0; i + 1 < (int)G_N_ELEMENTS(sides_mm); i++)
        if (MAX(size.width, size.height) <= sides_mm[i] * PNP_MM &&
            MIN(size.width, size.height) <= sides_mm[i + 1] * PNP_MM)
            number = i;
    return number;
}

/* The A sheet that holds all four quarters, and a smaller one that holds two of them. */
static gboolean find_mounts(const PnpTileSet *set, int *whole, int *half)
{
    PnpSize size = set->part->size;
    if (!is_quartered(set->tiling) || !set->part->kind->is_mounted || set->part->pieces[0].has_back)
        return FALSE;

    *whole = smallest_a_sheet(size);
    if (hinge_is_level(set))
        size.height = MAX(set->tiling->y.at[1], size.height - set->tiling->y.at[1]);
    else
        size.width = MAX(set->tiling->x.at[1], size.width - set->tiling->x.at[1]);
    *half = smallest_a_sheet(size);
    return *whole >= 0 && *half > *whole;
}

char *pnp_tile_mounting(const PnpTileSet *set)
{
    int whole = 0, half = 0;
    if (!find_mounts(set, &whole, &half))
        return NULL;
    return g_strdup_printf(
        "Mount the quarters on one A%d sheet, or in pairs on two A%d sheets hinged with tape.", whole, half);
}

/* Adds the two ticks that lead from a corner of the cut, in the direction @away, to the edge of @clear. */
static void add_ticks(PnpPath *path, PnpPoint corner, PnpPoint away, PnpSize room)
{
    PnpSize gap = {MIN(TICK_GAP, room.width / 4), MIN(TICK_GAP, room.height / 4)};
    pnp_path_segment(path, (PnpPoint){corner.x + away.x * gap.width, corner.y},
                     (PnpPoint){corner.x + away.x * 0.9 * room.width, corner.y});
    pnp_path_segment(path, (PnpPoint){corner.x, corner.y + away.y * gap.height},
                     (PnpPoint){corner.x, corner.y + away.y * 0.9 * room.height});
}

void pnp_tile_draw_trim_marks(const PnpTileSet *set, int tile, PnpList *list)
{
    PnpMarks marks = set->options->marks;
    if (marks == PNP_MARKS_NONE)
        return;

    PnpTilePlace place = pnp_tiling_place(set->tiling, tile);
    PnpRect cut = place.cut;
    PnpSize room = {cut.x - place.clear.x, cut.y - place.clear.y};
    g_auto(PnpPath) path = {0};
    for (int corner = 0; corner < 4; corner++) {
        gboolean right = corner % 2 == 1, low = corner >= 2;
        PnpPoint at = {cut.x, cut.y}, away = {-1, -1};
        if (right) {
            at.x += cut.width;
            away.x = 1;
        }
        if (low) {
            at.y += cut.height;
            away.y = 1;
        }
        add_ticks(&path, at, away, room);
    }
    if (marks == PNP_MARKS_LINES || marks == PNP_MARKS_OUTLINES || MIN(room.width, room.height) < MIN_TICK)
        pnp_path_rect(&path, pnp_rect_grow(cut, PNP_MARK_WIDTH / 2), 0);

    g_autoptr(PnpList) lines = pnp_list_new();
    pnp_list_stroke(lines, &path, pnp_mark_color(set->options), PNP_MARK_WIDTH);
    pnp_list_add_clipped(list, lines, PNP_IDENTITY, set->tiling->printable);
}

static void draw_flaps(PnpTilePlace place, PnpList *list)
{
    PnpRect cut = place.cut, art = place.art;
    if (pnp_rect_contains(art, cut))
        return;

    double right = cut.x + cut.width, bottom = cut.y + cut.height;
    PnpPoint corners[] = {{art.x + art.width, art.y},
                          {right, art.y},
                          {right, bottom},
                          {art.x, bottom},
                          {art.x, art.y + art.height},
                          {art.x + art.width, art.y + art.height}};
    g_auto(PnpPath) flaps = {0};
    pnp_path_polygon(&flaps, corners, G_N_ELEMENTS(corners));

    g_auto(PnpPath) hatch = {0};
    for (int i = 1; i * HATCH_PITCH < cut.width + cut.height; i++)
        pnp_path_segment(&hatch, (PnpPoint){cut.x + i * HATCH_PITCH, cut.y},
                         (PnpPoint){cut.x + i * HATCH_PITCH - cut.height, bottom});
    pnp_path_rect(&hatch, pnp_rect_grow(cut, -PNP_MARK_WIDTH / 2), 0);
    g_autoptr(PnpList) lines = pnp_list_new();
    pnp_list_stroke(lines, &hatch, pnp_color_hex(GREY), PNP_MARK_WIDTH);
    pnp_list_place_within(list, lines, PNP_IDENTITY, &flaps);
}

/* Centred on @at and turned; left out where it would be longer than @room or too small to read. */
static void draw_centered(const PnpTileSet *set, PnpList *list, const char *text, double size, double room,
                          PnpPoint at, double degrees)
{
    const PnpFonts *fonts = set->part->context->fonts;
    PnpTextStyle style = {
        .size = size, .color = PNP_BLACK, .align = PNP_ALIGN_CENTER, .valign = PNP_VALIGN_MIDDLE};
    if (size < MIN_TEXT_SIZE)
        return;
    style.size = MIN(size, size * room / pnp_label_draw(fonts, NULL, text, &style, at));
    if (style.size < MIN_TEXT_SIZE)
        return;

    g_autoptr(PnpList) label = pnp_list_new();
    pnp_label_draw(fonts, label, text, &style, at);
    pnp_list_place(list, label, pnp_matrix_rotate(degrees, at));
}

static void draw_neighbours(const PnpTileSet *set, int tile, PnpTilePlace place, PnpList *list)
{
    static const double angles[] = {0, 90, 0, -90};
    PnpPoint middle = pnp_rect_center(place.cut);
    for (Side side = ABOVE; side < SIDE_COUNT; side++) {
        int neighbour = find_neighbour(set->tiling, tile, side);
        if (neighbour < 0)
            continue;

        gboolean level = side == ABOVE || side == BELOW;
        double room = level ? place.cut.y - place.clear.y : place.cut.x - place.clear.x;
        double length = level ? place.cut.width : place.cut.height;
        double depth = level ? place.cut.height : place.cut.width;
        double away = (side == RIGHT || side == BELOW ? 0.5 : -0.5) * (room + depth);
        PnpPoint at = level ? (PnpPoint){middle.x, middle.y + away} : (PnpPoint){middle.x + away, middle.y};

        g_autofree char *name = pnp_tile_name(set->tiling, neighbour);
        g_autofree char *text = g_strconcat("joins ", name, NULL);
        draw_centered(set, list, text, MIN(NAME_SIZE, room / 1.4), 0.9 * length, at, angles[side]);
    }
}

static void add_seams(const PnpTileSet *set, PnpMatrix matrix, PnpPath *path)
{
    const PnpTiling *tiling = set->tiling;
    PnpSize size = set->part->size;
    for (int i = 1; i < tiling->x.count; i++)
        pnp_path_segment(path, (PnpPoint){tiling->x.at[i], 0}, (PnpPoint){tiling->x.at[i], size.height});
    for (int i = 1; i < tiling->y.count; i++)
        pnp_path_segment(path, (PnpPoint){0, tiling->y.at[i]}, (PnpPoint){size.width, tiling->y.at[i]});
    pnp_path_rect(path, pnp_rect_of_size(size), 0);
    pnp_path_transform(path, matrix);
}

static void draw_number(const PnpTileSet *set, int tile, PnpRect box, double size, PnpList *list)
{
    draw_centered(set, list, pnp_number_text(tile + 1, 0).text, size, 0.85 * box.width, pnp_rect_center(box),
                  0);
}

/* The board in @box, with this tile shaded. Returns the map from the board to the page. */
static PnpMatrix draw_map(const PnpTileSet *set, int tile, PnpRect box, PnpList *list)
{
    enum { MOST_NUMBERS = 64 };
    const PnpTiling *tiling = set->tiling;
    PnpMatrix matrix =
        pnp_matrix_between(pnp_rect_of_size(set->part->size), pnp_rect_fit(set->part->size, box));

    int count = pnp_tiling_count(tiling);
    gboolean numbered = count <= MOST_NUMBERS;
    pnp_list_fill_rect(list, pnp_matrix_rect(matrix, pnp_tiling_region(tiling, tile)),
                       pnp_color_hex(numbered ? PALE : GREY));

    g_auto(PnpPath) seams = {0};
    add_seams(set, matrix, &seams);
    pnp_list_stroke(list, &seams, PNP_BLACK, numbered ? PNP_MARK_WIDTH : PNP_MARK_WIDTH / 3);
    if (!numbered)
        return matrix;

    for (int i = 0; i < count; i++) {
        PnpRect region = pnp_matrix_rect(matrix, pnp_tiling_region(tiling, i));
        draw_number(set, i, region, MIN(NAME_SIZE, 0.8 * region.height), list);
    }
    return matrix;
}

/* The map on its backing sheet, or on two that a dashed hinge joins, with their name beneath. */
static void draw_mount(const PnpTileSet *set, int tile, PnpRect box, int sheet, gboolean hinged,
                       PnpList *list)
{
    double size = MIN(NAME_SIZE, box.height / 4.5), rim = box.height / 16;
    g_autofree char *name = g_strdup_printf("%sA%d", hinged ? "2 × " : "", sheet);
    box.height -= 1.3 * size;
    draw_centered(set, list, name, size, box.width,
                  (PnpPoint){box.x + box.width / 2, box.y + box.height + 0.7 * size}, 0);

    PnpMatrix matrix = draw_map(set, tile, pnp_rect_grow(box, -2 * rim), list);
    PnpRect backing = pnp_rect_grow(pnp_matrix_rect(matrix, pnp_rect_of_size(set->part->size)), rim);
    g_auto(PnpPath) outline = {0};
    pnp_path_rect(&outline, backing, 0);
    pnp_list_stroke(list, &outline, pnp_color_hex(GREY), PNP_MARK_WIDTH);
    if (!hinged)
        return;

    PnpPoint cross = pnp_matrix_point(matrix, (PnpPoint){set->tiling->x.at[1], set->tiling->y.at[1]});
    PnpRect ends = pnp_rect_grow(backing, rim);
    g_auto(PnpPath) hinge = {0};
    if (hinge_is_level(set))
        pnp_path_segment(&hinge, (PnpPoint){ends.x, cross.y}, (PnpPoint){ends.x + ends.width, cross.y});
    else
        pnp_path_segment(&hinge, (PnpPoint){cross.x, ends.y}, (PnpPoint){cross.x, ends.y + ends.height});

    PnpStroke tape = {.color = PNP_BLACK, .width = 0.6 * rim, .dash_count = 1, .dashes = {(float)rim}};
    pnp_list_add_path(list, &hinge, &(PnpFill){0}, &tape);
}

/* Cuts @length, and some space, off the start of @panel: its left end, or the foot of an upright one. */
static PnpRect take_start(PnpRect *panel, double length)
{
    double taken = length + MIN(SPACING, length / 4);
    PnpRect start = *panel;
    if (panel->width >= panel->height) {
        start.width = length;
        *panel = pnp_rect_inset(*panel, (PnpEdges){.left = taken});
    } else {
        start = pnp_rect_inset(start, (PnpEdges){.top = start.height - length});
        *panel = pnp_rect_inset(*panel, (PnpEdges){.bottom = taken});
    }
    return pnp_rect_grow(start, -PNP_MARK_WIDTH);
}

static void draw_maps(const PnpTileSet *set, int tile, PnpRect *panel, PnpList *list)
{
    int whole = 0, half = 0;
    double thickness = MIN(panel->width, panel->height), length = MAX(panel->width, panel->height);
    if (pnp_tiling_count(set->tiling) == 1 || length < 4 * thickness)
        return;

    if (!find_mounts(set, &whole, &half) || thickness < 2 * LINE_HEIGHT || length < 8 * thickness) {
        draw_map(set, tile, take_start(panel, thickness), list);
        return;
    }

    double each = panel->width >= panel->height ? MIN(thickness, MOUNT_WIDTH) : thickness;
    draw_mount(set, tile, take_start(panel, each), whole, FALSE, list);
    draw_mount(set, tile, take_start(panel, each), half, TRUE, list);
}

static char *describe_neighbours(const PnpTiling *tiling, int tile)
{
    static const char *const sides[] = {"Above", "Right", "Below", "Left"};
    GString *line = g_string_new(NULL);
    for (Side side = ABOVE; side < SIDE_COUNT; side++) {
        int neighbour = find_neighbour(tiling, tile, side);
        if (neighbour < 0)
            continue;
        g_autofree char *name = pnp_tile_name(tiling, neighbour);
        g_string_append_printf(line, "%s%s: %s.", line->len > 0 ? " " : "", sides[side], name);
    }
    return g_string_free(line, FALSE);
}

/* The most needed first. */
static GPtrArray *write_caption(const PnpTileSet *set, int tile)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    const PnpPart *part = set->part;
    int count = pnp_tiling_count(set->tiling);
    g_autofree char *name = pnp_tile_name(set->tiling, tile);
    if (count > 1) {
        g_ptr_array_add(lines, g_strdup_printf("%s · %s of %d.", set->title, name, count));
        g_ptr_array_add(lines, describe_neighbours(set->tiling, tile));
    } else {
        g_ptr_array_add(lines, g_strconcat(set->title, ".", NULL));
    }

    char *mounting = pnp_tile_mounting(set);
    if (mounting != NULL)
        g_ptr_array_add(lines, mounting);

    if (!set->options->press) {
        gboolean has_flaps = count > 1 && set->tiling->overlap > 0;
        const char *gluing = has_flaps ? " Glue the neighbours onto the hatched flaps." : "";
        g_ptr_array_add(lines, g_strdup_printf("Print at 100 %%: the whole measures %s × %s mm.%s",
                                               pnp_mm(part->size.width).text, pnp_mm(part->size.height).text,
                                               gluing));
    }
    return lines;
}

static void draw_caption(const PnpTileSet *set, int tile, PnpRect panel, PnpList *list)
{
    const PnpFonts *fonts = set->part->context->fonts;
    g_autoptr(GPtrArray) lines = write_caption(set, tile);
    gboolean level = panel.width >= panel.height;
    double thickness = level ? panel.height : panel.width;
    int count = CLAMP((int)(thickness / LINE_HEIGHT), 1, (int)lines->len);
    double height = MIN(thickness / count, PNP_BAND_THICKNESS), start = (thickness - count * height) / 2;

    if (count == 1 && lines->len > 1) {
        char *both = g_strjoin(" ", lines->pdata[0], lines->pdata[1], NULL);
        g_free(lines->pdata[0]);
        lines->pdata[0] = both;
    }

    for (int i = 0; i < count; i++) {
        PnpRect band = level ? (PnpRect){panel.x, panel.y + start + i * height, panel.width, height}
                             : (PnpRect){panel.x + start + i * height, panel.y, height, panel.height};
        pnp_band_draw_caption(fonts, list, band, lines->pdata[i], PNP_BLACK);
        if (i == 0)
            pnp_band_draw_ruler(fonts, list, band, PNP_BLACK);
    }
}

void pnp_tile_draw_guides(const PnpTileSet *set, int tile, PnpList *list)
{
    PnpTilePlace place = pnp_tiling_place(set->tiling, tile);
    draw_flaps(place, list);
    draw_neighbours(set, tile, place, list);
    if (pnp_rect_is_none(place.panel))
        return;
    draw_maps(set, tile, &place.panel, list);
    draw_caption(set, tile, place.panel, list);
}

static void draw_badge(const PnpTileSet *set, int tile, PnpRect region, PnpList *list)
{
    double radius = MIN(5 * PNP_MM, 0.3 * MIN(region.width, region.height));
    if (radius < MIN_TEXT_SIZE)
        return;

    g_auto(PnpPath) disc = {0};
    pnp_path_circle(&disc, pnp_rect_center(region), radius);
    pnp_list_add_path(list, &disc, &(PnpFill){.color = PNP_WHITE},
                      &(PnpStroke){.color = PNP_BLACK, .width = PNP_MARK_WIDTH});
    draw_number(set, tile, pnp_path_bounds(&disc), radius, list);
}

void pnp_tile_draw_overview(const PnpTileSet *set, PnpList *face, PnpList *list)
{
    const PnpPart *part = set->part;
    PnpRect page = set->tiling->printable, board = pnp_rect_of_size(part->size);
    double rim = MIN(2 * PNP_BAND_THICKNESS, MIN(page.width, page.height) / 4);
    PnpRect figure = pnp_rect_fit(part->size, pnp_rect_grow(page, -rim));
    PnpMatrix matrix = pnp_matrix_between(board, figure);

    g_auto(PnpPath) seams = {0};
    pnp_list_add_clipped(list, face, matrix, board);
    add_seams(set, matrix, &seams);
    pnp_list_stroke(list, &seams, PNP_WHITE, 2 * PNP_MARK_HALO_WIDTH);
    pnp_list_stroke(list, &seams, PNP_BLACK, 2 * PNP_MARK_WIDTH);
    for (int i = 0; i < pnp_tiling_count(set->tiling); i++)
        draw_badge(set, i, pnp_matrix_rect(matrix, pnp_tiling_region(set->tiling, i)), list);

    g_autofree char *caption = g_strdup_printf("%s: how the tiles meet. Not to scale.", set->title);
    pnp_band_draw_caption(part->context->fonts, list, pnp_band_find(page, figure), caption, PNP_BLACK);
}
