/* Draws display lists and sends them through the PDF writer. Lengths are millimetres; results last until the
 * end of the test. */
#pragma once

#include "art/bitmap/image.h"
#include "support/paper.h"
#include "text/text.h"
#include "write/pdf/pdf.h"

/* The side of a page, unless a test says otherwise. */
#define SCENE_MM 60

PnpRect scene_rect(double x, double y, double width, double height);
PnpList *scene_list(void);
/* From the top left of its box. */
void scene_text(PnpList *list, const char *text, PnpTextStyle style, double x, double y);

typedef enum {
    SCENE_RAMPS,   /* red rises to the right and green downwards */
    SCENE_DISC,    /* an orange disc on a clear ground */
    SCENE_SHADOWS, /* hard edges between deep colours and white */
} ScenePattern;

/* Writes a square picture, PNG or JPEG by its name, and opens it. */
const PnpImage *scene_picture(const char *name, ScenePattern pattern, int pixels);
const PnpImage *scene_jpeg(const char *name, const PnpPixels *pixels);
void scene_draw_picture(PnpList *list, const PnpImage *image, PnpRect box);
/* From @box's left to its right. */
void scene_gradient(PnpList *list, PnpRect box, PnpColor from, PnpColor to);
/* One of every kind of drawing but text, transparency among them. */
PnpList *scene_sampler(void);

PnpPage scene_page(PnpList *list);
/* Returns: (nullable): the message of the error, if there is one. */
const char *scene_try_write(const char *name, const PnpPage *pages, int count, PnpPdfOptions options);
/* One page, which must be written and pass `qpdf --check`. */
void scene_write(const char *name, PnpList *list, PnpPdfOptions options);
/* As Cairo paints it, to compare with pdf_render(). */
Picture scene_paint(const PnpList *list, int pixels);
