/* The messages for a piece or a layout that does not fit the paper. */
#include "sheet/cards/misfit.h"

#include "base/length.h"
#include "sheet/cards/imposition.h"
#include "sheet/printer.h"

static char *suggest_paper(PnpSize piece, const PnpSheetOptions *options, gboolean has_backs)
{
    PnpSheetOptions larger = *options;
    const PnpNamedSize *best = NULL;
    for (const PnpNamedSize *paper = pnp_papers; paper->name != NULL; paper++) {
        larger.paper = (PnpSize){paper->width_mm * PNP_MM, paper->height_mm * PNP_MM};
        gboolean smaller =
            best == NULL || paper->width_mm * paper->height_mm < best->width_mm * best->height_mm;
        if (smaller && pnp_piece_fits(piece, &larger, has_backs))
            best = paper;
    }

    const char *tiling = options->press ? "" : ", and --tile spreads it over several sheets";
    if (best == NULL)
        return g_strdup_printf("no named paper holds it; --paper takes WIDTHxHEIGHTmm%s", tiling);
    return g_strdup_printf("pieces are never scaled; the smallest paper that holds it is --paper %s%s",
                           best->name, tiling);
}

void pnp_report_too_large(const PnpPart *part, PnpSize piece, const PnpSheetOptions *options,
                          gboolean has_backs)
{
    g_autofree char *hint = suggest_paper(piece, options, has_backs);
    g_autofree char *paper = pnp_paper_name(options->paper);
    pnp_error((PnpPlace){part->context->diags, part->span, NULL}, "does-not-fit", hint,
              "a piece of %s x %s mm does not fit inside the margins of %s%s paper", pnp_mm(piece.width).text,
              pnp_mm(piece.height).text, has_backs && options->sides == PNP_SIDES_FOLD ? "folded " : "",
              paper);
}

static char *describe_misfit(PnpSize piece, const PnpSheetOptions *options)
{
    g_autofree char *paper = pnp_paper_name(options->paper);
    g_autofree char *pieces =
        g_strdup_printf("%s x %s mm pieces", pnp_mm(piece.width).text, pnp_mm(piece.height).text);
    int first = 0, second = 0;
    if (pnp_free_slots_overlap(options, piece, &first, &second))
        return g_strdup_printf("%s overlap in slots %d and %d", pieces, first + 1, second + 1);

    GString *text = g_string_new(NULL);
    if (options->slot_count > 0)
        g_string_printf(text, "a slot for %s", pieces);
    else if (options->columns == 0)
        g_string_printf(text, "a block of %s", pieces);
    else
        g_string_printf(text, "a %dx%d grid of %s (%s x %s mm)", options->columns, options->rows, pieces,
                        pnp_mm(options->columns * (piece.width + options->gap.x) - options->gap.x).text,
                        pnp_mm(options->rows * (piece.height + options->gap.y) - options->gap.y).text);
    if (options->has_origin)
        g_string_append_printf(text, " at %s, %s", pnp_mm(options->origin.x).text,
                               pnp_mm(options->origin.y).text);

    g_string_append_printf(text, " does not fit inside the margins of %s paper", paper);
    return g_string_free(text, FALSE);
}

void pnp_report_layout_misfit(const PnpPart *part, const PnpSheetOptions *options)
{
    g_autofree char *misfit = describe_misfit(part->size, options);
    PnpPlace place = {part->context->diags, options->layout_span, NULL};
    if (options->layout_yields)
        pnp_note(place, "layout-ignored", NULL, "%s, so the pieces are laid out automatically", misfit);
    else
        pnp_error(
            place, "does-not-fit",
            "pieces are never scaled; change the layout, or try another --orientation, --margin or --paper",
            "%s", misfit);
}
