/* Checks a file against the rules of PDF/X, through qpdf, and measures its inks, through Ghostscript. It is a
 * checklist drawn from other implementations, not a certified preflight. Results last until the test ends. */
#pragma once

#include "support/paper.h"

#define PDFX_4 "PDF/X-4"
#define PDFX_1A "PDF/X-1a:2003"

/* A line for each broken rule, which starts with the rule's name, as in "boxes: ..."; or "". */
const char *pdfx_faults(const char *pdf, const char *standard);
#define assert_pdfx(pdf, standard) assert_string_equal(pdfx_faults((pdf), (standard)), "")

/* The four process inks of a page, with overprinting. 255 is solid. */
typedef struct {
    int width, height;
    double dpi;
    const guint8 *cmyk;
} Plates;

/* In per cent. */
typedef struct {
    double cyan, magenta, yellow, black;
} Inks;

Plates pdfx_separate(const char *pdf, int page, double dpi);
/* At a point, in millimetres. */
Inks plates_at(Plates plates, double x, double y);
/* The most of each ink anywhere in @area. */
Inks plates_most(Plates plates, PnpRect area);
/* The largest sum of the four on the page, in per cent. */
double plates_total_ink(Plates plates);
/* The plate of a spot colour, which must have one: black where it prints. */
Picture pdfx_spot_plate(const char *pdf, int page, const char *spot, double dpi);
/* The same, but white where the page has no such plate. */
Picture pdfx_spot_plate_or_blank(const char *pdf, int page, const char *spot, double dpi);
