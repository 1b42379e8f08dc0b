/* Cuts a galley into columns and pages, and draws them. */
#pragma once

#include "base/length.h"
#include "kinds/rulebook/galley.h"

#define PNP_BOOK_LEAST_MARGIN (6 * PNP_MM)
#define PNP_FOOT_HEIGHT 2.6 /* from the text to the baseline of the foot, in font sizes */

typedef struct {
    PnpRect area; /* inside the margins */
    int columns;
    double gutter;
} PnpBookLayout;

static inline PnpSize pnp_book_get_column(const PnpBookLayout *layout)
{
    return (PnpSize){(layout->area.width + layout->gutter) / layout->columns - layout->gutter,
                     layout->area.height};
}

typedef struct {
    int strip;
    PnpPoint at;
    int squeeze; /* from 1, which of the strip's smaller drawings fits here; else 0 */
} PnpPlacement;

typedef struct {
    GArray *placements;  /* in reading order; none on a cover */
    const char *section; /* for its foot; may be NULL */
} PnpBookPage;

/* An empty array of PnpBookPage. */
GArray *pnp_book_pages_new(void);

/* Adds pages to @pages, at least one, and tells each strip its page. The strips before @first_flowing span
 * the columns of the first of them, where all starts at @top. */
void pnp_book_paginate(PnpGalley *galley, const PnpBookLayout *layout, int first_flowing, double top,
                       GArray *pages);

void pnp_book_draw_page(const PnpGalley *galley, const PnpBookPage *page, PnpList *list);
/* @number is on the outer edge. */
void pnp_book_draw_foot(const PnpGalley *galley, const PnpBookLayout *layout, const char *title,
                        const char *section, int number, PnpList *list);
