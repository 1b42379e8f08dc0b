/* Prepares each picture as the file is saved, on several threads and a few ahead. */
#include "write/pdf/pictures.h"

#include "base/parallel.h"
#include "platform/threads.h"
#include "write/pdf/packing.h"
#include "write/pdf/spots.h"

/* A survey reads a picture at no more than this many pixels a side. */
#define SURVEY_PIXELS 1024

typedef struct {
    PnpPdfResource resource;
    PnpPdfPictures *owner;
    const PnpImage *image;
    PnpPdfObject *mask_object;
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
    PnpQueue *queue;   /* of their streams, while they are written */
    guint written;
    PnpLock lock;
    GHashTable *pictures; /* by image */
    GHashTable *adopted;  /* a key to its image */
};

static void picture_free(gpointer data)
{
    Picture *picture = data;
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
    g_clear_pointer(&pictures->queue, pnp_queue_end);
    g_ptr_array_unref(pictures->placed);
    g_hash_table_unref(pictures->pictures);
    g_hash_table_unref(pictures->adopted);
    pnp_lock_clear(&pictures->lock);
    g_free(pictures);
}

static gpointer pack(gpointer data, int index, GError **error)
{
    const PnpPdfPictures *pictures = data;
    const Picture *picture = g_ptr_array_index(pictures->placed, index);
    const double share = pnp_pdf_needed_share(pictures->options, picture->resource.zoom);
    return pnp_pdf_pack_picture(pictures->options, picture->image, share, picture->photo, error);
}

static GBytes *fetch_streams(PnpPdfPictures *pictures, GError **error)
{
    if (pictures->written == 0)
        pictures->queue = pnp_queue_start(&(PnpWork){.count = (int)pictures->placed->len,
                                                     .threads = pictures->options->threads,
                                                     .bulk = PNP_BULK_PICTURE,
                                                     .make = pack,
                                                     .discard = (GDestroyNotify)g_bytes_unref,
                                                     .data = pictures});

    gpointer streams = NULL;
    if (!pnp_queue_next(pictures->queue, &streams, error) || ++pictures->written == pictures->placed->len)
        g_clear_pointer(&pictures->queue, pnp_queue_end);
    return streams;
}

static void hand_over(const PnpPdfBitmap *bitmap, PnpPdfObject *object)
{
    g_string_append(object->entries, bitmap->entries);
    object->stream = g_bytes_ref(bitmap->stream);
}

static gboolean complete(PnpPdfObject *object, GError **error)
{
    const Picture *picture = object->data;
    g_autoptr(GBytes) packed = fetch_streams(picture->owner, error);
    if (packed == NULL)
        return FALSE;

    const PnpPdfStreams *streams = g_bytes_get_data(packed, NULL);
    hand_over(&streams->color, object);
    if (streams->mask.stream != NULL) {
        hand_over(&streams->mask, picture->mask_object);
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
