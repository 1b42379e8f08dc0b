/* What fonts.c records of each font, and embed.c reads. */
#pragma once

#include "platform/threads.h"
#include "write/pdf/fonts.h"

typedef struct PnpPdfFontRecord PnpPdfFontRecord;

/* The glyphs from @first to before @end, as one PDF font. */
typedef struct {
    PnpPdfResource resource;
    PnpPdfFontRecord *font;
    guint first, end;
} PnpPdfFontBlock;

struct PnpPdfFontRecord {
    PnpPdfFont public;
    PnpPdfFonts *owner;
    PnpPdfFontBlock *blocks;
    GHashTable *meanings; /* glyph id to text */
};

struct PnpPdfFonts {
    PnpPdfFile *file;
    GPtrArray *placed; /* blocks, in the order of the pages */
    PnpLock lock;      /* of the next, and of the meanings */
    GHashTable *fonts;
};

/* From the font's own units to those of PNP_PDF_EM. */
int pnp_pdf_thousandths(const PnpFont *font, double units);
