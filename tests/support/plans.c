/* Makes parts whose faces can be told apart, and finds them again in a page's display list. */
#include "support/plans.h"

#include "kinds/deck/deck.h"
#include "kinds/input.h"
#include "sheet/cards/plan.h"
#include "sheet/furniture.h"

#include <math.h>

static PnpDiags *diags;
static PnpContext *context;

/* A face is one fill out to the bleed. Its inks say which it is, so that it can be found on a page. */
static PnpList *draw_coded_face(const PnpPart *part, int piece, PnpSide side)
{
    PnpColor code = {.space = PNP_CMYK, .value = {(float)part->span.line, (float)piece, side}, .alpha = 1};
    PnpList *list = pnp_list_new();
    pnp_list_fill_rect(list, pnp_rect_grow(pnp_rect_of_size(part->size), part->bleed), code);
    return list;
}

static void add_outline(PnpPart *part)
{
    double w = part->size.width, h = part->size.height;
    const PnpPoint pointy[] = {{w / 2, 0}, {w, h / 4},     {w, 3 * h / 4},
                               {w / 2, h}, {0, 3 * h / 4}, {0, h / 4}};
    const PnpPoint flat[] = {{w / 4, 0}, {3 * w / 4, 0}, {w, h / 2}, {3 * w / 4, h}, {w / 4, h}, {0, h / 2}};
    if (part->die.kind == PNP_OUTLINE_RECT)
        pnp_path_rect(&part->die.outline, pnp_rect_of_size(part->size), 0);
    else if (part->die.kind == PNP_OUTLINE_ELLIPSE)
        pnp_path_ellipse(&part->die.outline, pnp_rect_of_size(part->size));
    else
        pnp_path_polygon(&part->die.outline, part->die.kind == PNP_OUTLINE_POINTY_HEX ? pointy : flat, 6);
}

PnpPart *make_part(double width_mm, double height_mm, PnpOutlineKind kind, int count)
{
    PnpLoad load = pnp_load_start(context, &pnp_home_printer);
    PnpPart *part =
        scratch_keep(pnp_part_new(sizeof *part, &pnp_deck_kind, &load), (GDestroyNotify)pnp_part_free);
    part->name = part->stem = "Test";
    part->size = (PnpSize){width_mm * PNP_MM, height_mm * PNP_MM};
    part->die = (PnpDie){.size = part->size, .kind = kind};
    part->bleed = 3 * PNP_MM;
    part->draw = draw_coded_face;
    part->piece_count = count;
    part->pieces = pnp_arena_new(&part->arena, PnpPiece, count);
    for (int i = 0; i < count; i++)
        part->pieces[i] = (PnpPiece){.name = "piece", .copies = 1, .has_back = TRUE};
    add_outline(part);
    return part;
}

static void free_plan(gpointer plan)
{
    pnp_plan_free(plan);
}

PnpPlan *plan_parts(PnpPart **parts, int count, const PnpSheetOptions *options)
{
    for (int i = 0; i < count; i++)
        parts[i]->span.line = i;
    PnpPlan *plan = pnp_plan_cards((const PnpPart *const *)parts, count, options);
    return plan != NULL ? scratch_keep(plan, free_plan) : NULL;
}

static void see_ticks(const PnpOp *op, PnpMatrix matrix, GArray *ticks)
{
    const PnpPath *path = &op->shape.path;
    for (int i = 0; i + 1 < path->point_count; i += 2) {
        PnpPoint a = path->points[i], b = path->points[i + 1];
        double half = op->shape.stroke.width / 2, across = a.x == b.x ? half : 0, down = half - across;
        PnpRect halo = {fmin(a.x, b.x) - across, fmin(a.y, b.y) - down, fabs(a.x - b.x) + 2 * across,
                        fabs(a.y - b.y) + 2 * down};
        halo = pnp_matrix_rect(matrix, halo);
        g_array_append_val(ticks, halo);
    }
}

static void see_op(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Seen *seen = data;
    PnpRect ink = pnp_rect_intersect(pnp_matrix_rect(state->matrix, op->bounds), state->clip);
    if (op->kind == PNP_OP_PATH && op->shape.stroke.width > 0) {
        /* An operation's own bounds allow for mitres, which marks do not have. */
        PnpRect line = pnp_rect_grow(pnp_path_bounds(&op->shape.path), op->shape.stroke.width / 2);
        ink = pnp_rect_intersect(ink, pnp_matrix_rect(state->matrix, line));
    }
    seen->ink = pnp_rect_union(seen->ink, ink);
    if (op->kind != PNP_OP_PATH) {
        g_array_append_val(seen->words, ink);
        seen->captions += g_strstr_len(op->run.text, op->run.text_length, "sheet") != NULL;
    } else if (op->shape.fill.color.space == PNP_CMYK) {
        const float *code = op->shape.fill.color.value;
        const PnpPart *part = seen->parts[(int)code[0]];
        Face face = {part, (int)code[1], state->matrix,
                     pnp_matrix_rect(state->matrix, pnp_rect_of_size(part->size)), ink};
        g_array_append_val(seen->faces[(int)code[2]], face);
    } else if (op->shape.stroke.width == PNP_MARK_HALO_WIDTH) {
        see_ticks(op, state->matrix, seen->ticks);
    } else if (op->shape.stroke.width == PNP_FINE_WIDTH) {
        see_ticks(op, state->matrix, seen->fine);
    } else if (op->shape.stroke.width == 0) {
        g_array_append_val(seen->patches, ink);
    }
}

static GArray *new_array(guint element_size)
{
    return scratch_keep(g_array_new(FALSE, FALSE, element_size), (GDestroyNotify)g_array_unref);
}

Seen see_page(const PnpPlan *plan, PnpPart **parts, int index)
{
    g_auto(PnpPage) page = plan->draw_page(plan, index);
    Seen seen = {parts,
                 page.size,
                 {new_array(sizeof(Face)), new_array(sizeof(Face))},
                 new_array(sizeof(PnpRect)),
                 new_array(sizeof(PnpRect)),
                 new_array(sizeof(PnpRect)),
                 new_array(sizeof(PnpRect)),
                 PNP_NO_RECT,
                 0};
    pnp_list_walk(page.list, see_op, &seen);
    return seen;
}

const Face *face_at(const Seen *seen, PnpSide side, guint index)
{
    assert_true(index < seen->faces[side]->len);
    return &g_array_index(seen->faces[side], Face, index);
}

int open_context(void **state G_GNUC_UNUSED)
{
    diags = pnp_diags_new();
    context = pnp_context_new(NULL, NULL, diags);
    return 0;
}

int close_context(void **state G_GNUC_UNUSED)
{
    pnp_context_free(context);
    pnp_diags_free(diags);
    return 0;
}
