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

/* Plans entries onto the end of the document; those that ask to share sheets become one section. With
 * @binding, all take its paper and sides, and for a duplex printer every front falls on an odd page. */
gboolean pnp_document_plan(PnpRun *run, PnpDocument *document, PnpEntry *const *entries, int count,
                           const PnpSheetOptions *binding);

/* For pages that are read. Where fronts and backs are separate files, they are then all among the fronts. */
void pnp_options_keep_pages_together(PnpSheetOptions *options);

/* Its own choice, which it keeps on shared sheets. A shape that has work to do is never cut straight. */
PnpCutChoice pnp_entry_get_cuts(PnpRun *run, const PnpEntry *entry);

/* How many of the run's entries from @first on are of one kit, or of none. */
int pnp_run_count_alike(const PnpRun *run, int first);
/* How many entries from the first on lie on the same sheets: 1 unless they are decks that share, which in a
 * kit must be made alike. */
int pnp_entries_count_sharing(PnpRun *run, PnpEntry *const *entries, int count);
/* What the files of such sheets are called: "ships+coins". No single stem holds a plus. */
const char *pnp_entries_join_stems(PnpRun *run, PnpEntry *const *entries, int count);

/* The section that has a page as it is written, and that page's index @within its plan. */
const PnpSection *pnp_document_find_page(const PnpDocument *document, int index, int *within);
PnpPages pnp_document_pages(const PnpDocument *document);

/* Writes "BASE.pdf", or a file a page: "BASE-01.svg", or "BASE.svg" for one page unless @numbered. */
gboolean pnp_document_write(PnpRun *run, const PnpDocument *document, const char *path, PnpFormat format,
                            gboolean numbered);
