/* What content streams refer to by name. Any thread finds or makes a resource, and equal ones are one. They
 * become objects only when a page that uses them is added, so the file's order is that of its pages. */
#pragma once

#include "write/pdf/file.h"

typedef enum {
    PNP_PDF_FONT,
    PNP_PDF_XOBJECT,
    PNP_PDF_STATE,
    PNP_PDF_COLOR_SPACE,
    PNP_PDF_SHADING,
    PNP_PDF_KIND_COUNT
} PnpPdfKind;

typedef struct PnpPdfResource PnpPdfResource;

/* A stream names a resource by the place of its use: the third is /R2. */
typedef struct {
    PnpPdfResource *resource;
    double zoom; /* the largest it is drawn at, in the stream's units for one of its own */
} PnpPdfUse;

struct PnpPdfResource {
    PnpPdfKind kind;
    const char *entries;  /* of its dictionary; for a colour space, the whole array */
    GBytes *content;      /* a form's, deflated */
    GArray *uses;         /* a form's */
    PnpPdfResource *mask; /* the form whose lightness is a state's soft mask */
    gboolean transparent; /* a form or a picture that is not opaque all over */
    /* Fonts and pictures make their own objects. */
    PnpPdfObject *(*make_object)(PnpPdfResource *resource);
    /* Set as pages are added: */
    PnpPdfObject *object;
    double zoom; /* the largest on any page */
};

typedef struct PnpPdfResources PnpPdfResources;

PnpPdfResources *pnp_pdf_resources_new(PnpPdfFile *file);
void pnp_pdf_resources_free(PnpPdfResources *resources);

/* Any thread. Returns the one resource that equals @wanted, whose parts it copies or refers to. */
PnpPdfResource *pnp_pdf_resources_intern(PnpPdfResources *resources, const PnpPdfResource *wanted);

typedef struct {
    gconstpointer font; /* NULL for a shared list */
    guint64 id;         /* of the glyph or the list */
    guint variant;
} PnpPdfFormKey;

/* Any thread. The form that a shared list or a glyph became, so that it is encoded only once; or NULL. */
PnpPdfResource *pnp_pdf_resources_recall(PnpPdfResources *resources, const PnpPdfFormKey *key);
void pnp_pdf_resources_remember(PnpPdfResources *resources, const PnpPdfFormKey *key, PnpPdfResource *form);

/* Puts all that a page @uses into the file, and returns the dictionary that names it. */
PnpPdfObject *pnp_pdf_resources_place(PnpPdfResources *resources, const GArray *uses);
