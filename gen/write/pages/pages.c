/* The writer that gives each page a file of its own. */
#include "write/pages/pages.h"

#include "art/bitmap/image.h"
#include "write/pages/formats.h"
#include "write/pdf/pdf.h"

/* Cairo would pack such a bitmap again, in eight times the time and to twice the size. */
#define LEAST_HEAVY_PIXELS 250000

typedef struct {
    PnpWriter writer;
    PnpOutputs *outputs;
    GPtrArray *paths;
    PnpPagesOptions options;
    guint added;
} Pages;

/* From Cairo's font for the text of an emoji, poppler guesses a wrong size, and takes it out of its line. */
static void find_unsuited(const PnpOp *op, const PnpOpState *state, gpointer found)
{
    *(gboolean *)found |= state->is_glyph;

    const PnpImage *image = op->kind == PNP_OP_IMAGE ? op->picture.image : NULL;
    if (image != NULL && image->format != PNP_IMAGE_JPEG && image->format != PNP_IMAGE_DRAWN)
        *(gboolean *)found |= (double)image->width * image->height >= LEAST_HEAVY_PIXELS;
}

/* Cairo cannot say what turned letters spell. */
static gboolean has_spelled_group(const PnpList *list)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next)
        if (op->kind == PNP_OP_GROUP && (op->group.words != NULL || has_spelled_group(op->group.list)))
            return TRUE;
    return FALSE;
}

static PnpPageFile *encode_pdf(const PnpPage *page, const PnpPagesOptions *options, GError **error)
{
    gboolean is_unsuited = FALSE;
    pnp_list_walk(page->list, find_unsuited, &is_unsuited);
    if (!is_unsuited && !has_spelled_group(page->list))
        return pnp_page_to_pdf(page, options->max_dpi, error);

    PnpPdfOptions own = {.title = options->title != NULL ? options->title : "Untitled",
                         .max_dpi = options->max_dpi,
                         .threads = 1,
                         .signature = {.purpose = PNP_PURPOSE_FACE}};
    GBytes *file = pnp_pdf_from_page(page, &own, error);
    return file != NULL ? pnp_page_file_new(file) : NULL;
}

static gpointer encode(PnpWriter *writer, const PnpPage *page, GError **error)
{
    const PnpPagesOptions *options = &((Pages *)writer)->options;
    if (options->format == PNP_FORMAT_PNG)
        return pnp_page_to_png(page, options->dpi, options->transparent, error);
    if (options->format == PNP_FORMAT_SVG)
        return pnp_page_to_svg(page, options->max_dpi, error);
    return encode_pdf(page, options, error);
}

static gboolean add(PnpWriter *writer, gpointer encoded, GError **error)
{
    Pages *pages = (Pages *)writer;
    g_autoptr(PnpPageFile) file = encoded;
    guint copies = 1;
    if (pages->options.repeats != NULL) {
        copies = (guint)*pages->options.repeats;
        pages->options.repeats++;
    }
    g_assert(pages->added + copies <= pages->paths->len);

    for (guint i = 0; i < copies; i++) {
        const char *path = pages->paths->pdata[pages->added];
        pages->added++;
        if (!pnp_page_file_write(file, pages->outputs, path, error))
            return FALSE;
    }
    return TRUE;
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
    *pages = (Pages){{encode, add, (GDestroyNotify)pnp_page_file_free, finish, free_pages,
                      options->format == PNP_FORMAT_PNG ? options->dpi : 0, .holds_pictures = TRUE},
                     outputs,
                     g_ptr_array_ref(paths),
                     *options,
                     0};
    return &pages->writer;
}
