/* Puts a face on a page, with a shop's marks and die lines. */
#include "job/export/face.h"

#include "sheet/furniture.h"
#include "write/cut/cut.h"

#define HAIRLINE 0.25
#define MARK_GAP (1.5 * PNP_MM)
#define MARK_LENGTH (5 * PNP_MM)

PnpMatrix pnp_face_to_page(const PnpFit *fit, PnpSide side, const PnpPage *page)
{
    PnpPoint from = pnp_rect_center(pnp_rect_of_size(fit->entry->part->size));
    PnpPoint to = pnp_rect_center(page->trim);

    /* The two sides turn opposite ways, so that they keep the same top edge. */
    double degrees = 0;
    if (fit->turned)
        degrees = side == PNP_FRONT ? 90 : 270;
    return pnp_matrix_then(pnp_matrix_rotate(degrees, from),
                           pnp_matrix_translate(to.x - from.x, to.y - from.y));
}

PnpPage pnp_face_page(const PnpFit *fit, int piece, PnpSide side, double bleed, double slug)
{
    const PnpPart *part = fit->entry->part;
    PnpSize cut = fit->product != NULL ? fit->product->size : part->size;
    PnpSize inked = fit->product != NULL && fit->product->canvas.width > 0
                        ? fit->product->canvas
                        : (PnpSize){cut.width + 2 * bleed, cut.height + 2 * bleed};

    PnpPage page = {.size = {inked.width + 2 * slug, inked.height + 2 * slug},
                    .bleed = {slug, slug, inked.width, inked.height},
                    .trim = {slug + (inked.width - cut.width) / 2, slug + (inked.height - cut.height) / 2,
                             cut.width, cut.height},
                    .list = pnp_list_new()};
    if (side == PNP_BACK && !part->pieces[piece].has_back)
        return page;

    g_autoptr(PnpList) face = pnp_part_draw(part, piece, side);
    PnpMatrix matrix = pnp_face_to_page(fit, side, &page);
    g_auto(PnpPath) clip = {0};
    pnp_path_rect(&clip, pnp_matrix_rect(pnp_matrix_invert(matrix), page.bleed), 0);
    pnp_list_place_within(page.list, face, matrix, slug > 0 ? &clip : NULL);
    return page;
}

void pnp_page_add_press_marks(PnpPage *page)
{
    const PnpRect trim = page->trim, clear = pnp_rect_grow(page->bleed, MARK_GAP);
    const PnpPoint middle = pnp_rect_center(trim);
    g_auto(PnpPath) path = {0};

    for (int far = 0; far < 2; far++) {
        double left = far ? clear.x + clear.width : clear.x - MARK_LENGTH;
        double top = far ? clear.y + clear.height : clear.y - MARK_LENGTH;

        for (int edge = 0; edge < 2; edge++) {
            double x = trim.x + edge * trim.width, y = trim.y + edge * trim.height;
            pnp_path_segment(&path, (PnpPoint){left, y}, (PnpPoint){left + MARK_LENGTH, y});
            pnp_path_segment(&path, (PnpPoint){x, top}, (PnpPoint){x, top + MARK_LENGTH});
        }

        pnp_path_target(&path, (PnpPoint){left + MARK_LENGTH / 2, middle.y}, MARK_LENGTH / 2);
        pnp_path_target(&path, (PnpPoint){middle.x, top + MARK_LENGTH / 2}, MARK_LENGTH / 2);
    }

    pnp_list_stroke(page->list, &path, pnp_mark_color(&(PnpSheetOptions){.press = TRUE}), HAIRLINE);
}

static PnpColor die_color(const char *name, float cyan, float magenta)
{
    PnpColor color =
        pnp_color_spot(name, (PnpColor){.space = PNP_CMYK, .value = {cyan, magenta}, .alpha = 1});
    color.overprint = TRUE;
    return color;
}

void pnp_page_add_die_lines(PnpPage *page, const PnpPath *cuts, const PnpPath *folds,
                            const PnpExportOptions *options)
{
    g_auto(PnpCutSheet) die = pnp_cut_sheet(page->size, cuts, folds);
    PnpColor cut = die_color(options->die_name, 0, 1);
    pnp_list_stroke(page->list, &die.cuts, cut, HAIRLINE);

    /* A file may give one spot colour only one look. */
    PnpColor fold =
        g_str_equal(options->fold_name, options->die_name) ? cut : die_color(options->fold_name, 1, 0);
    PnpStroke dashed = {.color = fold, .width = HAIRLINE, .dash_count = 2, .dashes = {6, 3}};
    pnp_list_add_path(page->list, &die.folds, NULL, &dashed);
}
