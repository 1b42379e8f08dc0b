/* Sets a run up, streams its pages to writers, and commits its files. */
#include "job/run.h"

#include "base/file_set.h"
#include "formula/names.h"
#include "job/earlier.h"
#include "job/replacing.h"
#include "kinds/input.h"
#include "render/raster.h"

#include <math.h>

static void entry_free(gpointer data)
{
    PnpEntry *entry = data;
    pnp_part_free(entry->part);
    g_free(entry);
}

PnpRun *pnp_run_new(const PnpJob *job, const PnpDestination *destination, PnpDiags *diags,
                    PnpSummary *summary)
{
    *summary = (PnpSummary){.files = g_ptr_array_new_with_free_func(g_free),
                            .advice = g_ptr_array_new_with_free_func(g_free),
                            .changes = g_ptr_array_new_with_free_func(g_free)};

    pnp_date_forget();
    PnpContext *context = pnp_context_new(&job->options, job->workspace, diags);
    PnpRun *run = g_new(PnpRun, 1);
    *run = (PnpRun){.job = job,
                    .diags = diags,
                    .summary = summary,
                    .context = context,
                    .load = pnp_load_start(context, destination),
                    .outputs = pnp_outputs_new(),
                    .heeded = g_ptr_array_new(),
                    .superseded = g_ptr_array_new_with_free_func(g_free),
                    .doubtful = g_ptr_array_new_with_free_func(g_free),
                    .entries = g_ptr_array_new_with_free_func(entry_free)};
    run->load.inputs = pnp_file_set_new(NULL);
    pnp_outputs_sign(run->outputs, NULL, (PnpSignature){.purpose = PNP_PURPOSE_SHEETS});
    return run;
}

void pnp_run_free(PnpRun *run)
{
    if (run == NULL)
        return;

    run->summary->inputs = pnp_context_list_paths(run->context);
    pnp_outputs_free(run->outputs);
    g_ptr_array_unref(run->superseded);
    g_ptr_array_unref(run->doubtful);
    g_ptr_array_unref(run->heeded);
    g_ptr_array_unref(run->entries);
    g_hash_table_unref(run->load.inputs);
    pnp_context_free(run->context);
    pnp_arena_clear(&run->arena);
    g_free(run);
}

PnpPlace pnp_run_place(const PnpRun *run)
{
    return (PnpPlace){.diags = run->diags};
}

gboolean pnp_run_has_errors(const PnpRun *run)
{
    return pnp_diags_count(run->diags, PNP_ERROR) > 0;
}

gboolean pnp_run_fail(PnpRun *run, const GError *error)
{
    pnp_error(pnp_run_place(run), "write-failed", NULL, "%s", error->message);
    return FALSE;
}

gboolean pnp_run_read_options(PnpRun *run, PnpSheetLayer own, PnpSheetLayer of_kit, PnpSheetLayer for_part,
                              PnpSheetOptions *options)
{
    const PnpSheetLayer layers[] = {own, of_kit, for_part, {run->job->sheet, NULL}};
    PnpReader reader = {.diags = run->diags, .arena = &run->arena};
    return pnp_sheet_options_read(&reader, run->context->loader, layers, G_N_ELEMENTS(layers), options);
}

void pnp_run_advise(PnpRun *run, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    if (!g_ptr_array_find_with_equal_func(run->summary->advice, line, g_str_equal, NULL))
        g_ptr_array_add(run->summary->advice, g_steal_pointer(&line));
}

typedef struct {
    const PnpRun *run;
    PnpPages pages;
    PnpWriter *writer; /* NULL in a dry run */
    double dpi;        /* the writer's, also in a dry run */
} Stream;

static void check_pixels(const Stream *stream, const PnpPage *page)
{
    g_autoptr(GError) error = NULL;
    if (!pnp_raster_check_size(round(page->size.width * stream->dpi / 72),
                               round(page->size.height * stream->dpi / 72), &error))
        pnp_error((PnpPlace){.diags = stream->run->diags, .span = page->origin}, "limit",
                  "lower --dpi, or write PDF or SVG", "%s", error->message);
}

/* After an error nothing will be written, but the other pages may hold mistakes of their own. */
static gpointer make_page(gpointer data, int index, GError **error)
{
    const Stream *stream = data;
    g_auto(PnpPage) page = stream->pages.draw(stream->pages.data, index);
    check_pixels(stream, &page);

    if (stream->writer == NULL || pnp_run_has_errors(stream->run))
        return NULL;
    return stream->writer->encode(stream->writer, &page, error);
}

static gboolean take_page(gpointer data, int index G_GNUC_UNUSED, gpointer encoded, GError **error)
{
    const Stream *stream = data;
    return encoded == NULL || stream->writer->add(stream->writer, encoded, error);
}

gboolean pnp_run_add_pages(PnpRun *run, PnpPages pages, PnpWriter *writer)
{
    Stream stream = {.run = run, .pages = pages, .writer = run->job->dry ? NULL : writer};
    PnpWork work = {.count = pages.count,
                    .threads = run->job->options.threads,
                    .make = make_page,
                    .take = take_page,
                    .progress = run->job->progress,
                    .data = &stream};
    if (writer != NULL) {
        stream.dpi = writer->dpi;
        work.bulk = writer->holds_pictures ? PNP_BULK_PICTURES : PNP_BULK_SMALL;
        work.discard = writer->discard;
    }

    g_autoptr(GError) error = NULL;
    if (!pnp_work_run(&work, &error))
        return pnp_run_fail(run, error);
    return !pnp_run_has_errors(run);
}

gboolean pnp_run_finish_writer(PnpRun *run, PnpWriter *writer)
{
    g_autoptr(GError) error = NULL;
    return writer == NULL || run->job->dry || writer->finish(writer, &error) || pnp_run_fail(run, error);
}

gboolean pnp_run_write(PnpRun *run, PnpPages pages, PnpWriter *writer)
{
    g_autoptr(PnpWriter) owned = writer;
    return pnp_run_add_pages(run, pages, owned) && pnp_run_finish_writer(run, owned);
}

static gboolean has_failed(const PnpRun *run)
{
    return pnp_diags_count_from(run->diags, pnp_job_failing_severity(run->job)) > 0;
}

gboolean pnp_run_finish(PnpRun *run)
{
    if (run->job->dry || has_failed(run))
        return !has_failed(run);

    g_autoptr(GPtrArray) inputs = pnp_context_list_paths(run->context);
    pnp_check_replacements(run->outputs, inputs, pnp_run_place(run));
    if (has_failed(run))
        return FALSE;
    pnp_earlier_settle(run, inputs);

    g_autoptr(GError) error = NULL;
    if (!pnp_outputs_commit(run->outputs, inputs, &error))
        return pnp_run_fail(run, error);
    pnp_earlier_remove(run);

    const GPtrArray *paths = pnp_outputs_get_paths(run->outputs);
    for (guint i = 0; i < paths->len; i++)
        g_ptr_array_add(run->summary->files, g_strdup(paths->pdata[i]));
    return TRUE;
}
