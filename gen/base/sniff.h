/* Tells well-known file formats by their content, so that a message can say what a file is. */
#pragma once

#include <glib.h>

typedef enum {
    PNP_FAMILY_PAGES,    /* laid out already: PDF, PostScript, slides, a layout program's own file */
    PNP_FAMILY_PICTURE,  /* bitmaps and SVG */
    PNP_FAMILY_ARTWORK,  /* a drawing program's own file */
    PNP_FAMILY_WORKBOOK, /* spreadsheets */
    PNP_FAMILY_PROSE,    /* a word processor's file, or a web page */
    PNP_FAMILY_FONT,
    PNP_FAMILY_PROFILE, /* of colours */
    PNP_FAMILY_ARCHIVE,
    PNP_FAMILY_LINK, /* stands for a file that is kept elsewhere */
    PNP_FAMILY_OTHER,
} PnpFileFamily;

typedef struct {
    const char *id;   /* its usual ending, without the dot: "pdf", "jpg", "woff2" */
    const char *name; /* for a sentence: "a PDF", "a WebP picture" */
    PnpFileFamily family;
} PnpFileFormat;

/* Returns: (transfer none) (nullable): the format of a whole file; NULL for plain text of any encoding, and
 * for what is not known. */
const PnpFileFormat *pnp_sniff(const void *data, gsize size);
/* The same for a path; NULL too for what is not an ordinary file that can be read. */
const PnpFileFormat *pnp_sniff_file(const char *path);

/* @format may be NULL. */
gboolean pnp_sniffed_is(const PnpFileFormat *format, const char *id);

/* Returns: (transfer none): a hint on how to turn such a file into one that is taken, or on where it goes. */
const char *pnp_sniffed_remedy(const PnpFileFormat *format);
