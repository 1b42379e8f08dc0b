/* Draws the pages once more to weigh them, but only in the rare run that has so much art. */
#include "job/file_size.h"

#define NEAR_LIMIT 0.97

typedef struct {
    const PnpPdfOptions *options;
    double bytes;
} Bound;

static void add_bound(const PnpImage *image, gpointer data)
{
    Bound *bound = data;
    bound->bytes += pnp_pdf_bound_picture(bound->options, image);
}

typedef struct {
    PnpPages pages;
    PnpPdfWeights *weights;
} Weighing;

static gpointer draw_page(gpointer data, int index, GError **error G_GNUC_UNUSED)
{
    const PnpPages *pages = &((const Weighing *)data)->pages;
    PnpPage page = pages->draw(pages->data, index);
    return g_memdup2(&page, sizeof page);
}

static gboolean add_page(gpointer data, int index G_GNUC_UNUSED, gpointer page, GError **error G_GNUC_UNUSED)
{
    pnp_pdf_weights_add_page(((Weighing *)data)->weights, page);
    pnp_page_clear(page);
    g_free(page);
    return TRUE;
}

gboolean pnp_run_weigh(PnpRun *run, PnpPages pages, const PnpPdfOptions *options, PnpPdfWeights **weights)
{
    Bound bound = {options, 0};
    pnp_art_store_visit_images(run->context->art, add_bound, &bound);
    if (bound.bytes <= (double)run->job->most_pdf_bytes)
        return TRUE;

    *weights = pnp_pdf_weights_new(options);
    PnpWork work = {pages.count, options->threads, .make = draw_page, .take = add_page,
                    .data = &(Weighing){pages, *weights}};
    g_autoptr(GError) error = NULL;
    return (pnp_work_run(&work, &error) && pnp_pdf_weights_settle(*weights, &error)) ||
           pnp_run_fail(run, error);
}

gboolean pnp_run_check_weight(PnpRun *run, const char *path, const PnpPdfWeights *weights, int first,
                              int count)
{
    if (weights == NULL || pnp_pdf_weights_may_fit(weights, first, count))
        return TRUE;

    double bytes = pnp_pdf_weights_sum(weights, first, count);
    g_autofree char *size = pnp_pdf_size_text(bytes),
                    *most = pnp_pdf_size_text((double)run->job->most_pdf_bytes);
    pnp_error(pnp_run_place(run), "limit",
              run->job->max_dpi > 0
                  ? "lower --max-dpi, or print some at a time with --only"
                  : "make its pictures smaller with --max-dpi 300, or print some at a time with --only",
              "the pictures in '%s' would take about %s, and a PDF file holds at most %s", path, size, most);
    return FALSE;
}

void pnp_run_note_near_limit(PnpRun *run, const char *path, const PnpPdfWeights *weights, int count)
{
    double bytes = weights != NULL ? pnp_pdf_weights_sum(weights, 0, count) : 0;
    if (!run->job->dry || bytes <= NEAR_LIMIT * (double)run->job->most_pdf_bytes)
        return;

    g_autofree char *size = pnp_pdf_size_text(bytes),
                    *most = pnp_pdf_size_text((double)run->job->most_pdf_bytes);
    pnp_flaw(pnp_run_place(run), "near-limit", "make its pictures smaller with --max-dpi",
             "the pictures in '%s' will take about %s, so it may pass the %s that a PDF file holds", path,
             size, most);
}
