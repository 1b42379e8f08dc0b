/* Prepares each picture as the file is saved, a few at a time on several threads. */
#include "write/pdf/pictures.h"

#include "base/parallel.h"
#include "platform/threads.h"
#include "write/pdf/bitmap.h"
#include "write/pdf/spots.h"

#include <math.h>

/* Each thread holds a decoded picture, so their number is bounded on a large machine too. */
#define MAX_THREADS 8
/* A batch ends once each thread has this many pixels to work on. */
#define BATCH_PIXELS 16e6
/* A picture that is only a little finer than asked keeps its pixels. */
#define RESAMPLE_BELOW 0.98
/* A survey reads a picture at no more than this many pixels a side. */
#define SURVEY_PIXELS 1024

typedef struct {
    PnpPdfResource resource;
    PnpPdfPictures *owner;
    const PnpImage *image;
    PnpPdfObject *mask_object;
    PnpPdfBitmap color, mask;
    GDestroyNotify destroy; /* of an adopted image */
    const GArray *spots;    /* of an adopted image that has some */
    gboolean photo;
    PnpLock lock; /* of the survey */
    PnpPdfSurvey *survey;
} Picture;

struct PnpPdfPictures {
    PnpPdfFile *file;
    const PnpPdfOptions *options;
    GPtrArray *placed; /* in the order of their objects */
    guint prepared;    /* how many of them */
    PnpLock lock;
    GHashTable *pictures; /* by image */
    GHashTable *adopted;  /* a key to its image */
};

static void picture_free(gpointer data)
{
    Picture *picture = data;
    pnp_pdf_bitmap_clear(&picture->color);
    pnp_pdf_bitmap_clear(&picture->mask);
    if (picture->destroy != NULL)
        picture->destroy((gpointer)picture->image);
    pnp_lock_clear(&picture->lock);
    g_free(picture->survey);
    g_free(picture);
}

PnpPdfPictures *pnp_pdf_pictures_new(PnpPdfFile *file, const PnpPdfOptions *options)
{
    PnpPdfPictures *pictures = g_new0(PnpPdfPictures, 1);
    pictures->file = file;
    pictures->options = options;
    pictures->placed = g_ptr_array_new();
    pictures->pictures = g_hash_table_new_full(NULL, NULL, NULL, picture_free);
    pictures->adopted = g_hash_table_new(NULL, NULL);
    pnp_lock_init(&pictures->lock);
    return pictures;
}

void pnp_pdf_pictures_free(PnpPdfPictures *pictures)
{
    g_ptr_array_unref(pictures->placed);
    g_hash_table_unref(pictures->pictures);
    g_hash_table_unref(pictures->adopted);
    pnp_lock_clear(&pictures->lock);
    g_free(pictures);
}

/* The share of its pixels, each way, that the largest use of a picture needs. */
static double needed_share(const Picture *picture)
{
    const double share = picture->resource.zoom * picture->owner->options->max_dpi / 72;
    return share > 0 && share < RESAMPLE_BELOW ? share : 1;
}

static int share_of(int pixels, double share)
{
    return MAX((int)ceil(pixels * share - 1e-3), 1);
}

/* Leaves the picture without a stream where its file will not do. */
static gboolean pass_jpeg(Picture *picture, GError **error)
{
    const PnpImage *image = picture->image;
    const PnpSeparator *separator = picture->owner->options->separator;
    if (image->format != PNP_IMAGE_JPEG || needed_share(picture) < 1 ||
        (image->has_profile && image->channels != 4) || (separator != NULL && image->channels == 3))
        return TRUE;

    if (separator != NULL && image->channels == 4) {
        g_auto(PnpPixels) pixels = {0};
        if (!pnp_image_decode(image, image->width, image->height, &pixels, error))
            return FALSE;
        if (pnp_pdf_exceeds_ink(&pixels, pnp_pdf_most_ink(separator)))
            return TRUE;
    }

    g_autoptr(GBytes) file = pnp_image_read_file(image, error);
    if (file == NULL)
        return FALSE;
    if (pnp_pdf_accepts_jpeg(file))
        picture->color = pnp_pdf_bitmap_from_jpeg(image, file);
    return TRUE;
}

static gpointer prepare(gpointer data, int index, GError **error)
{
    const PnpPdfPictures *pictures = data;
    Picture *picture = g_ptr_array_index(pictures->placed, pictures->prepared + index);
    if (!pass_jpeg(picture, error) || picture->color.stream != NULL)
        return NULL;

    const PnpImage *image = picture->image;
    const PnpSeparator *separator = pictures->options->separator;
    const double share = needed_share(picture);
    g_auto(PnpPixels) pixels = {0};
    if (!pnp_image_decode(image, share_of(image->width, share), share_of(image->height, share), &pixels,
                          error))
        return NULL;

    if (separator != NULL)
        pnp_pdf_separate_pixels(separator, &pixels);
    if (picture->mask_object != NULL && pixels.alpha != NULL)
        picture->mask = pnp_pdf_bitmap_from_alpha(&pixels);
    if (picture->photo)
        pnp_pdf_bitmap_from_photo(&pixels, separator, &picture->color, error);
    else
        picture->color = pnp_pdf_bitmap_from_color(&pixels);
    return NULL;
}

static gboolean prepare_batch(PnpPdfPictures *pictures, GError **error)
{
    const int asked = pictures->options->threads;
    const int threads = MIN(pnp_threads_count(asked), MAX_THREADS);
    PnpWork work = {.threads = threads, .make = prepare, .data = pictures};
    for (double pixels = 0; pictures->prepared + work.count < pictures->placed->len; work.count++) {
        if (pixels >= BATCH_PIXELS * threads && work.count % threads == 0)
            break;
        const Picture *picture = g_ptr_array_index(pictures->placed, pictures->prepared + work.count);
        pixels += (double)picture->image->width * picture->image->height;
    }

    const gboolean done = pnp_work_run(&work, error);
    pictures->prepared += work.count;
    return done;
}

static void hand_over(PnpPdfBitmap *bitmap, PnpPdfObject *object)
{
    g_string_append(object->entries, bitmap->entries);
    object->stream = g_steal_pointer(&bitmap->stream);
    pnp_pdf_bitmap_clear(bitmap);
}

static gboolean complete(PnpPdfObject *object, GError **error)
{
    Picture *picture = object->data;
    if (picture->color.stream == NULL && !prepare_batch(picture->owner, error))
        return FALSE;

    hand_over(&picture->color, object);
    if (picture->mask.stream != NULL) {
        hand_over(&picture->mask, picture->mask_object);
        pnp_pdf_append_link(object->entries, "/SMask", picture->mask_object);
    }
    return TRUE;
}

static PnpPdfObject *make_object(PnpPdfResource *resource)
{
    Picture *picture = (Picture *)resource;
    PnpPdfPictures *pictures = picture->owner;
    g_ptr_array_add(pictures->placed, picture);
    PnpPdfObject *object = pnp_pdf_file_add_stream(pictures->file, "", NULL);
    object->complete = complete;
    object->data = picture;
    if (picture->spots != NULL) {
        g_string_append(object->entries, "/ColorSpace");
        pnp_pdf_append_plates_space(object->entries, pictures->file, picture->spots);
    }

    /* The mask follows its picture, so that it does not wait in memory. */
    if (picture->image->has_alpha && !pnp_pdf_is_x1a(pictures->options))
        picture->mask_object = pnp_pdf_file_add_stream(pictures->file, "", NULL);
    return object;
}

static Picture *add_picture(PnpPdfPictures *pictures, const PnpImage *image)
{
    Picture *picture = g_new0(Picture, 1);
    picture->resource = (PnpPdfResource){
        .kind = PNP_PDF_XOBJECT, .transparent = image->has_alpha, .make_object = make_object};
    picture->owner = pictures;
    picture->image = image;
    picture->photo = image->format == PNP_IMAGE_JPEG;
    pnp_lock_init(&picture->lock);
    g_hash_table_insert(pictures->pictures, (gpointer)image, picture);
    return picture;
}

PnpPdfResource *pnp_pdf_pictures_get(PnpPdfPictures *pictures, const PnpImage *image)
{
    pnp_lock(&pictures->lock);
    Picture *picture = g_hash_table_lookup(pictures->pictures, image);
    if (picture == NULL)
        picture = add_picture(pictures, image);
    pnp_unlock(&pictures->lock);
    return &picture->resource;
}

const PnpImage *pnp_pdf_pictures_adopt(PnpPdfPictures *pictures, gconstpointer key, PnpImage *image,
                                       GDestroyNotify destroy, gboolean photo, const GArray *spots)
{
    pnp_lock(&pictures->lock);
    const PnpImage *known = g_hash_table_lookup(pictures->adopted, key);
    if (known == NULL) {
        Picture *picture = add_picture(pictures, image);
        picture->destroy = destroy;
        picture->spots = spots->len > 0 ? spots : NULL;
        picture->photo = photo && picture->spots == NULL;
        g_hash_table_insert(pictures->adopted, (gpointer)key, image);
    }
    pnp_unlock(&pictures->lock);

    if (known == NULL)
        return image;
    destroy(image);
    return known;
}

static PnpPdfCell survey_cell(const PnpPixels *pixels, int column, int row)
{
    enum { SIDE = PNP_PDF_SURVEY_SIDE };
    PnpPdfCell cell = {.least_alpha = 255};
    for (int y = row * pixels->height / SIDE; y * SIDE < (row + 1) * pixels->height; y++) {
        for (int x = column * pixels->width / SIDE; x * SIDE < (column + 1) * pixels->width; x++) {
            const gsize at = (gsize)y * pixels->width + x;
            const guint8 alpha = pixels->alpha == NULL ? 255 : pixels->alpha[at];
            const guint8 *inks = pixels->color + at * pixels->channels;
            const int ink = pixels->channels >= 4 ? (inks[0] + inks[1] + inks[2]) * alpha / (3 * 255) : 0;
            cell =
                (PnpPdfCell){MAX(cell.ink, ink), MIN(cell.least_alpha, alpha), MAX(cell.most_alpha, alpha)};
        }
    }
    return cell;
}

static PnpPdfSurvey *make_survey(const PnpImage *image, const PnpSeparator *separator, GError **error)
{
    g_auto(PnpPixels) pixels = {0};
    if (!pnp_image_decode(image, MIN(image->width, SURVEY_PIXELS), MIN(image->height, SURVEY_PIXELS), &pixels,
                          error))
        return NULL;
    pnp_pdf_separate_pixels(separator, &pixels);

    PnpPdfSurvey *survey = g_new(PnpPdfSurvey, 1);
    for (int i = 0; i < (int)G_N_ELEMENTS(survey->cells); i++)
        survey->cells[i] = survey_cell(&pixels, i % PNP_PDF_SURVEY_SIDE, i / PNP_PDF_SURVEY_SIDE);
    return survey;
}

const PnpPdfSurvey *pnp_pdf_pictures_survey(PnpPdfPictures *pictures, const PnpImage *image, GError **error)
{
    Picture *picture = (Picture *)pnp_pdf_pictures_get(pictures, image);
    pnp_lock(&picture->lock);
    if (picture->survey == NULL)
        picture->survey = make_survey(image, pictures->options->separator, error);
    const PnpPdfSurvey *survey = picture->survey;
    pnp_unlock(&picture->lock);
    return survey;
}

PnpMatrix pnp_pdf_survey_matrix(PnpMatrix matrix)
{
    return pnp_matrix_then(pnp_matrix_scale(1.0 / PNP_PDF_SURVEY_SIDE, 1.0 / PNP_PDF_SURVEY_SIDE), matrix);
}
