/* Pictures of one sort grow by about the same rate from their files, so a few of each are packed for all. */
#include "write/pdf/weight.h"

#include "base/parallel.h"
#include "write/pdf/packing.h"

#include <math.h>

#define SAMPLES 6
/* Of a home file's PNG or JPEG that keeps its colours, by the size of its file. */
#define MOST_GROWTH 1.5
enum { SORTS = (PNP_IMAGE_TIFF + 1) * 8 };

typedef struct {
    const PnpImage *image;
    double zoom;
    double bytes; /* in proportion within its sort, until that has a rate */
} Picture;

struct PnpPdfWeights {
    const PnpPdfOptions *options;
    GHashTable *known;   /* an image to its Picture */
    GPtrArray *pictures; /* owns them, in the order of their first use */
    GPtrArray *pages;    /* an array of Picture for each */
};

double pnp_pdf_bound_picture(const PnpPdfOptions *options, const PnpImage *image)
{
    const gboolean may_pass = image->format == PNP_IMAGE_PNG || image->format == PNP_IMAGE_JPEG;
    if (may_pass && options->separator == NULL && !image->has_profile)
        return MOST_GROWTH * (double)image->file_bytes;
    return (double)image->width * image->height * (image->has_alpha ? 5 : 4);
}

PnpPdfWeights *pnp_pdf_weights_new(const PnpPdfOptions *options)
{
    PnpPdfWeights *weights = g_new(PnpPdfWeights, 1);
    *weights = (PnpPdfWeights){options, g_hash_table_new(NULL, NULL), g_ptr_array_new_with_free_func(g_free),
                               g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
    return weights;
}

void pnp_pdf_weights_free(PnpPdfWeights *weights)
{
    g_hash_table_unref(weights->known);
    g_ptr_array_unref(weights->pictures);
    g_ptr_array_unref(weights->pages);
    g_free(weights);
}

static void add_use(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    if (op->kind != PNP_OP_IMAGE ||
        !pnp_rect_overlaps(pnp_matrix_rect(state->matrix, op->bounds), state->clip))
        return;

    PnpPdfWeights *weights = data;
    const PnpImage *image = op->picture.image;
    Picture *picture = g_hash_table_lookup(weights->known, image);
    if (picture == NULL) {
        picture = g_memdup2(&(Picture){.image = image}, sizeof *picture);
        g_hash_table_insert(weights->known, (gpointer)image, picture);
        g_ptr_array_add(weights->pictures, picture);
    }

    const double dpi = pnp_image_dpi(image, pnp_matrix_then(op->picture.matrix, state->matrix));
    picture->zoom = fmax(picture->zoom, 72 / dpi);
    g_ptr_array_add(weights->pages->pdata[weights->pages->len - 1], picture);
}

void pnp_pdf_weights_add_page(PnpPdfWeights *weights, const PnpPage *page)
{
    g_ptr_array_add(weights->pages, g_ptr_array_new());
    if (page->list != NULL)
        pnp_list_walk(page->list, add_use, weights);
}

static int sort_of(const PnpImage *image)
{
    return (int)image->format * 8 + (image->has_alpha ? 4 : 0) + (image->channels == 1 ? 2 : 0) +
           (image->has_profile || image->is_deep ? 1 : 0);
}

typedef struct {
    const PnpPdfOptions *options;
    int count;
    const Picture *pictures[SAMPLES];
    int draws[SAMPLES]; /* how often each was chosen */
    double rates[SAMPLES];
} Sample;

static gpointer find_rate(gpointer data, int index, GError **error)
{
    Sample *sample = data;
    const Picture *picture = sample->pictures[index];
    g_autoptr(GBytes) streams = pnp_pdf_pack_picture(sample->options, picture->image,
                                                     pnp_pdf_needed_share(sample->options, picture->zoom),
                                                     picture->image->format == PNP_IMAGE_JPEG, error);
    if (streams != NULL)
        sample->rates[index] =
            (double)pnp_pdf_streams_get_size(g_bytes_get_data(streams, NULL)) / picture->bytes;
    return NULL;
}

/* At even steps through their bytes, so that a large picture counts for more than an icon. */
static void choose_sample(const GPtrArray *pictures, Sample *sample)
{
    double total = 0, passed = 0;
    for (guint i = 0; i < pictures->len; i++)
        total += ((const Picture *)pictures->pdata[i])->bytes;

    for (guint i = 0, drawn = 0; i < pictures->len && drawn < SAMPLES; i++) {
        sample->pictures[sample->count] = pictures->pdata[i];
        passed += sample->pictures[sample->count]->bytes;
        for (; drawn < SAMPLES && (drawn + 0.5) * total / SAMPLES <= passed; drawn++)
            sample->draws[sample->count]++;
        sample->count += sample->draws[sample->count] > 0 ? 1 : 0;
    }
}

static gboolean settle_sort(const PnpPdfWeights *weights, int sort, GError **error)
{
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    for (guint i = 0; i < weights->pictures->len; i++) {
        Picture *picture = weights->pictures->pdata[i];
        const PnpImage *image = picture->image;
        if (sort_of(image) != sort)
            continue;

        const double whole =
            image->file_bytes > 0 ? (double)image->file_bytes : (double)image->width * image->height;
        picture->bytes = whole * pow(pnp_pdf_needed_share(weights->options, picture->zoom), 2);
        g_ptr_array_add(pictures, picture);
    }

    Sample sample = {.options = weights->options};
    choose_sample(pictures, &sample);
    PnpWork work = {sample.count, weights->options->threads, .bulky = TRUE, .make = find_rate,
                    .data = &sample};
    if (!pnp_work_run(&work, error))
        return FALSE;

    double rate = 0;
    for (int i = 0; i < sample.count; i++)
        rate += sample.rates[i] * sample.draws[i] / SAMPLES;
    for (guint i = 0; i < pictures->len; i++)
        ((Picture *)pictures->pdata[i])->bytes *= rate;
    return TRUE;
}

gboolean pnp_pdf_weights_settle(PnpPdfWeights *weights, GError **error)
{
    for (int sort = 0; sort < SORTS; sort++)
        if (!settle_sort(weights, sort, error))
            return FALSE;
    return TRUE;
}

/* The bytes of those of a page's pictures that are not @stored yet. */
static double store_page(const PnpPdfWeights *weights, int page, GHashTable *stored)
{
    const GPtrArray *pictures = weights->pages->pdata[page];
    double bytes = 0;
    for (guint i = 0; i < pictures->len; i++)
        if (g_hash_table_add(stored, pictures->pdata[i]))
            bytes += ((const Picture *)pictures->pdata[i])->bytes;
    return bytes;
}

double pnp_pdf_weights_sum(const PnpPdfWeights *weights, int first, int count)
{
    g_autoptr(GHashTable) stored = g_hash_table_new(NULL, NULL);
    double bytes = 0;
    for (int page = first; page < first + count; page++)
        bytes += store_page(weights, page, stored);
    return bytes;
}

int pnp_pdf_weights_count_fitting(const PnpPdfWeights *weights, int first, double bytes)
{
    g_autoptr(GHashTable) stored = g_hash_table_new(NULL, NULL);
    int page = first;
    for (; page < (int)weights->pages->len; page++) {
        bytes -= store_page(weights, page, stored);
        if (bytes < 0)
            break;
    }
    return page - first;
}
