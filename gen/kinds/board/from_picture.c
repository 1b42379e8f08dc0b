/* One picture as a board, at the size that --size gives. */
#include "base/length.h"
#include "base/words.h"
#include "kinds/board/board.h"
#include "kinds/board/face.h"

#include <string.h>

/* Up to this share of a side may be cropped in silence: sizes are typed in round numbers. */
#define UNNOTICED_CROP 0.02
/* To lose more of the picture than this is hardly meant. */
#define HEAVY_CROP 0.1

/* It starts with a board without cells, so that what takes any board takes this one. */
typedef struct {
    PnpBoard board;
    const PnpArt *art;
} PictureBoard;

/* The picture keeps its proportions and covers the board. */
static PnpRect find_picture_box(const PictureBoard *self)
{
    PnpSize board = self->board.part.size, own = pnp_art_get_size(self->art);
    double zoom = MAX(board.width / own.width, board.height / own.height);
    return (PnpRect){(board.width - zoom * own.width) / 2, (board.height - zoom * own.height) / 2,
                     zoom * own.width, zoom * own.height};
}

/* Lays a copy of @box beside it, mirrored across the edges that they share. @column and @row are -1, 0 or 1.
 */
static PnpMatrix mirror_beside(PnpRect box, int column, int row)
{
    double xx = 1, yy = 1, x = 0, y = 0;
    if (column != 0) {
        xx = -1;
        x = 2 * box.x + (column + 1) * box.width;
    }
    if (row != 0) {
        yy = -1;
        y = 2 * box.y + (row + 1) * box.height;
    }
    return (PnpMatrix){xx, 0, 0, yy, x, y};
}

/* Mirrored across the picture's edges, where those fall short of the bleed. */
static void add_with_mirrors(PnpList *list, PnpList *picture, PnpRect box, PnpRect bleed)
{
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            PnpMatrix mirror = mirror_beside(box, column, row);
            if (pnp_rect_overlaps(pnp_matrix_rect(mirror, box), bleed))
                pnp_list_place(list, picture, mirror);
        }
    }
}

static PnpList *draw_picture(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED)
{
    const PictureBoard *self = (const PictureBoard *)part;
    PnpRect box = find_picture_box(self), bleed = pnp_rect_grow(pnp_rect_of_size(part->size), part->bleed);

    g_autoptr(PnpList) picture = pnp_list_new();
    picture->origin = &part->span;
    pnp_art_draw(self->art, picture, box, PNP_BLACK, FALSE);

    g_autoptr(PnpList) mirrored = pnp_list_new();
    add_with_mirrors(mirrored, picture, box, bleed);

    g_autoptr(PnpList) clipped = pnp_list_new();
    pnp_list_add_clipped(clipped, mirrored, PNP_IDENTITY, bleed);

    PnpGroup extended = pnp_group(clipped, PNP_IDENTITY);
    extended.is_extended = TRUE;
    PnpList *list = pnp_list_new();
    pnp_list_add_group(list, &extended);
    return list;
}

static void describe_picture(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED,
                             PnpDescription *description)
{
    pnp_describe_measure(description, "width", part->size.width);
    pnp_describe_measure(description, "height", part->size.height);
    pnp_picture_describe(part->context->fonts, ((const PictureBoard *)part)->art, NULL, description);
}

static void report_crop(const PictureBoard *self, PnpPlace place)
{
    PnpSize size = self->board.part.size;
    PnpRect box = find_picture_box(self);
    double excess = MAX(box.width / size.width, box.height / size.height);
    if (excess <= 1 + UNNOTICED_CROP)
        return;

    PnpRect whole = pnp_rect_fit(pnp_art_get_size(self->art), pnp_rect_of_size(size));
    g_autofree char *hint = g_strdup_printf("--size %sx%smm shows all of it", pnp_mm(whole.width).text,
                                            pnp_mm(whole.height).text);
    pnp_report(1 - 1 / excess > HEAVY_CROP ? PNP_FLAW : PNP_NOTE, place, "picture-cropped", hint,
               "the picture has other proportions, and loses %s mm at %s", pnp_mm(-MIN(box.x, box.y)).text,
               box.x < box.y ? "the left and the right" : "the top and the bottom");
}

PnpPart *pnp_picture_board_load(const PnpLoad *load, const char *path, PnpPlace place)
{
    PnpContext *context = load->context;
    PnpPlace file = {context->diags, {pnp_loader_track(context->loader, path), 0, 0}, NULL};
    if (context->options->size.width <= 0) {
        pnp_error(file, "missing-size", "add, for example, --size 500x350mm",
                  "a picture needs the size at which to print it");
        return NULL;
    }

    const PnpArt *art = pnp_art_load(context->art, path, place);
    if (art == NULL) {
        if (pnp_diags_count(context->diags, PNP_ERROR) == 0)
            pnp_error(file, "unreadable-file", NULL, "there is no picture to make a board of");
        return NULL;
    }

    PnpPart *part = pnp_part_new(sizeof(PictureBoard), &pnp_board_kind, load);
    PictureBoard *self = (PictureBoard *)part;
    g_autofree char *name = pnp_display_stem(path);
    part->name = pnp_arena_strdup(&part->arena, name);
    part->stem = part->name;
    part->span = file.span;
    part->size = context->options->size;
    part->bleed = pnp_board_bleed(load->destination, PNP_BOARD_BLEED);
    part->draw = draw_picture;
    part->describe = describe_picture;
    self->art = art;

    report_crop(self, file);
    pnp_part_set_single(part, 1, FALSE);
    return part;
}
