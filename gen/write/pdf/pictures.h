/* The pictures of a PDF file. Each is stored once, and is in memory only while the file is being saved. */
#pragma once

#include "art/bitmap/image.h"
#include "write/pdf/pdf.h"
#include "write/pdf/resources.h"

typedef struct PnpPdfPictures PnpPdfPictures;

/* Borrows its arguments. */
PnpPdfPictures *pnp_pdf_pictures_new(PnpPdfFile *file, const PnpPdfOptions *options);
void pnp_pdf_pictures_free(PnpPdfPictures *pictures);

/* The rest is safe from any thread. */

/* Its unit, for PnpPdfUse, is a pixel. */
PnpPdfResource *pnp_pdf_pictures_get(PnpPdfPictures *pictures, const PnpImage *image);

/* Takes @image, which is drawn, and returns the first that was given with this @key. A @photo may be stored
 * as a JPEG. Channels after the fourth are the plates of @spots, an array of PnpColor that @image owns. */
const PnpImage *pnp_pdf_pictures_adopt(PnpPdfPictures *pictures, gconstpointer key, PnpImage *image,
                                       GDestroyNotify destroy, gboolean photo, const GArray *spots);

#define PNP_PDF_SURVEY_SIDE 64

typedef struct {
    guint8 ink; /* the most cyan, magenta and yellow that it lays down, with 255 for 300 % */
    guint8 least_alpha, most_alpha;
} PnpPdfCell;

/* A picture for a shop, in a grid of cells, row by row. */
typedef struct {
    PnpPdfCell cells[PNP_PDF_SURVEY_SIDE * PNP_PDF_SURVEY_SIDE];
} PnpPdfSurvey;

/* Returns: (transfer none) (nullable): made at the first call. */
const PnpPdfSurvey *pnp_pdf_pictures_survey(PnpPdfPictures *pictures, const PnpImage *image, GError **error);
/* From cells, for a picture that is drawn with @matrix. */
PnpMatrix pnp_pdf_survey_matrix(PnpMatrix matrix);
