/* A document: the pages of several plans, one after another. */
#pragma once

#include "job/run.h"
#include "sheet/plan.h"

typedef struct {
    PnpPlan *plan;
    const char *title;     /* its bookmark; may be NULL */
    const PnpEntry *entry; /* the first that it prints; NULL for pages that the job made */
    int entry_count;       /* that share its sheets */
    int first_page;        /* from 0 */
} PnpSection;

typedef struct {
    const char *title;
    GArray *sections;
    GPtrArray *own_parts; /* made for this document alone */
    int page_count, sheet_count;
    double max_dpi; /* for its pictures, unless a flag says; 0 keeps them */
    gboolean two_sided;
    gboolean has_guide;   /* its own pages say how to print it */
    gboolean lacks_backs; /* they were asked for, and its one page says that there are none */
} PnpDocument;

PnpDocument *pnp_document_new(const char *title);
void pnp_document_free(PnpDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnpDocument, pnp_document_free)

/* Takes the section's plan. Returns FALSE, and adds nothing, where that is NULL. */
gboolean pnp_document_insert(PnpDocument *document, guint index, PnpSection section);
/* Drops the sections. */
void pnp_document_clear(PnpDocument *document);
/* Moves all of @other's sections to the end of @document, which has a guide if either had. */
void pnp_document_absorb(PnpDocument *document, PnpDocument *other);

/* The section that has a page as it is written, and that page's index @within its plan. */
const PnpSection *pnp_document_find_page(const PnpDocument *document, int index, int *within);
PnpPages pnp_document_pages(const PnpDocument *document);

/* Writes "BASE.pdf", or a file a page: "BASE-01.svg", or "BASE.svg" for one page unless @numbered. */
gboolean pnp_document_write(PnpRun *run, const PnpDocument *document, const char *path, PnpFormat format,
                            gboolean numbered);
