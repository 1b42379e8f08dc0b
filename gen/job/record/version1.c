/* Hashes display lists exactly as release 1.0 did. Saved records hold these hashes, so the bytes that are
 * hashed must never change. */
#include "job/record/version1.h"

#include "art/bitmap/image.h"
#include "base/limits.h"
#include "base/words.h"
#include "text/font/font.h"

#include <cairo.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <pango/pango.h>

/* Numbers are rounded to this part of a unit, so that the last bits of the arithmetic do not count. */
#define STEPS 1024
#define GLYPH_SIZE 100

typedef struct {
    const PnpPart *part;
    PnpDrawnPrint *results;
    gboolean has_svg;
    GChecksum *sum;
    GHashTable *pictures; /* from a PnpImage to its digest */
    GHashTable *fonts;    /* from a PnpFont to a table from its glyphs to their digests */
    GError *error;
} Hasher;

typedef struct {
    PnpList *sides[2];
} Faces;

static void add_number(GChecksum *sum, double number)
{
    gint64 rounded = GINT64_TO_LE(llround(number * STEPS));
    g_checksum_update(sum, (const guchar *)&rounded, sizeof rounded);
}

static void add_numbers(GChecksum *sum, const double *numbers, gsize count)
{
    for (gsize i = 0; i < count; i++)
        add_number(sum, numbers[i]);
}

#define ADD(sum, ...)                                                                                        \
    add_numbers(sum, (const double[]){__VA_ARGS__}, G_N_ELEMENTS(((const double[]){__VA_ARGS__})))

static void add_text(GChecksum *sum, const char *text)
{
    g_checksum_update(sum, (const guchar *)text, -1);
    g_checksum_update(sum, (const guchar *)"", 1);
}

static void add_matrix(GChecksum *sum, PnpMatrix matrix)
{
    ADD(sum, matrix.xx * STEPS, matrix.yx * STEPS, matrix.xy * STEPS, matrix.yy * STEPS, matrix.x0,
        matrix.y0);
}

static void add_color(GChecksum *sum, PnpColor color)
{
    add_number(sum, color.alpha);
    if (color.alpha == 0)
        return;
    ADD(sum, color.space, color.overprint, color.value[0], color.value[1], color.value[2], color.value[3]);
    add_text(sum, color.space == PNP_SPOT ? color.spot : "");
}

static void add_path(GChecksum *sum, const PnpPath *path)
{
    add_number(sum, path->verb_count);
    g_checksum_update(sum, path->verbs, path->verb_count);
    for (int i = 0; i < path->point_count; i++)
        ADD(sum, path->points[i].x, path->points[i].y);
}

static void add_shape(GChecksum *sum, const PnpOp *op)
{
    const PnpGradient *gradient = op->shape.fill.gradient;
    const PnpStroke *stroke = &op->shape.stroke;
    add_path(sum, &op->shape.path);
    ADD(sum, op->shape.fill.even_odd, gradient != NULL ? gradient->stop_count : 0);
    add_color(sum, gradient == NULL ? op->shape.fill.color : PNP_NO_COLOR);
    if (gradient != NULL) {
        ADD(sum, gradient->radial, gradient->from.x, gradient->from.y, gradient->to.x, gradient->to.y,
            gradient->from_radius, gradient->to_radius);
        add_matrix(sum, gradient->matrix);
        for (int i = 0; i < gradient->stop_count; i++) {
            add_number(sum, gradient->stops[i].offset);
            add_color(sum, gradient->stops[i].color);
        }
    }
    add_color(sum, stroke->color);
    if (stroke->color.alpha == 0)
        return;
    ADD(sum, stroke->width, stroke->cap, stroke->join, stroke->dash_count);
    for (int i = 0; i < stroke->dash_count; i++)
        add_number(sum, stroke->dashes[i]);
}

static GHashTable *new_digests(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

static char *shorten(GChecksum *sum)
{
    return g_strndup(g_checksum_get_string(sum), PNP_FINGERPRINT_DIGITS);
}

/* By its outline: a font that keeps its name may change its shapes, and the other way round. */
static const char *digest_glyph(Hasher *hasher, const PnpFont *font, guint32 glyph)
{
    GHashTable *glyphs = g_hash_table_lookup(hasher->fonts, font);
    if (glyphs == NULL)
        g_hash_table_insert(hasher->fonts, (gpointer)font, glyphs = new_digests());
    char *digest = g_hash_table_lookup(glyphs, GUINT_TO_POINTER(glyph));
    if (digest == NULL) {
        g_auto(PnpPath) outline = {0};
        g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
        pnp_font_append_glyph(font, glyph, GLYPH_SIZE, (PnpPoint){0, 0}, &outline);
        add_path(sum, &outline);
        g_hash_table_insert(glyphs, GUINT_TO_POINTER(glyph), digest = shorten(sum));
    }
    return digest;
}

static void add_glyphs(Hasher *hasher, const PnpGlyphRun *run)
{
    ADD(hasher->sum, run->size, run->glyph_count, run->outline_color.alpha > 0 ? run->outline_width : 0);
    add_color(hasher->sum, run->color);
    add_color(hasher->sum, run->outline_color);
    for (const PnpGlyph *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count; glyph++) {
        add_text(hasher->sum, digest_glyph(hasher, run->font, glyph->id));
        ADD(hasher->sum, run->origin.x + glyph->x, run->origin.y + glyph->y);
    }
}

static void add_picture_bytes(GChecksum *sum, const PnpImage *image, GError **error)
{
    if (image->format != PNP_IMAGE_DRAWN) {
        g_autoptr(GBytes) file = pnp_image_read_file(image, error);
        if (file != NULL)
            g_checksum_update(sum, g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file));
        return;
    }
    g_auto(PnpPixels) pixels = {0};
    if (!pnp_image_decode(image, image->width, image->height, &pixels, error))
        return;
    gssize count = (gssize)pixels.width * pixels.height;
    g_checksum_update(sum, pixels.color, count * pixels.channels);
    g_checksum_update(sum, pixels.alpha, pixels.alpha != NULL ? count : 0);
}

static const char *digest_picture(Hasher *hasher, const PnpImage *image)
{
    char *digest = g_hash_table_lookup(hasher->pictures, image);
    if (digest == NULL) {
        g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
        add_picture_bytes(sum, image, hasher->error == NULL ? &hasher->error : NULL);
        g_hash_table_insert(hasher->pictures, (gpointer)image, digest = shorten(sum));
    }
    return digest;
}

/* A group of nothing but guides would not be there without them. */
static gboolean is_guide(const PnpOp *op)
{
    if (op->kind != PNP_OP_GROUP)
        return op->origin == &pnp_guide_origin;

    for (const PnpOp *inner = op->group.list->first; inner != NULL; inner = inner->next)
        if (!is_guide(inner))
            return FALSE;
    return TRUE;
}

/* The numbers that the kinds of operation had. */
enum { PATH, GLYPHS, IMAGE, GROUP };

static void add_list(Hasher *hasher, const PnpList *list, PnpMatrix matrix);

static void start_op(const Hasher *hasher, int kind, PnpMatrix matrix)
{
    add_number(hasher->sum, kind);
    add_matrix(hasher->sum, matrix);
}

/* A group that neither clips nor fades leaves no trace, since how lists are shared does not show. */
static void add_group(Hasher *hasher, const PnpGroup *group, PnpMatrix outer)
{
    PnpMatrix matrix = pnp_matrix_then(group->matrix, outer);
    hasher->has_svg |= group->is_svg;
    if (group->clip == NULL && group->opacity >= 1) {
        add_list(hasher, group->list, matrix);
        return;
    }

    start_op(hasher, GROUP, matrix);
    add_number(hasher->sum, group->opacity);
    add_path(hasher->sum, group->clip != NULL ? group->clip : &(PnpPath){0});
    add_list(hasher, group->list, matrix);
    add_text(hasher->sum, "end of group");
}

static void add_list(Hasher *hasher, const PnpList *list, PnpMatrix matrix)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next) {
        if (is_guide(op))
            continue;

        switch (op->kind) {
        case PNP_OP_PATH:
            start_op(hasher, PATH, matrix);
            add_shape(hasher->sum, op);
            break;
        case PNP_OP_GLYPHS:
            start_op(hasher, GLYPHS, matrix);
            add_glyphs(hasher, &op->run);
            break;
        case PNP_OP_IMAGE:
            start_op(hasher, IMAGE, matrix);
            add_matrix(hasher->sum, op->picture.matrix);
            add_text(hasher->sum, digest_picture(hasher, op->picture.image));
            hasher->has_svg |= pnp_has_ending(op->picture.image->path, ".svg");
            break;
        case PNP_OP_GROUP:
            add_group(hasher, &op->group, matrix);
            break;
        }
    }
}

static void faces_free(gpointer data)
{
    Faces *faces = data;
    pnp_list_unref(faces->sides[PNP_FRONT]);
    pnp_list_unref(faces->sides[PNP_BACK]);
    g_free(faces);
}

/* Straight from the kind, without the guides and the paling that flags add. */
static gpointer draw_faces(gpointer data, int index, GError **error G_GNUC_UNUSED)
{
    const Hasher *hasher = data;
    const PnpPart *part = hasher->part;
    const PnpPiece *piece = &part->pieces[index];
    if (piece->copies == 0 && piece->skipped == 0)
        return NULL;
    Faces *faces = g_new0(Faces, 1);
    for (int side = PNP_FRONT; side <= piece->has_back; side++) {
        faces->sides[side] = part->draw(part, index, (PnpSide)side);
        /* Too much to walk: the usual way of drawing reports that. */
        if (faces->sides[side]->weight > PNP_MAX_OPERATIONS) {
            pnp_list_unref(faces->sides[side]);
            faces->sides[side] = pnp_part_draw(part, index, (PnpSide)side);
        }
    }
    return faces;
}

static gboolean hash_faces(gpointer data, int index, gpointer result, GError **error)
{
    Hasher *hasher = data;
    Faces *faces = result;
    const PnpPart *part = hasher->part;
    if (faces == NULL)
        return TRUE;
    ADD(hasher->sum, part->size.width, part->size.height);
    const PnpDie *die = pnp_part_get_die(part, index);
    add_path(hasher->sum, &die->outline);
    add_path(hasher->sum, &die->own.cuts);
    add_path(hasher->sum, &die->own.folds);
    if (pnp_die_has_drawn_lines(die))
        add_text(hasher->sum, "lines that release 1.0 could not draw");
    for (int side = PNP_FRONT; side <= PNP_BACK && faces->sides[side] != NULL; side++) {
        add_list(hasher, faces->sides[side], PNP_IDENTITY);
        add_text(hasher->sum, "end of face");
    }
    faces_free(faces);

    if (pnp_part_has_cards(part) || index + 1 == part->piece_count) {
        PnpDrawnPrint *print = &hasher->results[pnp_part_has_cards(part) ? index : 0];
        g_strlcpy(print->fingerprint.text, g_checksum_get_string(hasher->sum),
                  sizeof print->fingerprint.text);
        print->has_svg = hasher->has_svg;
        hasher->has_svg = FALSE;
        g_checksum_reset(hasher->sum);
    }

    if (hasher->error == NULL)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&hasher->error));
    return FALSE;
}

PnpDrawnPrint *pnp_part_hash_drawing(PnpRun *run, const PnpPart *part)
{
    g_autofree PnpDrawnPrint *results = g_new0(PnpDrawnPrint, MAX(part->piece_count, 1));
    g_autoptr(PnpPart) remade = part->remake_as_release_1 != NULL ? part->remake_as_release_1(part) : NULL;
    if (remade != NULL)
        part = remade;

    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GHashTable) pictures = new_digests();
    g_autoptr(GHashTable) fonts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    Hasher hasher = {.part = part, .results = results, .sum = sum, .pictures = pictures, .fonts = fonts};

    PnpWork work = {.count = part->piece_count,
                    .threads = run->job->options.threads,
                    .make = draw_faces,
                    .take = hash_faces,
                    .discard = faces_free,
                    .progress = run->job->progress,
                    .data = &hasher};
    g_autoptr(GError) error = NULL;
    if (!pnp_work_run(&work, &error))
        pnp_error(pnp_run_place(run), "unreadable-file", NULL, "%s", error->message);
    return pnp_run_has_errors(run) ? NULL : g_steal_pointer(&results);
}

gboolean pnp_libraries_are_of_release_1(void)
{
    return g_str_has_prefix(cairo_version_string(), "1.16.") && rsvg_major_version == 2 &&
           rsvg_minor_version == 54 && g_str_has_prefix(pango_version_string(), "1.50.") &&
           g_str_has_prefix(hb_version_string(), "6.");
}
