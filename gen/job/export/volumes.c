/* Divides pages by their estimated weight, and halves a file that turns out too large all the same. */
#include "job/export/volumes.h"

#include "job/file_size.h"
#include "write/press/press.h"

/* Of the limit, where there are several files anyway: room for the estimate's error. */
#define FILL 0.9

typedef struct {
    PnpBinding binding;
    PnpVolume volume;
} Slice;

static PnpPage draw_slice(gconstpointer data, int index)
{
    const Slice *slice = data;
    PnpPages pages = slice->binding.pages;
    return pages.draw(pages.data,
                      index < slice->volume.count ? slice->volume.first + index : pages.count - 1);
}

/* Returns FALSE only for a file that is too large, and could be smaller. */
static gboolean try_volume(PnpRun *run, Slice slice, const PnpPdfOptions *options)
{
    PnpPages pages = {slice.volume.count + (slice.binding.last_ends ? 1 : 0), draw_slice, &slice};
    g_autoptr(PnpWriter) writer = pnp_press_writer_new(run->outputs, slice.volume.path, options);
    g_autoptr(GError) error = NULL;
    if (!pnp_run_add_pages(run, pages, writer) || writer->finish(writer, &error))
        return TRUE;
    if (g_error_matches(error, PNP_FAILURE, PNP_PDF_TOO_LARGE) && slice.volume.count > slice.binding.together)
        return FALSE;

    pnp_run_fail(run, error);
    return TRUE;
}

static int count_pages(const PnpRun *run, const PnpPdfWeights *weights, int first, int left)
{
    double most = (double)run->job->most_pdf_bytes;
    if (weights == NULL || (first == 0 && pnp_pdf_weights_may_fit(weights, 0, left)))
        return left;
    return pnp_pdf_weights_count_fitting(weights, first, FILL * most);
}

static void note_volumes(PnpRun *run, const char *stem, const GArray *volumes, gboolean are_listed)
{
    g_autofree char *most = pnp_pdf_size_text((double)run->job->most_pdf_bytes);
    pnp_report(
        are_listed ? PNP_NOTE : PNP_FLAW, pnp_run_place(run), "numbered-files",
        are_listed ? "for fewer, make the pictures smaller with --max-dpi"
                   : "a vendor would take each for a product of its own; for one file, lower --max-dpi",
        "a PDF file holds at most %s, so '%s.pdf' comes as %s%u files that belong together, from '%s' on",
        most, stem, run->job->dry ? "about " : "", volumes->len, g_array_index(volumes, PnpVolume, 0).path);
}

GArray *pnp_volumes_write(PnpRun *run, const char *stem, PnpBinding binding, const PnpPdfOptions *options)
{
    GArray *volumes = g_array_new(FALSE, FALSE, sizeof(PnpVolume));
    g_autoptr(PnpPdfWeights) weights = NULL;
    if (pnp_run_has_errors(run) || !pnp_run_weigh(run, binding.pages, options, &weights))
        return volumes;

    int total = binding.pages.count - (binding.last_ends ? 1 : 0), most = total;
    for (int first = 0; first < total && !pnp_run_has_errors(run);) {
        int left = total - first, count = MIN(count_pages(run, weights, first, left), most);
        count = count < left ? MAX(count - count % binding.together, binding.together) : left;

        PnpVolume volume = {count == total
                                ? pnp_arena_printf(&run->arena, "%s.pdf", stem)
                                : pnp_arena_printf(&run->arena, "%s--%02u.pdf", stem, volumes->len + 1),
                            first, MIN(count, left)};
        if (pnp_run_check_weight(run, volume.path, weights, first, volume.count) && !run->job->dry &&
            !try_volume(run, (Slice){binding, volume}, options)) {
            most = count / 2;
            continue;
        }

        g_array_append_val(volumes, volume);
        first += volume.count;
    }

    if (volumes->len > 1 && !pnp_run_has_errors(run))
        note_volumes(run, stem, volumes, binding.is_listed);
    return volumes;
}
