/* What an SVG file holds that will not be printed as it says, kept so that each run can report it. */
#pragma once

#include "art/svg/document.h"
#include "base/diag.h"

typedef enum {
    PNP_SVG_LOST,     /* known not to be drawn right */
    PNP_SVG_DOUBTFUL, /* a mistake that viewers pass over too, or something whose effect we do not know */
    PNP_SVG_MISSING_FONT,
    PNP_SVG_SIMILAR_FONT,
    PNP_SVG_MISSING_GLYPH,
} PnpSvgFindingKind;

typedef struct {
    PnpSvgFindingKind kind;
    PnpSvgSpot spot;
    const char *hint; /* static */
    char *message;
} PnpSvgFinding;

/* Remedies that serve several findings. */
#define PNP_SVG_TO_PATHS                                                                                     \
    "convert the text to paths in your editor (Inkscape: Path > Object to Path; Illustrator: Type > Create " \
    "Outlines)"
#define PNP_SVG_TO_PLAIN                                                                                     \
    "in your editor, turn that object into plain paths or a bitmap (Inkscape: Edit > Make a Bitmap Copy), "  \
    "or export the picture as PNG"

/* Returns: (transfer full): an array of PnpSvgFinding. */
GArray *pnp_svg_findings_new(void);
/* Of findings with the same words, only the first is kept. So are only the first few of each kind. */
void pnp_svg_find(GArray *findings, PnpSvgFindingKind kind, PnpSvgSpot spot, const char *hint,
                  const char *format, ...) G_GNUC_PRINTF(5, 6);
void pnp_svg_findings_report(const GArray *findings, const PnpSource *source, PnpDiags *diags);
