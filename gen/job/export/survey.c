/* Looks through a part's faces for their inks, and compares their backs. */
#include "job/export/survey.h"

#include "base/length.h"

/* In per cent: inks are kept as floats, so a colour at the limit may add up to a little more. */
#define INK_TOLERANCE 0.01

typedef struct {
    const PnpPart *part;
    double limit;
    GPtrArray *spots;
    int piece;
} Survey;

static void add_spot(GPtrArray *spots, const char *name)
{
    if (!g_ptr_array_find(spots, name, NULL))
        g_ptr_array_add(spots, (gpointer)name);
}

static PnpPlace place_of(const Survey *survey, const PnpOpState *state)
{
    const PnpPart *part = survey->part;
    return (PnpPlace){part->context->diags, state->origin != NULL ? *state->origin : part->span,
                      pnp_part_get_subject(part, survey->piece)};
}

static void check_color(const Survey *survey, PnpColor color, const PnpOpState *state)
{
    double ink = 100.0 * (color.value[0] + color.value[1] + color.value[2] + color.value[3]);

    if (color.alpha > 0 && color.space == PNP_SPOT)
        add_spot(survey->spots, color.spot);
    if (color.alpha <= 0 || color.space != PNP_CMYK || ink <= survey->limit + INK_TOLERANCE)
        return;

    pnp_warning(place_of(survey, state), "too-much-ink",
                "choose lighter values, or the export thins this colour to the limit",
                "cmyk(%.0f %.0f %.0f %.0f) is %s %% ink, above the limit of %s %%", 100.0 * color.value[0],
                100.0 * color.value[1], 100.0 * color.value[2], 100.0 * color.value[3],
                pnp_number_text(ink, 1).text, pnp_number_text(survey->limit, 1).text);
}

static void check_stop(const Survey *survey, PnpColor color, const PnpOpState *state)
{
    if (color.space != PNP_SPOT)
        check_color(survey, color, state);
    else if (color.alpha > 0)
        pnp_flaw(place_of(survey, state), "spot-in-gradient", "fill a shape of its own with it",
                 "the spot colour '%s' is in a gradient, where it prints in CMYK and not on its plate",
                 color.spot);
}

static void check_shape(Survey *survey, const PnpOp *op, const PnpOpState *state)
{
    const PnpGradient *gradient = op->shape.fill.gradient;
    if (gradient == NULL) {
        check_color(survey, op->shape.fill.color, state);
    } else {
        for (int i = 0; i < gradient->stop_count; i++)
            check_stop(survey, gradient->stops[i].color, state);
    }

    if (op->shape.stroke.width > 0)
        check_color(survey, op->shape.stroke.color, state);
}

static void check_op(const PnpOp *op, const PnpOpState *state, gpointer survey)
{
    switch (op->kind) {
    case PNP_OP_PATH:
        check_shape(survey, op, state);
        break;
    case PNP_OP_GLYPHS:
        check_color(survey, op->run.color, state);
        if (op->run.outline_width > 0)
            check_color(survey, op->run.outline_color, state);
        break;
    case PNP_OP_IMAGE:
    case PNP_OP_GROUP:
        break;
    }
}

static void survey_side(Survey *survey, PnpSide side)
{
    g_autoptr(PnpList) face = pnp_part_draw(survey->part, survey->piece, side);
    pnp_list_walk(face, check_op, survey);
}

static gpointer survey_piece(gpointer data, int index, GError **error G_GNUC_UNUSED)
{
    const Survey *whole = data;
    const PnpPiece *piece = &whole->part->pieces[index];
    Survey survey = {whole->part, whole->limit, g_ptr_array_new(), index};
    if (piece->copies == 0)
        return survey.spots;

    survey_side(&survey, PNP_FRONT);
    if (piece->has_back)
        survey_side(&survey, PNP_BACK);
    return survey.spots;
}

static gboolean take_spots(gpointer data, int index G_GNUC_UNUSED, gpointer result,
                           GError **error G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) spots = result;
    for (guint i = 0; i < spots->len; i++)
        add_spot(((Survey *)data)->spots, spots->pdata[i]);
    return TRUE;
}

GPtrArray *pnp_survey_inks(PnpRun *run, const PnpPart *part, double limit)
{
    Survey whole = {part, limit, g_ptr_array_new(), 0};
    PnpWork work = {.count = part->piece_count,
                    .threads = run->job->options.threads,
                    .make = survey_piece,
                    .take = take_spots,
                    .progress = run->job->progress,
                    .data = &whole};
    pnp_work_run(&work, NULL);
    return whole.spots;
}

int pnp_survey_shared_back(const PnpPart *part)
{
    g_autoptr(PnpList) shared = NULL;
    int first = -1;

    for (int i = 0; i < part->piece_count; i++) {
        if (part->pieces[i].copies == 0)
            continue;

        g_autoptr(PnpList) back =
            part->pieces[i].has_back ? pnp_part_draw(part, i, PNP_BACK) : pnp_list_new();
        if (shared == NULL) {
            shared = g_steal_pointer(&back);
            first = i;
        } else if (!pnp_list_equal(shared, back)) {
            return -1;
        }
    }
    return first;
}
