/* The writer that gives each page a file of its own. */
#include "write/pages/pages.h"

#include "write/pages/formats.h"

typedef struct {
    PnpWriter writer;
    PnpOutputs *outputs;
    GPtrArray *paths;
    PnpPagesOptions options;
    guint added;
} Pages;

static gpointer encode(PnpWriter *writer, const PnpPage *page, GError **error)
{
    const PnpPagesOptions *options = &((Pages *)writer)->options;
    if (options->format == PNP_FORMAT_PNG)
        return pnp_page_to_png(page, options->dpi, options->transparent, error);
    return (options->format == PNP_FORMAT_SVG ? pnp_page_to_svg : pnp_page_to_pdf)(page, options->max_dpi,
                                                                                   error);
}

static gboolean add(PnpWriter *writer, gpointer encoded, GError **error)
{
    Pages *pages = (Pages *)writer;
    g_autoptr(GBytes) file = encoded;
    guint end = pages->added + (pages->options.repeats != NULL ? (guint)*pages->options.repeats++ : 1);
    gboolean written = TRUE;
    g_assert(end <= pages->paths->len);
    while (written && pages->added < end)
        written = pnp_outputs_write(pages->outputs, pages->paths->pdata[pages->added++],
                                    g_bytes_get_data(file, NULL), g_bytes_get_size(file), error);
    return written;
}

/* Each file was whole when its page was added. */
static gboolean finish(PnpWriter *writer G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return TRUE;
}

static void free_pages(PnpWriter *writer)
{
    g_ptr_array_unref(((Pages *)writer)->paths);
    g_free(writer);
}

PnpWriter *pnp_pages_writer_new(PnpOutputs *outputs, GPtrArray *paths, const PnpPagesOptions *options)
{
    Pages *pages = g_new(Pages, 1);
    *pages = (Pages){{encode, add, (GDestroyNotify)g_bytes_unref, finish, free_pages,
                      options->format == PNP_FORMAT_PNG ? options->dpi : 0},
                     outputs,
                     g_ptr_array_ref(paths),
                     *options,
                     0};
    return &pages->writer;
}
