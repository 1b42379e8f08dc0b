/* Draws the stones of one turn: heaps on trays, with the stones that were taken or shifted marked by shape,
 * so that the chart needs no colour. */
#include "kinds/diagram/chart.h"
#include "kinds/diagram/marks.h"

#include <math.h>

#define PITCH (5.2 * PNP_MM)
#define RADIUS (2.2 * PNP_MM)
#define TRAY_RIM (0.7 * PNP_MM)
#define HEAP_GAP (4 * PNP_MM)
#define SHELF_GAP (1.2 * PNP_MM)
#define ARROW_ROOM (8 * PNP_MM)
#define STONES_IN_ONE_LINE 16.0
#define TRAY 0xe7e1d5
#define SLATE 0x39444f
#define RED 0x9e2b22
#define GREEN 0x2c7040
#define BLUE 0x1d6587
#define DASHES_ROUND_STONE 10
#define SAMPLE_SCALE 0.75

/* Dark, middling and light, for greyscale. */
static const guint32 exchange_colors[] = {RED, 0x55a066, 0xcfd1d2};

PnpColor pnp_chart_player_color(PnpStoneGame game, int player)
{
    if (player == 0)
        return pnp_color_hex(RED);
    return pnp_color_hex(game == PNP_FAIR_EXCHANGE ? GREEN : BLUE);
}

int pnp_chart_weigh_turn(const PnpTurn *turn)
{
    enum { FOR_STONE = 4, FOR_HEAP = 4, FOR_WORDS = 30 };
    return FOR_STONE * (pnp_heaps_total(turn->shifted) + 2 * turn->shift.stones) +
           FOR_HEAP * turn->shifted.count + FOR_WORDS;
}

static void draw_disc(PnpList *list, PnpStoneState state, PnpColor color, PnpColor ink)
{
    gboolean present = state == PNP_STONE_STAYS || state == PNP_STONE_ARRIVED;
    PnpStroke edge = {ink, 0.25 * PNP_MM, .cap = PNP_CAP_ROUND};
    if (present && pnp_color_equal(color, ink))
        edge.width = 0;

    double radius = RADIUS - edge.width / 2;
    if (state == PNP_STONE_GONE) {
        edge.dash_count = 2;
        edge.dashes[0] = G_PI * radius / DASHES_ROUND_STONE;
        edge.dashes[1] = edge.dashes[0];
    }

    g_auto(PnpPath) disc = {0};
    pnp_path_circle(&disc, (PnpPoint){0, 0}, radius);
    pnp_list_add_path(list, &disc, &(PnpFill){.color = present ? color : PNP_WHITE}, &edge);
}

static PnpList *make_stone(PnpStoneState state, PnpColor color, PnpColor ink)
{
    PnpList *list = pnp_list_new();
    draw_disc(list, state, color, ink);

    g_auto(PnpPath) sign = {0};
    if (state == PNP_STONE_TAKEN) {
        pnp_mark_append_cross(&sign, pnp_rect_grow((PnpRect){0}, RADIUS * 0.42));
        pnp_list_add_path(list, &sign, &(PnpFill){0}, &(PnpStroke){ink, 0.5 * PNP_MM, .cap = PNP_CAP_ROUND});
    } else if (state == PNP_STONE_ARRIVED) {
        pnp_path_circle(&sign, (PnpPoint){0, 0}, RADIUS * 0.36);
        pnp_list_fill(list, &sign, pnp_mark_contrast(color));
    }
    return pnp_list_share(list);
}

/* In the games of one colour, stones[player] are those that the player handles. */
static void make_stones(PnpHeapLayout *layout)
{
    PnpStoneGame game = layout->match->game;
    for (int color = 0; color < PNP_STONE_COLORS; color++) {
        PnpColor fill = pnp_color_hex(game == PNP_FAIR_EXCHANGE ? exchange_colors[color] : SLATE);
        PnpColor ink = color == PNP_GREY ? pnp_color_hex(SLATE) : pnp_chart_player_color(game, color);
        for (int state = 0; state < PNP_STONE_STATES; state++)
            layout->stones[color][state] =
                make_stone(state, fill, game == PNP_FAIR_EXCHANGE || state == PNP_STONE_TAKEN ? ink : fill);
    }
}

static double tray_width(const PnpHeapLayout *layout, int stones)
{
    int columns = MAX((stones + layout->lines - 1) / layout->lines, 1);
    return columns * PITCH + 2 * TRAY_RIM;
}

/* Heaps keep the room that they had at the start, except in Sigma, where they come and go. */
static double advance(const PnpHeapLayout *layout, const PnpTurn *turn, int heap)
{
    const PnpMatch *match = layout->match;
    if (match->game == PNP_KAYLES)
        return PITCH;

    const PnpTurn *model = match->game == PNP_SIGMA ? turn : &g_array_index(match->turns, PnpTurn, 0);
    return tray_width(layout, model->shifted.sizes[heap]) + HEAP_GAP;
}

static double measure_shelf(const PnpHeapLayout *layout, const PnpTurn *turn)
{
    double width = layout->match->game == PNP_KAYLES ? 2 * TRAY_RIM : -HEAP_GAP;
    for (int heap = 0; heap < turn->shifted.count; heap++)
        width += advance(layout, turn, heap);
    return width;
}

/* At least 1. */
static int find_largest_heap(const PnpMatch *match)
{
    int largest = 1;
    for (guint i = 0; i < match->turns->len; i++) {
        PnpHeaps heaps = g_array_index(match->turns, PnpTurn, i).shifted;
        for (int heap = 0; heap < heaps.count; heap++)
            largest = MAX(largest, heaps.sizes[heap]);
    }
    return largest;
}

void pnp_heap_layout_widen(PnpHeapLayout *layout, double color_width)
{
    layout->color_width = MAX(layout->color_width, color_width);
    layout->size.width = PNP_STONE_COLORS * layout->color_width;
}

void pnp_heap_layout_set_lines(PnpHeapLayout *layout, int lines)
{
    const PnpMatch *match = layout->match;
    layout->lines = MIN(lines, layout->most_lines);
    layout->shelf_height = layout->lines * PITCH + 2 * TRAY_RIM + SHELF_GAP;
    layout->size = (PnpSize){0, layout->shelves * layout->shelf_height};
    layout->color_width = 0;

    if (match->game == PNP_FAIR_EXCHANGE) {
        pnp_heap_layout_widen(layout, tray_width(layout, layout->most_lines) + ARROW_ROOM);
        return;
    }

    for (guint i = 0; i < match->turns->len; i++) {
        double width = measure_shelf(layout, &g_array_index(match->turns, PnpTurn, i));
        layout->size.width = MAX(layout->size.width, width);
    }
}

void pnp_heap_layout_init(PnpHeapLayout *layout, const PnpMatch *match)
{
    PnpHeaps start = g_array_index(match->turns, PnpTurn, 0).after;
    gboolean exchange = match->game == PNP_FAIR_EXCHANGE;
    int largest = find_largest_heap(match);
    int on_shelf = exchange ? PNP_STONE_COLORS * largest : pnp_heaps_total(start);

    *layout = (PnpHeapLayout){
        .match = match, .most_lines = largest, .shelves = exchange ? start.count / PNP_STONE_COLORS : 1};
    pnp_heap_layout_set_lines(layout, (int)ceil(sqrt(on_shelf / STONES_IN_ONE_LINE)));
    make_stones(layout);
}

void pnp_heap_layout_clear(PnpHeapLayout *layout)
{
    for (int color = 0; color < PNP_STONE_COLORS; color++)
        for (int state = 0; state < PNP_STONE_STATES; state++)
            pnp_list_unref(layout->stones[color][state]);
}

static void draw_tray(PnpList *list, PnpPoint corner, double width, int lines)
{
    g_auto(PnpPath) path = {0};
    pnp_path_rect(&path, (PnpRect){corner.x, corner.y, width, lines * PITCH + 2 * TRAY_RIM},
                  PITCH / 2 + TRAY_RIM);
    pnp_list_fill(list, &path, pnp_color_hex(TRAY));
}

static int count_gone(const PnpTurn *turn, int heap)
{
    return turn->shift.kind == PNP_SHIFT_SHARE && turn->shift.from == heap ? 2 * turn->shift.stones : 0;
}

static PnpStoneState find_state(const PnpTurn *turn, int heap, int stone)
{
    int present = turn->shifted.sizes[heap];
    if (stone >= present)
        return PNP_STONE_GONE;
    if (stone >= turn->after.sizes[heap])
        return PNP_STONE_TAKEN;

    const PnpShift *shift = &turn->shift;
    gboolean receives = shift->to[0] == heap || (shift->kind == PNP_SHIFT_SHARE && shift->to[1] == heap);
    return receives && stone >= present - shift->stones ? PNP_STONE_ARRIVED : PNP_STONE_STAYS;
}

static void draw_stones(const PnpHeapLayout *layout, const PnpTurn *turn, int heap, PnpList *list,
                        PnpPoint corner)
{
    int count = turn->shifted.sizes[heap] + count_gone(turn, heap);
    int color = layout->match->game == PNP_FAIR_EXCHANGE ? heap % PNP_STONE_COLORS : turn->player;
    for (int i = 0; i < count; i++) {
        PnpStoneState state = find_state(turn, heap, i);
        int column = i / layout->lines, line = i % layout->lines;
        pnp_list_place(list, layout->stones[color][state],
                       pnp_matrix_translate(corner.x + TRAY_RIM + (column + 0.5) * PITCH,
                                            corner.y + TRAY_RIM + (line + 0.5) * PITCH));
    }
}

static void draw_shelf(const PnpHeapLayout *layout, const PnpTurn *turn, PnpList *list, PnpPoint corner)
{
    gboolean kayles = layout->match->game == PNP_KAYLES;
    if (kayles)
        draw_tray(list, corner, layout->size.width, 1);

    for (int heap = 0; heap < turn->shifted.count; heap++) {
        int size = turn->shifted.sizes[heap];
        if (!kayles && size > 0)
            draw_tray(list, corner, tray_width(layout, size), MIN(layout->lines, size));
        draw_stones(layout, turn, heap, list, corner);
        corner.x += advance(layout, turn, heap);
    }
}

static PnpPoint find_exchange_heap(const PnpHeapLayout *layout, int heap, PnpPoint corner)
{
    int row = heap / PNP_STONE_COLORS, color = heap % PNP_STONE_COLORS;
    return (PnpPoint){corner.x + color * layout->color_width, corner.y + row * layout->shelf_height};
}

/* Arrows leave the giving heap to the right, and turn back into the two that receive. */
static void draw_sharing(const PnpHeapLayout *layout, const PnpShift *shift, PnpList *list, PnpPoint corner)
{
    PnpPoint side = {corner.x + layout->color_width - ARROW_ROOM + 0.6 * PNP_MM,
                     corner.y + (layout->shelf_height - SHELF_GAP) / 2};
    PnpPoint from = find_exchange_heap(layout, shift->from, side);

    for (int i = 0; i < 2; i++) {
        PnpPoint to = find_exchange_heap(layout, shift->to[i], side);
        double turn_x = from.x + ARROW_ROOM / 2;
        PnpPoint points[] = {from, {turn_x, from.y}, {turn_x, to.y}, to};
        pnp_mark_draw_arrow(list, points, G_N_ELEMENTS(points), FALSE,
                            (PnpMarkPen){.color = pnp_color_hex(SLATE), .width = 0.4 * PNP_MM});
    }
}

void pnp_heap_layout_draw(const PnpHeapLayout *layout, const PnpTurn *turn, PnpList *list, PnpPoint corner)
{
    corner.y += SHELF_GAP / 2;
    if (layout->match->game != PNP_FAIR_EXCHANGE) {
        draw_shelf(layout, turn, list, corner);
        return;
    }

    for (int heap = 0; heap < turn->shifted.count; heap++) {
        PnpPoint at = find_exchange_heap(layout, heap, corner);
        draw_tray(list, at, layout->color_width - ARROW_ROOM, layout->lines);
        draw_stones(layout, turn, heap, list, at);
    }

    if (turn->shift.kind == PNP_SHIFT_SHARE)
        draw_sharing(layout, &turn->shift, list, corner);
}

void pnp_heap_layout_draw_sample(const PnpHeapLayout *layout, PnpStoneState state, PnpList *list,
                                 PnpPoint center)
{
    pnp_list_place(list, layout->stones[PNP_GREY][state],
                   pnp_matrix_then(pnp_matrix_scale(SAMPLE_SCALE, SAMPLE_SCALE),
                                   pnp_matrix_translate(center.x, center.y)));
}
