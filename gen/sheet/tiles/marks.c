/* Draws a tile's names, map, caption and ruler, and the overview of all tiles. */
#include "sheet/tiles/marks.h"

#include "base/length.h"
#include "sheet/tiles/trim.h"
#include "sheet/tiles/words.h"

#include <math.h>

#define NAME_SIZE 6.5
#define MIN_TEXT_SIZE 3.5
#define LINE_HEIGHT (3.1 * PNP_MM)
#define SPACING (3 * PNP_MM)
/* Two of these leave room for the long ruler on A4. */
#define MOUNT_WIDTH (11.5 * PNP_MM)
/* What maps leave of a panel, for a caption and a ruler. */
#define CAPTION_LENGTH (90 * PNP_MM)
#define GREY 0x8c8c8c
#define PALE 0xd0d0d0

typedef enum { ABOVE, RIGHT, BELOW, LEFT, SIDE_COUNT } Side;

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

/* Centred on @at and turned; left out where it would be longer than @room or too small to read. */
static void draw_centered(const PnpTileSet *set, PnpList *list, const char *text, double size, double room,
                          PnpPoint at, double degrees)
{
    const PnpFonts *fonts = set->part->context->fonts;
    PnpTextStyle style = {.size = size,
                          .color = PNP_BLACK,
                          .language = pnp_wording_get_code(set->part->wording),
                          .align = PNP_ALIGN_CENTER,
                          .valign = PNP_VALIGN_MIDDLE};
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
        double bleed = level ? place.art.y - place.bleed.y : place.art.x - place.bleed.x;
        double room = (level ? place.cut.y - place.clear.y : place.cut.x - place.clear.x) - bleed;
        double length = level ? place.cut.width : place.cut.height;
        double depth = (level ? place.cut.height : place.cut.width) + 2 * bleed;
        double away = (side == RIGHT || side == BELOW ? 0.5 : -0.5) * (room + depth);
        PnpPoint at = level ? (PnpPoint){middle.x, middle.y + away} : (PnpPoint){middle.x + away, middle.y};

        g_autofree char *name = pnp_tile_name(set->part->wording, set->tiling, neighbour);
        g_autofree char *text = pnp_say(set->part->wording, "tile.joins", "name", name);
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

static void draw_hinges(const PnpMount *mount, PnpMatrix matrix, PnpRect ends, double rim, PnpList *list)
{
    g_auto(PnpPath) hinges = {0};
    for (int i = 1; i < mount->columns; i++) {
        double x = pnp_matrix_point(matrix, (PnpPoint){mount->x[i], 0}).x;
        pnp_path_segment(&hinges, (PnpPoint){x, ends.y}, (PnpPoint){x, ends.y + ends.height});
    }
    for (int i = 1; i < mount->rows; i++) {
        double y = pnp_matrix_point(matrix, (PnpPoint){0, mount->y[i]}).y;
        /* Of the four joints of a square, the right one stays open. */
        double end =
            mount->columns > 1 ? pnp_matrix_point(matrix, (PnpPoint){mount->x[1], 0}).x : ends.x + ends.width;
        pnp_path_segment(&hinges, (PnpPoint){ends.x, y}, (PnpPoint){end, y});
    }

    PnpStroke tape = {.color = PNP_BLACK, .width = 0.6 * rim, .dash_count = 1, .dashes = {(float)rim}};
    pnp_list_add_path(list, &hinges, &(PnpFill){0}, &tape);
}

/* The map on its backing sheet, or on several that dashed hinges join, with their name beneath. */
static void draw_mount(const PnpTileSet *set, int tile, PnpRect box, const PnpMount *mount, PnpList *list)
{
    double size = MIN(NAME_SIZE, box.height / 4.5), rim = box.height / 16;
    int panels = pnp_mount_count_panels(mount);
    g_autofree char *sheet = pnp_backing_name(set->part->wording, mount->backing);
    g_autofree char *name = panels > 1 ? g_strdup_printf("%d × %s", panels, sheet) : g_strdup(sheet);
    box.height -= 1.3 * size;
    draw_centered(set, list, name, size, box.width,
                  (PnpPoint){box.x + box.width / 2, box.y + box.height + 0.7 * size}, 0);

    PnpMatrix matrix = draw_map(set, tile, pnp_rect_grow(box, -2 * rim), list);
    PnpRect backing = pnp_rect_grow(pnp_matrix_rect(matrix, pnp_rect_of_size(set->part->size)), rim);
    g_auto(PnpPath) outline = {0};
    pnp_path_rect(&outline, backing, 0);
    pnp_list_stroke(list, &outline, pnp_color_hex(GREY), PNP_MARK_WIDTH);
    draw_hinges(mount, matrix, pnp_rect_grow(backing, rim), rim, list);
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
    const PnpMounting *mounting = set->mounting;
    double thickness = MIN(panel->width, panel->height);
    double room = MAX(panel->width, panel->height) - CAPTION_LENGTH;
    if (pnp_tiling_count(set->tiling) == 1 || room < thickness + SPACING)
        return;

    double each = panel->width >= panel->height ? MIN(thickness, MOUNT_WIDTH) : thickness;
    if (mounting->flat.backing == NULL || mounting->hinged.backing == NULL || thickness < 2 * LINE_HEIGHT ||
        room < 2 * (each + SPACING)) {
        draw_map(set, tile, take_start(panel, thickness), list);
        return;
    }

    draw_mount(set, tile, take_start(panel, each), &mounting->flat, list);
    draw_mount(set, tile, take_start(panel, each), &mounting->hinged, list);
}

static char *describe_neighbours(const PnpTileSet *set, int tile)
{
    static const char *const phrases[SIDE_COUNT] = {"tile.above", "tile.right", "tile.below", "tile.left"};
    GString *line = g_string_new(NULL);
    for (Side side = ABOVE; side < SIDE_COUNT; side++) {
        int neighbour = find_neighbour(set->tiling, tile, side);
        if (neighbour < 0)
            continue;

        g_autofree char *name = pnp_tile_name(set->part->wording, set->tiling, neighbour);
        if (line->len > 0)
            g_string_append_c(line, ' ');
        pnp_say_append(line, set->part->wording, phrases[side], "name", name);
    }
    return g_string_free(line, FALSE);
}

/* The most needed first. */
static GPtrArray *write_caption(const PnpTileSet *set, int tile)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    const PnpPart *part = set->part;
    const PnpWording *wording = part->wording;
    int count = pnp_tiling_count(set->tiling);
    if (count > 1) {
        g_autofree char *name = pnp_tile_name(wording, set->tiling, tile);
        g_ptr_array_add(lines, pnp_say(wording, "tile.caption", "title", set->title, "name", name, "count",
                                       pnp_say_number(wording, count, 0).text));
        g_ptr_array_add(lines, describe_neighbours(set, tile));
    } else {
        g_ptr_array_add(lines, g_strconcat(set->title, ".", NULL));
    }

    gboolean at_home = !set->options->press;
    if (at_home && count > 1 && set->tiling->overlap > 0)
        g_ptr_array_add(lines, pnp_say(wording, "tile.flaps"));

    g_ptr_array_extend_and_steal(lines, pnp_mounting_list_sentences(wording, set->tiling, set->mounting));

    if (at_home)
        g_ptr_array_add(lines, pnp_say(wording, "tile.actual-size", "width",
                                       pnp_say_number(wording, part->size.width / PNP_MM, 2).text, "height",
                                       pnp_say_number(wording, part->size.height / PNP_MM, 2).text));
    return lines;
}

/* Returns whether there was room for the ruler. */
static gboolean draw_caption(const PnpTileSet *set, int tile, PnpRect panel, PnpList *list)
{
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

    g_autoptr(PnpList) ruler = pnp_list_new();
    for (int i = 0; i < count; i++) {
        PnpRect band = level ? (PnpRect){panel.x, panel.y + start + i * height, panel.width, height}
                             : (PnpRect){panel.x + start + i * height, panel.y, height, panel.height};
        pnp_band_add_caption(&set->lettering, list, band, lines->pdata[i]);
        if (i == 0)
            pnp_band_add_ruler(&set->lettering, ruler, band);
    }
    pnp_list_place(list, ruler, PNP_IDENTITY);
    return ruler->first != NULL;
}

void pnp_tile_draw_guides(const PnpTileSet *set, int tile, PnpList *list)
{
    PnpTilePlace place = pnp_tiling_place(set->tiling, tile);
    draw_neighbours(set, tile, place, list);
    gboolean has_ruler = FALSE;
    if (!pnp_rect_is_none(place.panel)) {
        draw_maps(set, tile, &place.panel, list);
        has_ruler = draw_caption(set, tile, place.panel, list);
    }
    if (!has_ruler)
        pnp_tile_draw_gauge(set->tiling, set->options, tile, list);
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

    g_autofree char *caption = pnp_say(part->wording, "tile.overview", "title", set->title);
    pnp_band_add_caption(&set->lettering, list, pnp_band_find(page, figure), caption);
}
