/* Reads an SVG file, holds it to the limits, has it surveyed, and writes it again if that changed it. */
#include "art/svg/source.h"

#include "art/svg/dashes.h"
#include "art/svg/extent.h"
#include "art/svg/survey.h"
#include "base/limits.h"

#include <math.h>
#include <string.h>

#define MOST_DASHES ((double)PNP_DETAILS_PER_WEIGHT * PNP_MAX_OPERATIONS)
#define MOST_VISITS (4 * PNP_MAX_OPERATIONS)

static void add_extent(PnpSvgExtent *extent, const PnpSvgNode *node)
{
    pnp_svg_extent_open(extent, node->name, node->attributes, pnp_svg_link(node));
    for (const PnpSvgNode *child = node->first; child != NULL; child = child->next)
        if (child->name != NULL)
            add_extent(extent, child);
    pnp_svg_extent_close(extent);
}

static gboolean check_extent(const PnpSvgDocument *document, GError **error)
{
    g_autoptr(PnpSvgExtent) extent = pnp_svg_extent_new();
    add_extent(extent, document->root);
    return pnp_svg_extent_check(extent, error);
}

static gboolean check_dashes(const PnpSvgDocument *document, GBytes *source, GError **error)
{
    double finest = pnp_svg_find_finest_dashes(g_bytes_get_data(source, NULL), g_bytes_get_size(source));
    const PnpSvgNode *root = document->root;
    for (const PnpSvgNode *node = root; node != NULL && isfinite(finest);
         node = pnp_svg_node_after(node, root)) {
        if (node->name != NULL && pnp_svg_measure_shape(node->attributes) > MOST_DASHES * finest) {
            g_set_error(error, PNP_FAILURE, 0,
                        "with its finest dashes, the shape at line %d passes the limit of a million drawing "
                        "operations",
                        node->spot.line);
            return FALSE;
        }
    }
    return TRUE;
}

static void note_features(PnpSvgJob *job, const PnpSvgDocument *document)
{
    const PnpSvgNode *root = document->root;
    for (const PnpSvgNode *node = root; node != NULL; node = pnp_svg_node_after(node, root)) {
        if (node->name == NULL)
            continue;

        /* CSS has filter functions that need no element. */
        job->has_text |= strcmp(node->name, "text") == 0;
        job->has_effects |=
            pnp_svg_node_is(node, "filter mask pattern") || pnp_svg_find_setting(node, "filter") != NULL;
    }
}

/* Optimizers leave Illustrator's namespaces as "ns_sfw;", for which librsvg would refuse the file. */
static void mend_namespaces(PnpSvgDocument *document)
{
    for (PnpSvgNode *node = document->root; node != NULL; node = pnp_svg_node_after(node, document->root))
        for (const char **at = node->attributes; at != NULL && *at != NULL; at += 2)
            if (g_str_has_prefix(at[0], "xmlns") && g_str_has_prefix(at[1], "ns_")) {
                at[1] = "urn:editor";
                document->is_changed = TRUE;
            }
}

/* librsvg draws an SVG inside another at the size that it states. */
static void enlarge(const PnpSvgSurvey *survey)
{
    PnpSvgNode *root = survey->document->root;
    PnpSize size = survey->size;
    if (pnp_svg_attribute(root, "viewBox") == NULL)
        pnp_svg_set_attribute(survey->document, root, "viewBox",
                              pnp_arena_printf(survey->arena, "0 0 %s %s",
                                               pnp_css_number_text(survey->arena, size.width),
                                               pnp_css_number_text(survey->arena, size.height)));

    double zoom = survey->job->side / MAX(size.width, size.height);
    pnp_svg_set_number(survey->document, root, "width", ceil(size.width * zoom));
    pnp_svg_set_number(survey->document, root, "height", ceil(size.height * zoom));
}

static gboolean run_survey(PnpSvgJob *job, PnpSvgDocument *document, GError **error)
{
    g_autoptr(GPtrArray) clipped = g_ptr_array_new();
    g_autoptr(GHashTable) idle_names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) safe_tiles = g_hash_table_new(NULL, NULL);
    PnpSvgSurvey survey = {document,
                           &document->arena,
                           job,
                           .visits_left = MOST_VISITS,
                           .letters_left = PNP_SVG_MOST_LETTERS,
                           .clipped = clipped,
                           .idle_names = idle_names,
                           .safe_tiles = safe_tiles};
    pnp_svg_survey(&survey);
    if (survey.error == NULL && survey.visits_left < 0)
        g_set_error_literal(&survey.error, PNP_FAILURE, 0,
                            "it passes the limit of a million drawing operations");
    if (survey.error != NULL) {
        g_propagate_error(error, survey.error);
        return FALSE;
    }

    job->size = survey.size;
    if (job->side > 0)
        enlarge(&survey);
    return TRUE;
}

/* @file may be NULL if @document is changed. */
static GBytes *finish(PnpSvgJob *job, PnpSvgDocument *document, GBytes *file, GError **error)
{
    mend_namespaces(document);
    note_features(job, document);
    if (job->has_text)
        pnp_svg_fonts_begin(job->fonts);
    if (!run_survey(job, document, error))
        return NULL;

    g_autoptr(GBytes) source = document->is_changed ? pnp_svg_document_write(document) : g_bytes_ref(file);
    if (!check_dashes(document, source, error))
        return NULL;
    if (!pnp_svg_crop_symbols(document))
        return g_steal_pointer(&source);

    /* Crops that cut nothing would only weigh on the output, and change what old records hold. */
    g_autoptr(GBytes) cropped = pnp_svg_document_write(document);
    return g_bytes_ref(pnp_svg_library_tells_apart(source, cropped) ? cropped : source);
}

GBytes *pnp_svg_source_prepare(PnpSvgJob *job, GBytes *file, GError **error)
{
    if (g_bytes_get_size(file) > (gsize)PNP_MAX_FILE_BYTES) {
        g_set_error(error, PNP_FAILURE, 0, "it is larger than the limit of %d MiB", PNP_MAX_FILE_BYTES >> 20);
        return NULL;
    }

    g_auto(PnpSvgDocument) document = {0};
    if (!pnp_svg_document_read(&document, file, error) || !check_extent(&document, error) ||
        !pnp_svg_cascade(&document, job, error))
        return NULL;
    return finish(job, &document, file, error);
}

GBytes *pnp_svg_source_prepare_styled(PnpSvgJob *job, PnpSvgDocument *document, GError **error)
{
    return check_extent(document, error) ? finish(job, document, NULL, error) : NULL;
}
