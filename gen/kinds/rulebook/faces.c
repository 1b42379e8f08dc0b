/* Draws what figures show: live faces of other definitions, and pictures. */
#include "kinds/rulebook/faces.h"

#include "art/bitmap/image.h"
#include "kinds/rulebook/markdown/address.h"

#include <math.h>

#define MISSING_SIZE ((PnpSize){60 * PNP_MM, 25 * PNP_MM})
#define EDGE_GREY 0x808080
#define INSET_EDGE 0.04 /* of its height */

void pnp_figure_face_free(PnpFigureFace *face)
{
    pnp_list_unref(face->list);
    g_clear_pointer(&face->narrower, g_ptr_array_unref);
    g_free(face->name);
    g_free(face);
}

/* No name means the first piece. */
static int find_piece(const PnpPart *part, const char *name)
{
    return *name == '\0' && part->piece_count > 0 ? 0 : pnp_part_find_piece(part, name);
}

/* Returns: (nullable): the CARD of "CARD/back", "" for "back", else NULL. */
static char *cut_off_back(const char *fragment)
{
    if (strcmp(fragment, "back") == 0)
        return g_strdup("");
    if (g_str_has_suffix(fragment, "/back"))
        return g_strndup(fragment, strlen(fragment) - strlen("/back"));
    return NULL;
}

/* @fragment is "CARD", "CARD/back", "back" or "". Returns -1 after an error. */
static int find_face(const PnpPart *part, const char *fragment, PnpSide *side, PnpPlace place)
{
    *side = PNP_FRONT;
    int piece = find_piece(part, fragment);
    if (piece >= 0)
        return piece;

    g_autofree char *name = cut_off_back(fragment);
    if (name == NULL) {
        pnp_part_report_unknown(part, fragment, place);
        return -1;
    }

    *side = PNP_BACK;
    piece = find_piece(part, name);
    if (piece < 0) {
        pnp_part_report_unknown(part, name, place);
        return -1;
    }
    if (!part->pieces[piece].has_back) {
        pnp_error(place, "unknown-card", "leave out '/back'", "'%s' has no back", part->pieces[piece].name);
        return -1;
    }
    return piece;
}

static void note_label(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    PnpFigureFace *face = data;
    if (op->kind != PNP_OP_GLYPHS || state->checked)
        return;

    PnpRect shown = pnp_rect_intersect(state->clip, pnp_rect_of_size(face->size));
    if (pnp_rect_overlaps(pnp_matrix_rect(state->matrix, op->bounds), shown))
        face->smallest_label = MIN(face->smallest_label, op->run.size * pnp_matrix_zoom(state->matrix));
}

static gboolean draw_part(PnpGalley *galley, PnpFigureFace *figure, gboolean as_icon,
                          const PnpAddress *target, PnpPlace place)
{
    if (target->kind == PNP_ADDRESS_NOTHING) {
        pnp_error(place, "missing-figure", "write ![Caption](file.yaml)", "this figure names no file");
        return FALSE;
    }

    const PnpPart *part = pnp_figures_pick(galley->figures, target->path, target->fragment, place);
    if (part == NULL)
        return FALSE;

    PnpSide side = PNP_FRONT;
    int piece = find_face(part, target->fragment, &side, place);
    if (piece < 0)
        return FALSE;

    pnp_figures_note_face(galley->figures, part, piece, side);
    g_autoptr(PnpList) face = pnp_part_draw(part, piece, side);
    figure->part = part;
    figure->size = part->size;
    figure->is_diagram = part->kind->is_illustration;
    if (figure->is_diagram)
        pnp_list_walk(face, note_label, figure);

    /* The cut edge, without which a white card would vanish into the page. */
    PnpColor edge = figure->is_diagram ? PNP_NO_COLOR : pnp_color_hex(EDGE_GREY);
    double width = MAX(part->size.width / 900, 0.5);
    if (as_icon)
        width = INSET_EDGE * part->size.height;
    pnp_die_add_cut_face(pnp_part_get_die(part, piece), side, face, edge, width, figure->list);
    return TRUE;
}

static void draw_picture(PnpGalley *galley, PnpFigureFace *figure, const PnpAddress *target, PnpPlace place)
{
    const PnpArt *art = pnp_address_load_picture(target, galley->definition, place);
    pnp_figures_note_picture(galley->figures, art, target->label);

    if (art == NULL) {
        pnp_gap_draw(galley->context->fonts, figure->list, pnp_rect_of_size(figure->size), target->label);
        return;
    }

    figure->size = pnp_art_get_size(art);
    pnp_art_draw(art, figure->list, pnp_rect_of_size(figure->size), PNP_BLACK, FALSE);
}

static void draw_figure(PnpGalley *galley, PnpFigureFace *figure, const PnpBlock *block)
{
    g_auto(PnpAddress) target = pnp_address_find(block->span.source->path, block->target);
    figure->is_picture = pnp_address_is_picture(&target);
    figure->name = g_strdup(target.label);
    figure->size = MISSING_SIZE;
    figure->list = pnp_list_new();
    figure->list->origin = &block->span;

    PnpPlace place = {galley->context->diags, block->span, NULL};
    if (figure->is_picture)
        draw_picture(galley, figure, &target, place);
    else if (!draw_part(galley, figure, block->kind == PNP_BLOCK_INSET, &target, place))
        galley->failed = TRUE;
}

static void note_detail(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    PnpFigureFace *face = data;
    if (op->kind == PNP_OP_GLYPHS)
        face->smallest_text = MIN(face->smallest_text, op->run.size * pnp_matrix_zoom(state->matrix));
    if (op->kind == PNP_OP_IMAGE && op->picture.image->format != PNP_IMAGE_DRAWN)
        face->lowest_dpi =
            MIN(face->lowest_dpi,
                pnp_image_dpi(op->picture.image, pnp_matrix_then(op->picture.matrix, state->matrix)));
}

const PnpFigureFace *pnp_galley_get_face(PnpGalley *galley, const PnpBlock *block)
{
    PnpFigureFace *face = g_hash_table_lookup(galley->faces, block);
    if (face != NULL)
        return face;

    face = g_new(PnpFigureFace, 1);
    *face = (PnpFigureFace){.smallest_text = INFINITY, .smallest_label = INFINITY, .lowest_dpi = INFINITY};
    draw_figure(galley, face, block);
    pnp_list_walk(face->list, note_detail, face);
    g_hash_table_insert(galley->faces, (gpointer)block, face);
    return face;
}

const PnpFigureFace *pnp_galley_narrow_face(const PnpGalley *galley, const PnpBlock *block, double width,
                                            double least)
{
    PnpFigureFace *whole = g_hash_table_lookup(galley->faces, block);
    if (whole->part == NULL || whole->part->kind->draw_narrower == NULL)
        return whole;

    if (whole->narrower == NULL)
        whole->narrower = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_figure_face_free);
    for (guint i = 0; i < whole->narrower->len; i++) {
        const PnpFigureFace *earlier = whole->narrower->pdata[i];
        if (fabs(earlier->size.width - width) < PNP_EPSILON)
            return earlier;
    }

    PnpSize size;
    PnpList *list = whole->part->kind->draw_narrower(whole->part, width, least, &size);
    if (list == NULL)
        return whole;

    PnpFigureFace *face = g_new(PnpFigureFace, 1);
    *face = (PnpFigureFace){.list = list,
                            .size = size,
                            .name = g_strdup(whole->name),
                            .is_diagram = TRUE,
                            .smallest_text = INFINITY,
                            .smallest_label = INFINITY,
                            .lowest_dpi = INFINITY};
    pnp_list_walk(list, note_label, face);
    pnp_list_walk(list, note_detail, face);
    g_ptr_array_add(whole->narrower, face);
    return face;
}

void pnp_galley_draw_insets(PnpGalley *galley, PnpBlock *block)
{
    for (guint i = 0; i < block->children->len; i++)
        pnp_galley_draw_insets(galley, block->children->pdata[i]);

    if (block->kind == PNP_BLOCK_INSET) {
        const PnpFigureFace *face = pnp_galley_get_face(galley, block);
        block->drawing = (PnpSketch){pnp_list_ref(face->list), face->size};
    }
}
