/* Pictures of one sort mostly grow by the same rate from their files, so a few of each are packed for all,
 * and more while those disagree. */
#include "write/pdf/weight.h"

#include "base/parallel.h"
#include "write/pdf/packing.h"

#include <math.h>

#define DRAWS_PER_ROUND 8
#define MOST_DRAWS 96
/* Steps of this share never fall in with a pattern in a deck. */
#define GOLDEN_STEP 0.6180339887
#define STANDARD_ERRORS 3
/* Shares of a file's limit: a doubt that may stay, and a weight that needs no closer look. */
#define SMALL_DOUBT 0.1
#define HARMLESS 0.6
/* Of a home file's PNG or JPEG that keeps its colours, by the size of its file. */
#define MOST_GROWTH 1.5
enum { SORTS = (PNP_IMAGE_TIFF + 1) * 8 };

typedef struct {
    const PnpImage *image;
    double zoom;
    double bytes; /* in proportion within its sort, until that has a rate */
    double rate;  /* its own; 0 unless it was drawn */
} Picture;

struct PnpPdfWeights {
    const PnpPdfOptions *options;
    GHashTable *known;   /* an image to its Picture */
    GPtrArray *pictures; /* owns them, in the order of their first use */
    GPtrArray *pages;    /* an array of Picture for each */
    double bytes, doubt; /* of all pictures */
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
                               .pages = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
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
    GPtrArray *pictures;
    double total; /* of their bytes */
    Picture *drawn[MOST_DRAWS];
    int draws;
    GPtrArray *unpacked; /* those of this round that were not drawn before */
} Sort;

static gpointer find_rate(gpointer data, int index, GError **error)
{
    const Sort *sort = data;
    Picture *picture = sort->unpacked->pdata[index];
    g_autoptr(GBytes) streams = pnp_pdf_pack_picture(sort->options, picture->image,
                                                     pnp_pdf_needed_share(sort->options, picture->zoom),
                                                     picture->image->format == PNP_IMAGE_JPEG, error);
    if (streams != NULL)
        picture->rate = (double)pnp_pdf_streams_get_size(g_bytes_get_data(streams, NULL)) / picture->bytes;
    return NULL;
}

/* By their bytes, so that a large picture counts for more than an icon. */
static Picture *draw_picture(const Sort *sort)
{
    double left = fmod((sort->draws + 1) * GOLDEN_STEP, 1) * sort->total;
    guint index = 0;
    for (; index + 1 < sort->pictures->len; index++) {
        left -= ((const Picture *)sort->pictures->pdata[index])->bytes;
        if (left < 0)
            break;
    }
    return sort->pictures->pdata[index];
}

static gboolean draw_round(Sort *sort, GError **error)
{
    g_autoptr(GPtrArray) unpacked = sort->unpacked = g_ptr_array_new();
    for (int i = 0; i < DRAWS_PER_ROUND; i++, sort->draws++) {
        Picture *picture = sort->drawn[sort->draws] = draw_picture(sort);
        if (picture->rate == 0 && !g_ptr_array_find(unpacked, picture, NULL))
            g_ptr_array_add(unpacked, picture);
    }

    PnpWork work = {(int)unpacked->len, sort->options->threads, .bulk = PNP_BULK_PICTURE, .make = find_rate,
                    .data = sort};
    return pnp_work_run(&work, error);
}

/* Returns the mean rate. @doubt gets the bytes by which the sort's weight may be wrong. */
static double average_rates(const Sort *sort, double *doubt)
{
    double mean = 0, squares = 0;
    for (int i = 0; i < sort->draws; i++)
        mean += sort->drawn[i]->rate / sort->draws;
    for (int i = 0; i < sort->draws; i++)
        squares += pow(sort->drawn[i]->rate - mean, 2);

    *doubt = STANDARD_ERRORS * sqrt(squares / (sort->draws - 1) / sort->draws) * sort->total;
    return mean;
}

static void gather_sort(const PnpPdfWeights *weights, int number, Sort *sort)
{
    for (guint i = 0; i < weights->pictures->len; i++) {
        Picture *picture = weights->pictures->pdata[i];
        const PnpImage *image = picture->image;
        if (sort_of(image) != number)
            continue;

        const double whole =
            image->file_bytes > 0 ? (double)image->file_bytes : (double)image->width * image->height;
        picture->bytes = whole * pow(pnp_pdf_needed_share(weights->options, picture->zoom), 2);
        sort->total += picture->bytes;
        g_ptr_array_add(sort->pictures, picture);
    }
}

static gboolean settle_sort(PnpPdfWeights *weights, int number, GError **error)
{
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    Sort sort = {weights->options, .pictures = pictures};
    gather_sort(weights, number, &sort);
    if (pictures->len == 0)
        return TRUE;

    const double most = (double)weights->options->most_bytes;
    double rate = 0, doubt = 0;
    do {
        if (!draw_round(&sort, error))
            return FALSE;
        rate = average_rates(&sort, &doubt);
    } while (sort.draws < MOST_DRAWS && doubt > SMALL_DOUBT * most &&
             rate * sort.total + doubt > HARMLESS * most);

    gboolean is_guessed = FALSE;
    for (guint i = 0; i < pictures->len; i++) {
        Picture *picture = pictures->pdata[i];
        is_guessed |= picture->rate == 0;
        picture->bytes *= picture->rate > 0 ? picture->rate : rate;
        weights->bytes += picture->bytes;
    }
    weights->doubt += is_guessed ? doubt : 0;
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

gboolean pnp_pdf_weights_may_fit(const PnpPdfWeights *weights, int first, int count)
{
    const double sure_share = weights->bytes > 0 ? 1 - weights->doubt / weights->bytes : 1;
    return pnp_pdf_weights_sum(weights, first, count) * sure_share <= (double)weights->options->most_bytes;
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
