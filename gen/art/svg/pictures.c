/* The pictures in an SVG: each is told by its content, and handed to librsvg as PNG, JPEG or what else it
 * reads, under the right type. */
#include "art/bitmap/surface.h"
#include "art/bitmap/upright.h"
#include "art/svg/survey.h"
#include "base/limits.h"
#include "base/sniff.h"

#include <math.h>
#include <string.h>

#define DEEPEST_NESTING 4
#define MOST_PLACED 16
/* A picture that fills the SVG gets so many pixels where we choose their number: a card at over 600 dpi. */
#define FULL_SIDE 2400
#define LEAST_SIDE 128
/* A larger picture is not pixel art, whatever its style says. */
#define LARGEST_BLOCKY_SIDE 512

static void clear_placed(gpointer placed)
{
    g_bytes_unref(((PnpSvgPlaced *)placed)->image.memory);
}

GArray *pnp_svg_placed_new(void)
{
    GArray *placed = g_array_new(FALSE, FALSE, sizeof(PnpSvgPlaced));
    g_array_set_clear_func(placed, clear_placed);
    return placed;
}

static void embed(const PnpSvgScope *scope, const char *type, GBytes *file)
{
    PnpSvgSurvey *survey = scope->survey;
    survey->embedded_bytes += g_bytes_get_size(file);
    if (survey->embedded_bytes > (gsize)PNP_MAX_FILE_BYTES) {
        g_set_error(&survey->error, PNP_FAILURE, 0, "with the pictures in it, it passes the limit of %d MiB",
                    PNP_MAX_FILE_BYTES >> 20);
        return;
    }

    g_autofree char *digits = g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    g_autofree char *uri = g_strconcat("data:image/", type, ";base64,", digits, NULL);
    pnp_svg_set_attribute(survey->document, scope->node, pnp_svg_find_link(scope->node->attributes)[0], uri);
}

/* librsvg is stricter about base 64 than we are. */
static gboolean is_strict_base64(const char *digits, gsize size)
{
    gsize count = 0;
    for (const char *at = digits; *at != '\0'; at++) {
        if (g_ascii_isalnum(*at) || *at == '+' || *at == '/' || *at == '=')
            count++;
        else if (!g_ascii_isspace(*at))
            return FALSE;
    }
    return count == (size + 2) / 3 * 4;
}

/* Leaves an address that librsvg reads as it is. */
static void label(const PnpSvgScope *scope, const char *type, GBytes *file)
{
    const char *link = pnp_svg_find_link(scope->node->attributes)[1];
    g_autofree char *start = g_strconcat("data:image/", type, ";base64,", NULL);
    if (!g_str_has_prefix(link, start) || !is_strict_base64(link + strlen(start), g_bytes_get_size(file)))
        embed(scope, type, file);
}

static gboolean has_stated_size(const PnpSvgScope *scope)
{
    return pnp_svg_get_length(scope, "width", -1) >= 0 && pnp_svg_get_length(scope, "height", -1) >= 0;
}

/* A side that is not stated follows from the other. */
static PnpRect find_area(const PnpSvgScope *scope, PnpSize own)
{
    double height = pnp_svg_get_length(scope, "height", NAN);
    double width =
        pnp_svg_get_length(scope, "width", isnan(height) ? own.width : height * own.width / own.height);
    return (PnpRect){pnp_svg_get_length(scope, "x", 0), pnp_svg_get_length(scope, "y", 0), width,
                     isnan(height) ? width * own.height / own.width : height};
}

/* How many pixels its longer side deserves. */
static double find_side(const PnpSvgScope *scope, PnpRect area)
{
    PnpSize whole = scope->survey->size;
    double share =
        MAX(area.width, area.height) * pnp_matrix_zoom(scope->matrix) / MAX(whole.width, whole.height);
    return share < 1 ? MAX(LEAST_SIDE, share * FULL_SIDE) : FULL_SIDE;
}

static void state_size(const PnpSvgScope *scope, PnpRect area)
{
    if (pnp_svg_node_is(scope->node, "image") && !has_stated_size(scope)) {
        pnp_svg_set_number(scope->survey->document, scope->node, "width", area.width);
        pnp_svg_set_number(scope->survey->document, scope->node, "height", area.height);
    }
}

/* Returns: (transfer full) (nullable): its pixels in sRGB, each as a square of @zoom. */
static GBytes *encode_png(const PnpImage *image, int zoom, GError **error)
{
    cairo_surface_t *surface = pnp_bitmap_in_blocks(image, image->width, image->height, zoom, error);
    if (surface == NULL)
        return NULL;

    g_autoptr(GString) png = g_string_new(NULL);
    gboolean written =
        pnp_cairo_check(cairo_surface_write_to_png_stream(surface, pnp_cairo_append, png), error);
    cairo_surface_destroy(surface);
    return written ? g_string_free_to_bytes(g_steal_pointer(&png)) : NULL;
}

static gboolean is_blocky(const PnpSvgScope *scope, const PnpImage *image)
{
    return MAX(image->width, image->height) <= LARGEST_BLOCKY_SIDE &&
           pnp_svg_is_among(pnp_svg_inherited(scope, "image-rendering", ""),
                            "pixelated crisp-edges optimizeSpeed");
}

static int compare_fineness(gconstpointer left, gconstpointer right)
{
    const PnpSvgPlaced *a = left, *b = right;
    return pnp_compare_numbers(pnp_image_dpi(&a->image, a->matrix), pnp_image_dpi(&b->image, b->matrix));
}

/* The matrix of @placed leads to the element's units so far. */
static void keep_place(const PnpSvgScope *scope, PnpSvgPlaced placed, PnpRect area)
{
    GArray *all = scope->survey->job->placed;
    PnpSize whole = scope->survey->size;
    if (scope->is_effect || pnp_svg_is_off_page(scope, area))
        return;

    placed.matrix = pnp_matrix_then(pnp_matrix_then(placed.matrix, scope->matrix),
                                    pnp_matrix_scale(1 / whole.width, 1 / whole.height));
    g_bytes_ref(placed.image.memory);
    g_array_append_val(all, placed);
    g_array_sort(all, compare_fineness);
    g_array_set_size(all, MIN(all->len, MOST_PLACED));
}

static void note_place(const PnpSvgScope *scope, const PnpImage *image, PnpSize own, PnpRect area)
{
    PnpRect box = pnp_svg_fit(own, area, pnp_svg_attribute(scope->node, "preserveAspectRatio"));
    keep_place(scope, (PnpSvgPlaced){*image, pnp_upright_over(image->orientation, box)}, area);
}

/* In a list, the picture's own file takes the place of what librsvg makes of it. */
static gboolean needs_converting(const PnpSvgJob *job, const PnpImage *image)
{
    if (image->format != PNP_IMAGE_PNG && image->format != PNP_IMAGE_JPEG)
        return TRUE;
    return job->has_effects && (image->has_profile || image->channels == 4);
}

/* The element becomes a group, and the @image in it shows its picture. */
static void hand_link_down(const PnpSvgScope *scope, PnpSvgNode *image)
{
    PnpSvgDocument *document = scope->survey->document;
    pnp_svg_set_attribute(document, image, "href", pnp_svg_link(scope->node));
    image->is_shown = TRUE;

    pnp_svg_set_attribute(document, scope->node, pnp_svg_find_link(scope->node->attributes)[0], NULL);
    pnp_svg_rename(document, scope->node, "g");
}

/* Editors and browsers follow a photo's EXIF orientation, and librsvg does not. The element becomes a group
 * round a viewport, in which the photo is turned. */
static void turn(const PnpSvgScope *scope, const PnpImage *image, PnpSize own, PnpRect area)
{
    PnpSvgDocument *document = scope->survey->document;
    PnpSvgNode *node = scope->node, *view = pnp_svg_add(document, node, NULL, "svg");
    pnp_svg_set_number(document, view, "x", area.x);
    pnp_svg_set_number(document, view, "y", area.y);
    pnp_svg_set_number(document, view, "width", area.width);
    pnp_svg_set_number(document, view, "height", area.height);
    pnp_svg_set_attribute(document, view, "preserveAspectRatio",
                          pnp_svg_attribute(node, "preserveAspectRatio"));
    pnp_svg_set_attribute(document, view, "viewBox",
                          pnp_arena_printf(&document->arena, "0 0 %d %d", (int)own.width, (int)own.height));

    PnpSvgNode *photo = pnp_svg_add(document, view, NULL, "image");
    PnpMatrix matrix = pnp_matrix_then(pnp_matrix_scale(1.0 / image->width, 1.0 / image->height),
                                       pnp_upright_over(image->orientation, pnp_rect_of_size(own)));
    pnp_svg_set_number(document, photo, "width", image->width);
    pnp_svg_set_number(document, photo, "height", image->height);
    pnp_svg_set_attribute(document, photo, "transform", pnp_css_matrix_text(&document->arena, matrix));
    hand_link_down(scope, photo);
}

static void take_bitmap(const PnpSvgScope *scope, GBytes *file)
{
    PnpSvgSurvey *survey = scope->survey;
    PnpImage image;
    if (!pnp_image_open_verified(&image, survey->job->path, file, &survey->error))
        return;
    image.memory = file;

    PnpSize own = {image.width, image.height};
    if (image.orientation >= PNP_FIRST_SIDEWAYS_ORIENTATION)
        own = (PnpSize){own.height, own.width};
    PnpRect area = find_area(scope, own);
    if (pnp_svg_get_length(scope, "width", -1) >= 0 || pnp_svg_get_length(scope, "height", -1) >= 0)
        state_size(scope, area);

    int zoom =
        is_blocky(scope, &image) ? (int)ceil(find_side(scope, area) / MAX(image.width, image.height)) : 1;
    if (zoom == 1)
        note_place(scope, &image, own, area);
    if (zoom == 1 && !needs_converting(survey->job, &image)) {
        label(scope, image.format == PNP_IMAGE_JPEG ? "jpeg" : "png", file);
        g_ptr_array_add(survey->job->pictures, g_bytes_ref(file));
    } else {
        GBytes *png = encode_png(&image, zoom, &survey->error);
        if (png == NULL)
            return;
        state_size(scope, area);
        embed(scope, "png", png);
        g_ptr_array_add(survey->job->pictures, png);
    }

    if (image.orientation != 1 && pnp_svg_node_is(scope->node, "image"))
        turn(scope, &image, own, area);
}

static void drop_link(const PnpSvgScope *scope)
{
    PnpSvgNode *node = scope->node;
    pnp_svg_set_attribute(scope->survey->document, node, pnp_svg_find_link(node->attributes)[0], "");
}

/* Adds the bitmaps of an SVG that is shown as a picture, once @inner is done. */
static void note_inner_places(const PnpSvgScope *scope, const PnpSvgJob *inner)
{
    PnpRect area = find_area(scope, inner->size);
    PnpRect box = pnp_svg_fit(inner->size, area, pnp_svg_attribute(scope->node, "preserveAspectRatio"));
    for (guint i = 0; i < inner->placed->len; i++) {
        PnpSvgPlaced placed = g_array_index(inner->placed, PnpSvgPlaced, i);
        placed.matrix = pnp_matrix_then(placed.matrix, pnp_matrix_between((PnpRect){0, 0, 1, 1}, box));
        keep_place(scope, placed, area);
    }
}

/* librsvg 2.60 gives an SVG in an image one pixel for each unit of that element. So the element becomes a
 * group round one that has @side units, and is scaled down. */
static void sharpen(const PnpSvgScope *scope, double side)
{
    PnpRect area = find_area(scope, (PnpSize){1, 1});
    double zoom = side / MAX(area.width, area.height);
    if (!pnp_svg_node_is(scope->node, "image") || !isfinite(zoom) || zoom <= 1)
        return;

    PnpSvgDocument *document = scope->survey->document;
    PnpSvgNode *node = scope->node, *image = pnp_svg_add(document, node, NULL, "image");
    PnpMatrix matrix = {1 / zoom, 0, 0, 1 / zoom, area.x, area.y};
    pnp_svg_set_number(document, image, "width", area.width * zoom);
    pnp_svg_set_number(document, image, "height", area.height * zoom);
    pnp_svg_set_attribute(document, image, "transform", pnp_css_matrix_text(&document->arena, matrix));
    pnp_svg_set_attribute(document, image, "preserveAspectRatio",
                          pnp_svg_attribute(node, "preserveAspectRatio"));
    hand_link_down(scope, image);
}

static void take_svg(const PnpSvgScope *scope, GBytes *file)
{
    PnpSvgJob *outer = scope->survey->job;
    g_autoptr(GArray) findings = pnp_svg_findings_new();
    g_autoptr(GArray) placed = pnp_svg_placed_new();
    PnpSvgJob job = {outer->path,
                     outer->files,
                     outer->fonts,
                     findings,
                     outer->pictures,
                     placed,
                     .nesting = outer->nesting + 1};
    if (has_stated_size(scope))
        job.side = find_side(scope, find_area(scope, (PnpSize){1, 1}));

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) source = pnp_svg_source_prepare(&job, file, &error);
    if (source == NULL) {
        pnp_svg_lost(scope, "embed it again in your editor", "an SVG inside the SVG is not drawn: %s",
                     error->message);
        drop_link(scope);
        return;
    }

    embed(scope, "svg+xml", source);
    note_inner_places(scope, &job);
    sharpen(scope, job.side);
    for (guint i = 0; i < findings->len; i++) {
        const PnpSvgFinding *finding = &g_array_index(findings, PnpSvgFinding, i);
        pnp_svg_find(outer->findings, finding->kind, scope->node->spot, finding->hint, "%s",
                     finding->message);
    }
}

/* Which other bitmaps librsvg reads depends on how it was built, so it is asked. It gets no SVG that has not
 * been surveyed. */
static void take_other(const PnpSvgScope *scope, GBytes *packed)
{
    PnpSvgJob *job = scope->survey->job;
    g_autoptr(GBytes) file = pnp_svg_unpack(packed);
    const char *text = g_bytes_get_data(file, NULL);
    gsize size = g_bytes_get_size(file);
    const PnpFileFormat *format = pnp_sniff(text, size);
    gboolean is_svg = size > 0 && (g_strstr_len(text, (gssize)size, "<svg") != NULL ||
                                   g_strstr_len(text, (gssize)size, ":svg") != NULL);
    job->has_effects = TRUE;
    if (is_svg && job->nesting < DEEPEST_NESTING) {
        take_svg(scope, file);
        return;
    }

    gboolean is_bitmap =
        !is_svg && format != NULL && format->family == PNP_FAMILY_PICTURE && !pnp_sniffed_is(format, "svg");
    if (is_bitmap)
        label(scope, format->id, file);
    if (!is_bitmap || !pnp_svg_library_reads(pnp_svg_link(scope->node))) {
        pnp_svg_lost(scope, "embed it as PNG or JPEG", "a picture inside the SVG is not drawn: it is %s",
                     format != NULL ? format->name : "of no known format");
        drop_link(scope);
    }
}

static gboolean is_unseen(const PnpSvgScope *scope)
{
    PnpRect area = find_area(scope, (PnpSize){1, 1});
    return has_stated_size(scope) &&
           (area.width == 0 || area.height == 0 || pnp_svg_is_off_page(scope, area));
}

void pnp_svg_survey_picture(const PnpSvgScope *scope)
{
    PnpSvgSurvey *survey = scope->survey;
    const char *link = pnp_svg_link(scope->node);
    if (link == NULL || link[0] == '\0' || link[0] == '#' || scope->is_clip || survey->error != NULL)
        return;

    /* A picture that is used again is read once, and judged where it is first shown. */
    if (scope->node->is_shown)
        return;

    gboolean is_linked = pnp_svg_is_outward(link);
    g_autoptr(GBytes) file = is_linked ? pnp_svg_read_linked(survey, link) : pnp_data_uri_decode(link);
    if (file != NULL && pnp_image_recognize(file)) {
        take_bitmap(scope, file);
        if (is_linked)
            g_prefix_error(&survey->error, "it links to '%.100s': ", link);
        else
            g_prefix_error(&survey->error, "in a picture inside it, ");
    } else if (file != NULL && g_bytes_get_size(file) > 0) {
        take_other(scope, file);
    } else if (!is_linked) {
        pnp_svg_lost(scope, "embed it again in your editor", "a picture inside the SVG is empty");
    }

    scope->node->is_shown = survey->error == NULL;
    if (is_unseen(scope))
        g_clear_error(&survey->error);
}
