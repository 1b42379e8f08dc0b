/* Moves and turns back pages, checks that they stay on the paper, and says what was done. */
#include "sheet/correction.h"

#include <math.h>

#define LEAST_SHOWN_SKEW 0.005 /* degrees; less would be written as 0 */
/* No printer drifts this far. */
#define MOST_DRIFT (15 * PNP_MM)
/* Printers reach a little into the margin, and an edge that is cut or glued can lose as much. */
#define MOST_OVERHANG (3 * PNP_MM)

PnpMatrix pnp_correction_matrix(PnpCorrection correction, PnpSize page)
{
    return pnp_matrix_then(pnp_matrix_rotate(correction.skew, (PnpPoint){page.width / 2, page.height / 2}),
                           pnp_matrix_translate(correction.offset.x, correction.offset.y));
}

gboolean pnp_correction_is_none(PnpCorrection correction)
{
    return correction.printer == NULL && correction.offset.x == 0 && correction.offset.y == 0 &&
           correction.skew == 0;
}

/* How far @inner sticks out of @outer; negative where it keeps clear of the edge. */
static double overhang(PnpRect inner, PnpRect outer)
{
    double across = fmax(outer.x - inner.x, inner.x + inner.width - outer.x - outer.width);
    double down = fmax(outer.y - inner.y, inner.y + inner.height - outer.y - outer.height);
    return fmax(across, down);
}

static void check_reach(PnpCorrection correction, PnpRect backs, PnpRect printable, PnpSize page,
                        PnpDiags *diags)
{
    PnpPlace place = {diags, correction.span, NULL};
    const char *hint =
        correction.printer != NULL
            ? "measure again with `pnpgen calibrate`, or raise --margin"
            : "bare numbers are millimetres, and `pnpgen calibrate` measures them; or raise --margin";
    g_autoptr(GString) told = g_string_new(NULL);
    pnp_correction_describe(correction, told);

    PnpRect moved = pnp_matrix_rect(pnp_correction_matrix(correction, page), backs);
    double lost = overhang(moved, pnp_rect_of_size(page)), unreached = overhang(moved, printable);
    if (lost > PNP_EPSILON && unreached > MOST_OVERHANG)
        pnp_warning(place, "back-off-paper", hint, "backs leave the paper, and are cut off (%s)", told->str);
    else if (lost > PNP_EPSILON || unreached > MOST_OVERHANG)
        pnp_flaw(place, "back-off-paper", hint,
                 "backs reach the paper's edge, where the printer may cut them off (%s)", told->str);
    else if (hypot(correction.offset.x, correction.offset.y) > MOST_DRIFT)
        pnp_flaw(place, "back-off-paper", hint,
                 "backs may not lie behind their fronts, as a printer hardly drifts so far (%s)", told->str);
}

void pnp_correction_apply(PnpCorrection correction, PnpRect backs, PnpRect printable, PnpDiags *diags,
                          PnpPage *page)
{
    if (pnp_correction_is_none(correction))
        return;
    if (!pnp_rect_is_none(backs))
        check_reach(correction, backs, printable, page->size, diags);

    g_autoptr(PnpList) drawn = page->list;
    page->list = pnp_list_new();
    pnp_list_place(page->list, drawn, pnp_correction_matrix(correction, page->size));
}

void pnp_correction_say(PnpCorrection correction, const PnpWording *wording, GString *out)
{
    const char *id = fabs(correction.skew) >= LEAST_SHOWN_SKEW ? "sheet.backs-turned" : "sheet.backs-moved";
    g_autofree char *moved =
        pnp_say(wording, id, "x", pnp_say_number(wording, correction.offset.x / PNP_MM, 2).text, "y",
                pnp_say_number(wording, correction.offset.y / PNP_MM, 2).text, "angle",
                pnp_say_number(wording, correction.skew, 2).text);
    if (correction.printer != NULL)
        pnp_say_append(out, wording, "sheet.printer", "name", correction.printer, "correction", moved);
    else
        g_string_append(out, moved);
}

void pnp_correction_describe(PnpCorrection correction, GString *out)
{
    pnp_correction_say(correction, NULL, out);
}
