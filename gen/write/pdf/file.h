/* The objects of a PDF file, which libharu numbers and writes. */
#pragma once

#include "write/pdf/syntax.h"

#include <stdio.h>

typedef struct PnpPdfFile PnpPdfFile;
typedef struct PnpPdfObject PnpPdfObject;

/* A dictionary, perhaps with a stream. The file owns it. */
struct PnpPdfObject {
    int number;
    GString *entries; /* in PDF syntax, without the brackets round them */
    GBytes *stream;   /* owned, and let go once it is written */
    /* May be NULL. Completes the object just before it is written, which is in the order of the numbers. */
    gboolean (*complete)(PnpPdfObject *object, GError **error);
    gpointer data;
};

typedef enum { PNP_PDF_CATALOG, PNP_PDF_PAGE_TREE, PNP_PDF_INFO, PNP_PDF_TRAILER } PnpPdfRoot;

/* @minor_version is 4 to 7. Only a file that is @identified has a digest. */
PnpPdfFile *pnp_pdf_file_new(int minor_version, gboolean identified);
void pnp_pdf_file_free(PnpPdfFile *file);

PnpPdfObject *pnp_pdf_file_get_root(PnpPdfFile *file, PnpPdfRoot root);
PnpPdfObject *pnp_pdf_file_add_dict(PnpPdfFile *file, const char *entries);
/* Takes @stream, which may be NULL where complete() will give it. */
PnpPdfObject *pnp_pdf_file_add_stream(PnpPdfFile *file, const char *entries, GBytes *stream);
/* Compresses @data, and says so in the entries. */
PnpPdfObject *pnp_pdf_file_add_deflated(PnpPdfFile *file, const char *entries, const void *data, gsize size);

/* 32 hexadecimal digits that stand for all that was written before the first call. */
const char *pnp_pdf_file_get_digest(PnpPdfFile *file);

/* The code of the error for a file that passes its limit. */
enum { PNP_PDF_TOO_LARGE = 1 };

typedef struct {
    FILE *stream; /* or else */
    GByteArray *memory;
    const char *path; /* for messages */
    gsize most_bytes;
} PnpPdfSink;

gboolean pnp_pdf_file_save(PnpPdfFile *file, PnpPdfSink sink, GError **error);

/* "@key 12 0 R" */
void pnp_pdf_append_link(GString *out, const char *key, const PnpPdfObject *object);
