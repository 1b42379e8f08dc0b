/* Lays a kit's pieces out in groups at their true size, and fits the groups into a picture. */
#include "job/kit/picture.h"

#include "sheet/tiles/facts.h"

#define EDGE_GREY 0x707070
#define SHADOW ((PnpColor){.alpha = 0.11F})

#define MOST_GROUPS 4 /* beside the board */
#define MOST_FANNED 5
#define MOST_STANDING 4
#define FAN_STEP 12        /* degrees */
#define BOARD_TILT (-4)    /* degrees */
#define MOST_DISPARITY 2.4 /* between the scales of two groups */
#define MOST_LABELLED_TILES 24

/* What shows of a piece on the table: of a standee, the front between its folds. */
static PnpRect find_view(const PnpPart *part)
{
    PnpRect view = pnp_rect_of_size(part->size);
    if (!part->stands)
        return view;

    PnpRect folds = pnp_path_bounds(&part->die.own.folds);
    view.y = part->size.height / 2;
    view.height = folds.height > PNP_EPSILON ? folds.height / 2 : view.y;
    return view;
}

/* @matrix places the view's top left corner. @depth is that of its shadow. */
static void add_piece(PnpKitLook *look, PnpList *list, const PnpPart *part, int piece, PnpSide side,
                      PnpMatrix matrix, double depth)
{
    PnpRect view = find_view(part);
    const PnpDie *die = pnp_part_get_die(part, piece);
    g_auto(PnpPath) outline = {0}, cuts = {0};
    if (view.y > 0)
        pnp_path_rect(&outline, view, 0);
    else
        pnp_die_append_outline(die, side, 0, &outline);
    matrix = pnp_matrix_then(pnp_matrix_translate(0, -view.y), matrix);

    for (int layer = 1; layer <= 2 && depth > 0 && !look->low_ink; layer++) {
        g_auto(PnpPath) shadow = {0};
        pnp_path_append(
            &shadow, &outline,
            pnp_matrix_then(matrix, pnp_matrix_translate(0.3 * layer * depth, 0.5 * layer * depth)));
        pnp_list_fill(list, &shadow, SHADOW);
    }

    g_autoptr(PnpList) cut = pnp_list_new();
    pnp_list_fill(cut, &outline, PNP_WHITE);
    pnp_list_place_within(cut, pnp_kit_get_face(look, part, piece, side), PNP_IDENTITY, &outline);
    pnp_list_stroke(cut, &outline, pnp_color_hex(EDGE_GREY), MAX(view.width, view.height) / 260);

    pnp_path_append(&cuts, &die->drawn.cuts, pnp_die_mirror(die, side));
    g_autoptr(PnpList) edges = pnp_list_new(), punched = pnp_die_punch(die, side, cut);
    pnp_list_stroke(edges, &cuts, pnp_color_hex(EDGE_GREY), MAX(view.width, view.height) / 260);
    pnp_list_place(list, punched, matrix);
    pnp_list_place_within(list, edges, matrix, &outline);
}

/* The piece of the @nth of @count cards that are spread evenly over a deck. */
static int pick_piece(const PnpPart *part, int nth, int count)
{
    gint64 card = (gint64)pnp_part_count_copies(part) * nth / count;

    /* Even steps through suits would show one value in each. */
    if (card > nth)
        card = MIN(card + nth, pnp_part_count_copies(part) - count + nth);

    int piece = 0;
    while (piece + 1 < part->piece_count && card >= part->pieces[piece].copies)
        card -= part->pieces[piece++].copies;
    return piece;
}

static void add_fan(PnpKitLook *look, PnpList *list, const PnpPart *part)
{
    int count = MIN(MOST_FANNED, pnp_part_count_copies(part));
    PnpSize size = part->size;
    PnpPoint hand = {size.width / 2, size.height + 1.3 * size.width};

    for (int i = 0; i < count; i++) {
        int piece = pick_piece(part, i, count);
        gboolean face_down = i == 0 && count > 2 && part->pieces[piece].has_back;
        add_piece(look, list, part, piece, face_down ? PNP_BACK : PNP_FRONT,
                  pnp_matrix_rotate(FAN_STEP * (i - (count - 1) / 2.0), hand), size.width / 40);
    }
}

/* Staggered rows, in which every second is one longer. */
static void add_scatter(PnpKitLook *look, PnpList *list, const PnpPart *part, int shortest_row)
{
    static const double turns[] = {-14, 9, 17, -5, -19, 6, 13, -10, 3, 21, -7};
    int count = MIN(3 * shortest_row + 1, pnp_part_count_copies(part));
    PnpSize size = part->size;
    double spread = pnp_die_is_straight(&part->die) ? 1.22 : 1.12;
    if (count <= 2 * shortest_row)
        shortest_row = (count + 1) / 2;

    for (int i = 0, row = 0, column = 0; i < count; i++) {
        double turn = turns[(gsize)i % G_N_ELEMENTS(turns)];
        double x = (column - 0.5 * (row % 2)) * spread * size.width;
        double y = (row * 0.9 * spread + turn / 300) * size.height;
        PnpMatrix turned = pnp_matrix_rotate(turn, pnp_rect_center(pnp_rect_of_size(size)));
        add_piece(look, list, part, pick_piece(part, i, count), PNP_FRONT,
                  pnp_matrix_then(turned, pnp_matrix_translate(x, y)), size.width / 14);

        if (++column == shortest_row + row % 2) {
            column = 0;
            row++;
        }
    }
}

static void add_standing(PnpKitLook *look, PnpList *list, const PnpPart *part)
{
    int count = MIN(MOST_STANDING, pnp_part_count_copies(part));
    PnpRect view = find_view(part);

    for (int i = 0; i < count; i++) {
        PnpPoint at = {1.16 * view.width * i, 0.14 * view.height * (i % 2)};
        double ground = at.y + view.height, reach = 0.14 * view.width;
        PnpPoint corners[] = {{at.x, ground},
                              {at.x + view.width, ground},
                              {at.x + view.width - reach / 2, ground + reach},
                              {at.x - reach / 2, ground + reach}};
        g_auto(PnpPath) foot = {0};
        pnp_path_polygon(&foot, corners, G_N_ELEMENTS(corners));
        pnp_list_fill(list, &foot, PNP_WHITE);
        pnp_list_stroke(list, &foot, pnp_color_hex(EDGE_GREY), view.height / 200);

        add_piece(look, list, part, pick_piece(part, i, count), PNP_FRONT, pnp_matrix_translate(at.x, at.y),
                  0);
    }
}

/* Returns: (transfer full). */
static PnpList *draw_group(PnpKitLook *look, const PnpPart *part, gboolean alone)
{
    PnpList *list = pnp_list_new();
    double longer = MAX(part->size.width, part->size.height);

    if (!pnp_part_has_cards(part))
        add_piece(look, list, part, 0, PNP_FRONT, pnp_matrix_rotate(BOARD_TILT, (PnpPoint){0}), longer / 70);
    else if (part->stands)
        add_standing(look, list, part);
    else if (pnp_part_has_playing_cards(part))
        add_fan(look, list, part);
    else
        add_scatter(look, list, part, alone ? CLAMP((pnp_part_count_copies(part) + 1) / 3, 2, 6) : 2);
    return list;
}

static gboolean has_pieces(const PnpKitItem *item)
{
    return !pnp_kit_item_is_book(item) && pnp_part_count_copies(item->entry->part) > 0;
}

gboolean pnp_kit_has_pieces(const PnpKitIndex *index)
{
    for (guint i = 0; i < index->items->len; i++)
        if (has_pieces(pnp_kit_index_item(index, i)))
            return TRUE;
    return FALSE;
}

typedef struct {
    const PnpPart *board; /* may be NULL */
    const PnpPart *decks[MOST_GROUPS];
    int deck_count;
} Cast;

/* The largest board and the first decks. A box lies flat, so it stands in only where there is nothing else.
 */
static Cast choose_cast(const PnpKitIndex *index, gboolean with_optional)
{
    Cast cast = {0};
    const PnpPart *other = NULL;
    for (guint i = 0; i < index->items->len; i++) {
        const PnpKitItem *item = pnp_kit_index_item(index, i);
        if (!has_pieces(item) || (item->entry->optional && !with_optional))
            continue;

        const PnpPart *part = item->entry->part;
        if (pnp_part_has_cards(part) && cast.deck_count < MOST_GROUPS)
            cast.decks[cast.deck_count++] = part;
        else if (!part->kind->is_mounted)
            other = part;
        else if (cast.board == NULL ||
                 part->size.width * part->size.height > cast.board->size.width * cast.board->size.height)
            cast.board = part;
    }

    if (cast.board == NULL && cast.deck_count == 0)
        cast.board = other;
    return cast;
}

/* Nothing is shown larger than it is. */
static double fit_scale(const PnpList *group, PnpSize room)
{
    return MIN(1, MIN(room.width / group->bounds.width, room.height / group->bounds.height));
}

/* What it shows was judged at its own size. */
static void place_group(PnpList *list, PnpList *group, double scale, PnpPoint center)
{
    PnpPoint own = pnp_rect_center(group->bounds);
    PnpGroup placed =
        pnp_group(group, (PnpMatrix){scale, 0, 0, scale, center.x - scale * own.x, center.y - scale * own.y});
    placed.checked = TRUE;
    pnp_list_add_group(list, &placed);
}

/* Groups in rows, each at its own scale. */
typedef struct {
    int columns, rows;
    double scales[MOST_GROUPS];
    PnpSize row_sizes[MOST_GROUPS];
    PnpSize size;
    double covered;
} Arrangement;

static Arrangement arrange(const GPtrArray *groups, int columns, PnpSize room, double gap, double largest)
{
    int count = (int)groups->len;
    Arrangement made = {.columns = columns, .rows = (count + columns - 1) / columns};
    double row_height = (room.height - gap * (made.rows - 1)) / made.rows;

    for (int i = 0; i < count; i++) {
        int across = MIN(columns, count - i / columns * columns);
        made.scales[i] =
            fit_scale(groups->pdata[i], (PnpSize){(room.width - gap * (across - 1)) / across, row_height});
        largest = MIN(largest, MOST_DISPARITY * made.scales[i]);
    }

    for (int i = 0; i < count; i++) {
        PnpRect bounds = ((const PnpList *)groups->pdata[i])->bounds;
        double scale = made.scales[i] = MIN(made.scales[i], largest);
        PnpSize *row = &made.row_sizes[i / columns];
        row->width += scale * bounds.width + (i % columns > 0 ? gap : 0);
        row->height = MAX(row->height, scale * bounds.height);
        made.covered += scale * sqrt(bounds.width * bounds.height);
    }

    for (int row = 0; row < made.rows; row++) {
        made.size.width = MAX(made.size.width, made.row_sizes[row].width);
        made.size.height += made.row_sizes[row].height + (row > 0 ? gap : 0);
    }
    return made;
}

static Arrangement arrange_best(const GPtrArray *groups, PnpSize room, double gap, double largest)
{
    Arrangement best = {0};
    for (int columns = 1; columns <= (int)groups->len; columns++) {
        Arrangement other = arrange(groups, columns, room, gap, largest);
        if (other.covered > best.covered)
            best = other;
    }
    return best;
}

static void place_arrangement(PnpList *list, const GPtrArray *groups, const Arrangement *made, double gap,
                              PnpPoint center)
{
    double y = center.y - made->size.height / 2;
    for (int row = 0, i = 0; row < made->rows; row++) {
        PnpSize size = made->row_sizes[row];
        double x = center.x - size.width / 2;
        for (; i < MIN((int)groups->len, (row + 1) * made->columns); i++) {
            PnpList *group = groups->pdata[i];
            double width = made->scales[i] * group->bounds.width;
            place_group(list, group, made->scales[i], (PnpPoint){x + width / 2, y + size.height / 2});
            x += width + gap;
        }
        y += size.height + gap;
    }
}

void pnp_kit_draw_still_life(PnpKitLook *look, const PnpKitIndex *index, PnpList *list, PnpRect box)
{
    /* Of the width, at most, by the number of groups beside it. */
    static const double board_shares[MOST_GROUPS + 1] = {1, 0.56, 0.56, 0.5, 0.46};
    Cast cast = choose_cast(index, FALSE);
    if (cast.deck_count + (cast.board != NULL) < 2)
        cast = choose_cast(index, TRUE);

    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_list_unref);
    for (int i = 0; i < cast.deck_count; i++)
        g_ptr_array_add(groups, draw_group(look, cast.decks[i], cast.board == NULL && cast.deck_count == 1));

    g_autoptr(PnpList) board = cast.board != NULL ? draw_group(look, cast.board, FALSE) : NULL;
    double gap = 0.035 * MIN(box.width, box.height), board_scale = 1, board_width = 0;
    if (board != NULL) {
        board_scale = fit_scale(board, (PnpSize){box.width * board_shares[groups->len], box.height});
        board_width = board_scale * board->bounds.width;
    }

    double beside = board != NULL && groups->len > 0 ? board_width + gap : board_width;
    Arrangement made = arrange_best(groups, (PnpSize){box.width - beside, box.height}, gap,
                                    1.5 * MOST_DISPARITY * board_scale);

    PnpPoint center = pnp_rect_center(box);
    double left = center.x - (beside + made.size.width) / 2;
    if (board != NULL)
        place_group(list, board, board_scale, (PnpPoint){left + board_width / 2, center.y});
    place_arrangement(list, groups, &made, gap, (PnpPoint){left + beside + made.size.width / 2, center.y});
}

void pnp_kit_draw_thumbnail(PnpKitLook *look, const PnpKitItem *item, PnpList *list, PnpRect box)
{
    if (!has_pieces(item)) {
        pnp_kit_draw_art(look, list, "sign-pages", box);
        return;
    }

    const PnpPart *part = item->entry->part;
    g_autoptr(PnpList) piece = pnp_list_new();
    add_piece(look, piece, part, pick_piece(part, 0, 1), PNP_FRONT, PNP_IDENTITY, 0);
    place_group(list, piece, fit_scale(piece, (PnpSize){box.width, box.height}), pnp_rect_center(box));
}

static void draw_tile_label(const PnpKitLook *look, PnpList *list, int number, PnpRect tile)
{
    double radius = MIN(0.62 * look->book.size, 0.4 * MIN(tile.width, tile.height));
    g_auto(PnpPath) disc = {0};
    pnp_path_circle(&disc, pnp_rect_center(tile), radius);
    pnp_list_fill(list, &disc, PNP_WHITE);
    pnp_list_stroke(list, &disc, look->book.accent, 0.6);

    g_autofree char *text = g_strdup_printf("%d", number);
    PnpTextStyle style = {.size = (number < 10 ? 1.45 : 1.2) * radius,
                          .weight = PNP_BOOK_BOLD,
                          .color = PNP_BLACK,
                          .align = PNP_ALIGN_CENTER,
                          .valign = PNP_VALIGN_MIDDLE};
    pnp_label_draw(look->definition->fonts, list, text, &style, pnp_rect_center(tile));
}

void pnp_kit_draw_tile_map(PnpKitLook *look, const PnpKitItem *item, PnpList *list, PnpRect box)
{
    const PnpTileFacts *facts = pnp_plan_get_tile_facts(item->plan);
    int count = facts->columns * facts->rows;
    if (count > MOST_LABELLED_TILES) {
        pnp_kit_draw_thumbnail(look, item, list, box);
        return;
    }

    double gap = 0.25 * look->book.size;
    PnpEdges gaps = {.right = gap * (facts->columns - 1), .bottom = gap * (facts->rows - 1)};
    PnpRect whole = pnp_rect_fit(facts->size, pnp_rect_inset(box, gaps));
    PnpMatrix shrink = pnp_matrix_between(pnp_rect_of_size(facts->size), whole);
    const PnpPart *part = item->entry->part;
    g_autoptr(PnpList) face =
        pnp_die_show_cuts(pnp_part_get_die(part, 0), pnp_kit_get_face(look, part, 0, PNP_FRONT));

    for (int i = 0; i < count; i++) {
        int column = i % facts->columns, row = i / facts->columns;
        PnpRect region = pnp_tile_facts_region(facts, i);
        g_auto(PnpPath) clip = {0};
        pnp_path_rect(&clip, region, 0);

        PnpGroup tile =
            pnp_group(face, pnp_matrix_then(shrink, pnp_matrix_translate(gap * column, gap * row)));
        tile.clip = &clip;
        tile.checked = TRUE;
        PnpRect placed = pnp_matrix_rect(tile.matrix, region);
        pnp_list_fill_rect(list, pnp_rect_grow(placed, 0.4), pnp_color_hex(EDGE_GREY));
        pnp_list_fill_rect(list, placed, PNP_WHITE);
        pnp_list_add_group(list, &tile);
        draw_tile_label(look, list, i + 1, placed);
    }
}
