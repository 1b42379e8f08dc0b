/* Keeps the sections of a document, and hands their pages to a writer. */
#include "job/document.h"

#include "job/file_size.h"
#include "job/page_files.h"
#include "job/unused.h"
#include "write/pages/pages.h"
#include "write/pdf/pdf.h"

static void section_clear(gpointer section)
{
    pnp_plan_free(((PnpSection *)section)->plan);
}

PnpDocument *pnp_document_new(const char *title)
{
    PnpDocument *document = g_new0(PnpDocument, 1);
    document->title = title;
    document->sections = g_array_new(FALSE, FALSE, sizeof(PnpSection));
    g_array_set_clear_func(document->sections, section_clear);
    document->own_parts = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_part_free);
    return document;
}

void pnp_document_free(PnpDocument *document)
{
    if (document == NULL)
        return;
    g_array_unref(document->sections);
    g_ptr_array_unref(document->own_parts);
    g_free(document);
}

static PnpSection *section_at(const PnpDocument *document, guint index)
{
    return &g_array_index(document->sections, PnpSection, index);
}

gboolean pnp_document_insert(PnpDocument *document, guint index, PnpSection section)
{
    if (section.plan == NULL)
        return FALSE;

    g_array_insert_val(document->sections, index, section);
    document->sheet_count += pnp_plan_count_paper(section.plan);
    document->two_sided |= section.plan->two_sided;

    document->page_count = 0;
    for (guint i = 0; i < document->sections->len; i++) {
        section_at(document, i)->first_page = document->page_count;
        document->page_count += section_at(document, i)->plan->page_count;
    }
    return TRUE;
}

void pnp_document_clear(PnpDocument *document)
{
    g_array_set_size(document->sections, 0);
    document->page_count = document->sheet_count = 0;
    document->two_sided = FALSE;
}

void pnp_document_absorb(PnpDocument *document, PnpDocument *other)
{
    for (guint i = 0; i < other->sections->len; i++) {
        pnp_document_insert(document, document->sections->len, *section_at(other, i));
        section_at(other, i)->plan = NULL;
    }
    while (other->own_parts->len > 0)
        g_ptr_array_add(document->own_parts, g_ptr_array_steal_index(other->own_parts, 0));
    document->has_guide |= other->has_guide;
}

const PnpSection *pnp_document_find_page(const PnpDocument *document, int index, int *within)
{
    /* Each plan reverses its own pages, so only the sections are left to reverse. */
    gboolean reverse = section_at(document, 0)->plan->options.reverse;
    int sought = reverse ? document->page_count - 1 - index : index;
    const PnpSection *section = section_at(document, 0);
    while (sought >= section->first_page + section->plan->page_count)
        section++;

    *within =
        reverse ? section->first_page + section->plan->page_count - 1 - sought : sought - section->first_page;
    return section;
}

static PnpPage draw_page(gconstpointer data, int index)
{
    const PnpDocument *document = data;
    int within = 0;
    const PnpSection *section = pnp_document_find_page(document, index, &within);

    PnpPage page = section->plan->draw_page(section->plan, within);
    if (section->entry != NULL)
        page.origin = section->entry->part->span;
    if (document->sections->len > 1) {
        page.bookmark_depth = within > 0 ? 1 : 0;
        if (within == 0)
            page.bookmark = section->title;
    }
    return page;
}

PnpPages pnp_document_pages(const PnpDocument *document)
{
    return (PnpPages){document->page_count, draw_page, document};
}

static PnpDuplex find_duplex(const PnpDocument *document)
{
    for (guint i = 0; i < document->sections->len; i++) {
        const PnpPlan *plan = section_at(document, i)->plan;
        if (plan->two_sided)
            return plan->options.sides == PNP_SIDES_SHORT_EDGE ? PNP_DUPLEX_SHORT_EDGE : PNP_DUPLEX_LONG_EDGE;
    }
    return PNP_DUPLEX_NONE;
}

/* That of its first part. Returns: (nullable): NULL for English. */
static const char *find_language(const PnpDocument *document)
{
    for (guint i = 0; i < document->sections->len; i++)
        if (section_at(document, i)->entry != NULL)
            return pnp_wording_get_code(section_at(document, i)->entry->part->wording);
    return NULL;
}

static gboolean write_pdf(PnpRun *run, const PnpDocument *document, const char *path, double max_dpi)
{
    PnpPdfOptions options = {.title = document->title,
                             .language = find_language(document),
                             .max_dpi = max_dpi,
                             .duplex = find_duplex(document),
                             .threads = run->job->options.threads,
                             .most_bytes = run->job->most_pdf_bytes};
    PnpPages pages = pnp_document_pages(document);
    g_autoptr(PnpWriter) writer = run->job->dry ? NULL : pnp_pdf_writer_new(run->outputs, path, &options);

    /* Pictures are loaded as pages are drawn, and packed only when the file is finished. */
    g_autoptr(PnpPdfWeights) weights = NULL;
    if (!pnp_run_add_pages(run, pages, writer) || !pnp_run_weigh(run, pages, &options, &weights) ||
        !pnp_run_check_weight(run, path, weights, 0, pages.count))
        return FALSE;

    pnp_run_note_near_limit(run, path, weights, pages.count);
    return pnp_run_finish_writer(run, writer);
}

gboolean pnp_document_write(PnpRun *run, const PnpDocument *document, const char *path, PnpFormat format,
                            gboolean numbered)
{
    const PnpJob *job = run->job;
    for (guint i = 0; i < document->sections->len; i++)
        pnp_run_heed_plan(run, section_at(document, i)->plan);
    if (document->page_count == 0)
        return TRUE;

    double max_dpi = job->max_dpi > 0 ? job->max_dpi : document->max_dpi;
    if (format == PNP_FORMAT_PDF)
        return write_pdf(run, document, path, max_dpi);

    g_autoptr(GPtrArray) paths = pnp_page_files_name(run, path, document->page_count, numbered);
    PnpPagesOptions options = {.format = format, .dpi = job->dpi, .max_dpi = max_dpi};
    return pnp_run_write(run, pnp_document_pages(document),
                         pnp_pages_writer_new(run->outputs, paths, &options));
}
