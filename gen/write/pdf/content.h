/* Display lists as content streams. Safe from any thread, each stream on one. */
#pragma once

#include "write/pdf/fonts.h"
#include "write/pdf/pdf.h"
#include "write/pdf/pictures.h"

/* What all streams of a file share. */
struct PnpPdfContext {
    PnpPdfOptions options;
    PnpPdfResources *resources;
    PnpPdfFonts *fonts;
    PnpPdfPictures *pictures;
};

/* Draws what shows of @list on a page of @size, whose unit is @unit points. Returns the deflated stream, and
 * in @uses an array of PnpPdfUse. @transparent tells whether anything in it lets its ground show through. */
GBytes *pnp_pdf_encode_page(const PnpPdfContext *context, const PnpList *list, PnpSize size, double unit,
                            GArray **uses, gboolean *transparent);
/* Lists that draw the same give the same form. */
PnpPdfResource *pnp_pdf_encode_form(const PnpPdfContext *context, const PnpList *list);

void pnp_pdf_append_path(GString *out, const PnpPath *path, int decimals);

/* Inks do not mix as light does, so a span of an RGB gradient is separated in this many steps. */
#define PNP_PDF_GRADIENT_STEPS 12
/* Only RGB stops have steps between them; others give one of their ends. */
PnpStop pnp_pdf_stop_between(PnpStop from, PnpStop to, double share);
/* Returns: (transfer full): PnpStops in the process inks, between which those change evenly. */
GArray *pnp_pdf_separate_stops(const PnpSeparator *separator, const PnpGradient *gradient);

/* The rest is shared by content.c, gradient.c, paint.c and text.c. */

#define PNP_PDF_MAX_DECIMALS 6

/* What Q restores. A form inherits its caller's, so zeros mean "not known"; but a form is always called
 * opaque and without overprint. */
typedef struct {
    PnpColor fill, stroke;
    PnpStroke pen;
    double transparency;
    gboolean overprint;
    const PnpPdfResource *font;
    double font_size;
    PnpRect visible;
    double zoom;  /* the stream's units for one of the present ones */
    int decimals; /* that a coordinate needs */
} PnpPdfState;

typedef struct {
    const PnpPdfContext *context;
    GString *out;
    GArray *uses;
    GHashTable *places; /* a resource to one more than its place in the uses */
    PnpPdfState state;
    gboolean transparent; /* something in it, or in a resource that it uses, is */
    gboolean is_spelled;  /* its glyphs lie in a span that has their text, and viewers do not nest those */
    /* What is open of BT, of a TJ array and of a string in it. */
    gboolean in_text, in_array, in_string;
    PnpPoint line, pen; /* where Td last went, and where the next glyph would go */
} PnpPdfStream;

void pnp_pdf_stream_init(PnpPdfStream *stream, const PnpPdfContext *context);
void pnp_pdf_stream_clear(PnpPdfStream *stream);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpPdfStream, pnp_pdf_stream_clear)

/* Writes the resource's name and @operator. */
void pnp_pdf_stream_use(PnpPdfStream *stream, PnpPdfResource *resource, double zoom, const char *operator);
void pnp_pdf_stream_transform(PnpPdfStream *stream, PnpMatrix matrix);
/* The file's one resource with these @entries and this @mask, which may be NULL. */
PnpPdfResource *pnp_pdf_stream_intern(PnpPdfStream *stream, PnpPdfKind kind, const char *entries,
                                      PnpPdfResource *mask);
/* Makes the stream a form, with any further @entries. */
PnpPdfResource *pnp_pdf_stream_to_form(PnpPdfStream *stream, PnpRect box, const char *entries);

/* The channels of a colour, or its alpha. */
void pnp_pdf_append_channels(GString *out, const float *values, int count);

/* These write only what changes. A colour comes with its alpha and overprint. */
void pnp_pdf_set_blending(PnpPdfStream *stream, double opacity, gboolean overprint);
void pnp_pdf_set_fill(PnpPdfStream *stream, PnpColor color);
void pnp_pdf_set_stroke(PnpPdfStream *stream, const PnpStroke *stroke);
/* Paints the present clip, which lies within @bounds. The caller restores the state. */
void pnp_pdf_paint_gradient(PnpPdfStream *stream, const PnpGradient *gradient, PnpRect bounds);

/* Leaves a text object open for the next run; end it before anything else is drawn. */
void pnp_pdf_draw_run(PnpPdfStream *stream, const PnpGlyphRun *run);
void pnp_pdf_end_text(PnpPdfStream *stream);
/* Opens a span of marked content that stands for @text. */
void pnp_pdf_start_actual_text(PnpPdfStream *stream, const char *text, int length);
