/* Keeps the findings on an SVG file, and turns them into messages at its own lines. */
#include "art/svg/findings.h"

#include <string.h>

#define MOST_OF_A_KIND 10

static void clear_finding(gpointer finding)
{
    g_free(((PnpSvgFinding *)finding)->message);
}

GArray *pnp_svg_findings_new(void)
{
    GArray *findings = g_array_new(FALSE, FALSE, sizeof(PnpSvgFinding));
    g_array_set_clear_func(findings, clear_finding);
    return findings;
}

void pnp_svg_find(GArray *findings, PnpSvgFindingKind kind, PnpSvgSpot spot, const char *hint,
                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    int alike = 0;
    for (guint i = 0; i < findings->len; i++) {
        const PnpSvgFinding *earlier = &g_array_index(findings, PnpSvgFinding, i);
        alike += earlier->kind == kind ? 1 : 0;
        if (alike == MOST_OF_A_KIND || strcmp(earlier->message, message) == 0)
            return;
    }

    PnpSvgFinding finding = {kind, spot, hint, g_steal_pointer(&message)};
    g_array_append_val(findings, finding);
}

void pnp_svg_findings_report(const GArray *findings, const PnpSource *source, PnpDiags *diags)
{
    for (guint i = 0; i < findings->len; i++) {
        const PnpSvgFinding *finding = &g_array_index(findings, PnpSvgFinding, i);
        PnpPlace place = {diags, {source, finding->spot.line, finding->spot.column}, NULL};

        switch (finding->kind) {
        case PNP_SVG_LOST:
            pnp_warning(place, "svg-unsupported", finding->hint, "%s", finding->message);
            break;
        case PNP_SVG_DOUBTFUL:
            pnp_flaw(place, "svg-doubtful", finding->hint, "%s", finding->message);
            break;
        case PNP_SVG_MISSING_FONT:
            pnp_warning(place, "missing-font", finding->hint, "%s", finding->message);
            break;
        case PNP_SVG_SIMILAR_FONT:
            pnp_note(place, "system-font", finding->hint, "%s", finding->message);
            break;
        case PNP_SVG_MISSING_GLYPH:
            pnp_warning(place, "missing-glyph", finding->hint, "%s", finding->message);
            break;
        }
    }
}
