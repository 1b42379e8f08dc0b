/* Draws faces and thumbnails for virtual tables. */
#include "job/export/play_pictures.h"

#include "job/export/play.h"

#define THUMBNAIL_PIXELS 256.0
#define MOST_SHOWN 4
#define FELT 0x2f4f43

GArray *pnp_play_list_faces(const PnpPart *part, gboolean blank_backs)
{
    GArray *listed = g_array_new(FALSE, FALSE, sizeof(PnpPlayFace));
    for (int i = 0; i < part->piece_count; i++) {
        const PnpPlayFace sides[] = {{i, PNP_FRONT}, {i, PNP_BACK}};
        if (part->pieces[i].copies > 0)
            g_array_append_vals(listed, sides, part->pieces[i].has_back || blank_backs ? 2 : 1);
    }
    return listed;
}

static PnpPage draw_face(gconstpointer data, int index)
{
    const PnpPlayFaces *faces = data;
    const PnpPart *part = faces->part;
    PnpPlayFace which = g_array_index(faces->listed, PnpPlayFace, index);

    gboolean is_blank = which.side == PNP_BACK && !part->pieces[which.piece].has_back;
    g_autoptr(PnpList) face = is_blank ? pnp_list_new() : pnp_part_draw(part, which.piece, which.side);
    g_autoptr(PnpList) shown = pnp_list_new();
    if (faces->is_cut)
        pnp_die_add_piece(pnp_part_get_die(part, which.piece), which.side, face, shown);
    else
        pnp_list_place(shown, face, PNP_IDENTITY);

    PnpSize size = faces->canvas;
    PnpPoint middle = pnp_rect_center(pnp_rect_of_size(part->size));
    PnpRect canvas = {middle.x - size.width / 2, middle.y - size.height / 2, size.width, size.height};
    PnpPage page = {
        .size = {fmax(1, round(size.width * faces->zoom)), fmax(1, round(size.height * faces->zoom))},
        .list = pnp_list_new()};

    double turn = which.side == PNP_FRONT ? 90 : 270;
    pnp_list_place(page.list, shown,
                   pnp_matrix_then(pnp_matrix_rotate(faces->is_turned ? turn : 0, middle),
                                   pnp_matrix_between(canvas, pnp_rect_of_size(page.size))));
    return page;
}

PnpPages pnp_play_faces_get_pages(const PnpPlayFaces *faces)
{
    return (PnpPages){(int)faces->listed->len, draw_face, faces};
}

GPtrArray *pnp_play_faces_index(const PnpPlayFaces *faces, const GPtrArray *addresses)
{
    GPtrArray *index = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(index, 2 * faces->part->piece_count);
    for (guint i = 0; i < addresses->len; i++) {
        PnpPlayFace face = g_array_index(faces->listed, PnpPlayFace, i);
        index->pdata[2 * face.piece + (int)face.side] = addresses->pdata[i];
    }
    return index;
}

static void add_sample(const PnpPart *part, PnpRect box, PnpList *list)
{
    int piece = 0;
    while (part->pieces[piece].copies == 0)
        piece++;

    g_autoptr(PnpList) face = pnp_part_draw(part, piece, PNP_FRONT), cut = pnp_list_new();
    pnp_die_add_piece(pnp_part_get_die(part, piece), PNP_FRONT, face, cut);
    pnp_list_place(list, cut,
                   pnp_matrix_between(pnp_rect_of_size(part->size), pnp_rect_fit(part->size, box)));
}

static PnpPage draw_thumbnail(gconstpointer data, int index G_GNUC_UNUSED)
{
    static const PnpPlay order[] = {PNP_PLAYS_AS_BOARD,  PNP_PLAYS_AS_DECK, PNP_PLAYS_AS_STANDEES,
                                    PNP_PLAYS_AS_TOKENS, PNP_PLAYS_AS_BOOK, PNP_PLAYS_NOT};
    const PnpFit *fits = ((const PnpThumbnail *)data)->fits;
    int count = ((const PnpThumbnail *)data)->count;
    const PnpPart *shown[MOST_SHOWN];
    int taken = 0;
    for (gboolean optional = FALSE; optional <= TRUE && taken == 0; optional++)
        for (gsize i = 0; i < G_N_ELEMENTS(order); i++)
            for (int j = 0; j < count && taken < MOST_SHOWN; j++)
                if (pnp_entry_find_play(fits[j].entry) == order[i] && fits[j].entry->optional == optional)
                    shown[taken++] = fits[j].entry->part;

    PnpPage page = {.size = {THUMBNAIL_PIXELS, THUMBNAIL_PIXELS}, .list = pnp_list_new()};
    pnp_list_fill_rect(page.list, pnp_rect_of_size(page.size), pnp_color_hex(FELT));

    int columns = taken > 1 ? 2 : 1, rows = taken > 2 ? 2 : 1;
    double margin = THUMBNAIL_PIXELS / 32.0;
    PnpSize cell = {(THUMBNAIL_PIXELS - 2 * margin) / columns, (THUMBNAIL_PIXELS - 2 * margin) / rows};
    for (int i = 0; i < taken; i++) {
        int column = i % columns, row = i / columns;
        PnpRect box = {margin + column * cell.width, margin + row * cell.height, cell.width, cell.height};
        add_sample(shown[i], pnp_rect_grow(box, -margin), page.list);
    }
    return page;
}

PnpPages pnp_thumbnail_get_pages(const PnpThumbnail *thumbnail)
{
    return (PnpPages){1, draw_thumbnail, thumbnail};
}
