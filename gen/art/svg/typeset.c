/* Puts the clusters of a text in their places, by SVG's rules, and writes them into the file as paths. */
#include "art/svg/text.h"
#include "art/svg/track.h"

#include <math.h>
#include <string.h>

#define LINE_THICKNESS 0.05 /* in ems */
#define VAST 1000           /* in sizes of the whole picture */

#define cluster_at(clusters, index) (&g_array_index((clusters), PnpSvgCluster, (index)))

static double or_zero(double number)
{
    return isnan(number) ? 0 : number;
}

/* Letters that an inner element has fitted keep their length, and move as one. */
static gboolean has_gap_after(const GPtrArray *inside, guint index)
{
    if (index + 1 == inside->len)
        return FALSE;

    const PnpSvgCluster *cluster = inside->pdata[index], *next = inside->pdata[index + 1];
    return cluster->fit == NULL || cluster->fit != next->fit;
}

static void space_out(const GPtrArray *inside, double extra)
{
    guint gaps = 0;
    for (guint i = 0; i < inside->len; i++)
        gaps += has_gap_after(inside, i) ? 1 : 0;
    for (guint i = 0; i < inside->len && gaps > 0; i++)
        if (has_gap_after(inside, i))
            ((PnpSvgCluster *)inside->pdata[i])->spacing += extra / gaps;
}

static void stretch(const GPtrArray *inside, double factor)
{
    for (guint i = 0; i < inside->len; i++) {
        PnpSvgCluster *cluster = inside->pdata[i];
        if (cluster->fit == NULL) {
            pnp_path_transform(&cluster->outline, pnp_matrix_scale(factor, 1));
            cluster->advance *= factor;
            cluster->spacing *= factor;
        }
    }
}

static void apply_fit(const PnpSvgText *text, GArray *clusters, const PnpSvgFit *fit)
{
    g_autoptr(GPtrArray) inside = g_ptr_array_new();
    double loose = 0, fitted = 0;
    for (guint i = 0; i < clusters->len; i++) {
        PnpSvgCluster *cluster = cluster_at(clusters, i);
        if (cluster->letter < fit->first || cluster->letter >= fit->end)
            continue;

        g_ptr_array_add(inside, cluster);
        if (cluster->fit == NULL)
            loose += cluster->advance + cluster->spacing;
        else
            fitted += cluster->advance + cluster->spacing;
    }
    text->scope->survey->visits_left -= (int)(clusters->len / 100);

    if (!fit->stretches_glyphs)
        space_out(inside, fit->length - fitted - loose);
    else if (loose > 0 && fit->length > fitted)
        stretch(inside, (fit->length - fitted) / loose);

    for (guint i = 0; i < inside->len; i++)
        ((PnpSvgCluster *)inside->pdata[i])->fit = fit;
}

/* A textPath. */
typedef struct {
    const PnpSvgScope *scope;
    PnpSvgTrack track;
    double offset;
    gboolean is_reversed;
} Guide;

static void open_guide(Guide *guide, const PnpSvgScope *scope)
{
    g_auto(PnpPath) path = {0};
    const char *data = pnp_svg_attribute(scope->node, "path");
    PnpSvgNode *shape = pnp_svg_follow(scope->survey->document, pnp_svg_link(scope->node));
    double stated = 0;
    if (data != NULL) {
        pnp_path_parse(&path, data, &(int){0});
    } else if (pnp_svg_node_is(shape, "path rect circle ellipse line polyline polygon")) {
        PnpSvgScope own = *pnp_svg_enter_in_place(scope->survey, shape);
        own.viewport = scope->viewport;
        pnp_svg_place(&own);
        pnp_svg_outline(&own, &path);
        pnp_path_transform(&path, own.matrix);
        stated = pnp_svg_get_length(&own, "pathLength", 0);
    }

    pnp_svg_track_clear(&guide->track);
    pnp_svg_track_init(&guide->track, &path);
    scope->survey->visits_left -= (int)(guide->track.legs->len / 10);

    double whole = stated > 0 ? stated : guide->track.length;
    double offset =
        pnp_css_read_length(pnp_svg_attribute(scope->node, "startOffset"), scope->font_size, whole);
    guide->scope = scope;
    guide->offset = or_zero(offset * guide->track.length / whole);
    guide->is_reversed = g_strcmp0(pnp_svg_attribute(scope->node, "side"), "right") == 0;
}

/* Text after a path goes on from its end. */
static PnpPoint find_end(const PnpSvgScope *track)
{
    Guide guide = {0};
    PnpMatrix end = PNP_IDENTITY;
    open_guide(&guide, track);
    pnp_svg_track_find(&guide.track, guide.track.length, &end);
    pnp_svg_track_clear(&guide.track);
    return (PnpPoint){end.x0, end.y0};
}

/* How much of a line's length lies before its position. */
static double find_anchor(const PnpSvgScope *scope)
{
    const char *anchor = pnp_svg_inherited(scope, "text-anchor", "start");
    gboolean is_backward = strcmp(pnp_svg_inherited(scope, "direction", ""), "rtl") == 0;
    if (strcmp(anchor, "middle") == 0)
        return 0.5;
    return (strcmp(anchor, "end") == 0) != is_backward ? 1 : 0;
}

static gboolean starts_chunk(const PnpSvgText *text, const GArray *clusters, guint index)
{
    guint piece = cluster_at(clusters, index)->piece, previous = cluster_at(clusters, index - 1)->piece;
    const PnpSvgLetter *letter = pnp_svg_letter(text, piece);
    return piece != previous &&
           (!isnan(letter->x) || !isnan(letter->y) ||
            pnp_svg_span_of(text, piece)->track != pnp_svg_span_of(text, previous)->track);
}

/* Places the clusters from @first up to the next one with a position of its own, and returns that. On a path,
 * x runs along it. */
static guint place_chunk(const PnpSvgText *text, GArray *clusters, guint first, PnpPoint *pen)
{
    guint start = cluster_at(clusters, first)->piece, end = first;
    const PnpSvgLetter *letter = pnp_svg_letter(text, start);
    const PnpSvgSpan *span = pnp_svg_span_of(text, start);
    const PnpSvgScope *previous_track = start > 0 ? pnp_svg_span_of(text, start - 1)->track : NULL;
    if (span->track != previous_track && text->scope->survey->visits_left > 0)
        *pen = span->track != NULL ? (PnpPoint){0, 0} : find_end(previous_track);
    pen->x = isnan(letter->x) ? pen->x : letter->x;
    pen->y = isnan(letter->y) || span->track != NULL ? pen->y : letter->y;

    do {
        PnpSvgCluster *cluster = cluster_at(clusters, end++);
        letter = pnp_svg_letter(text, cluster->letter);
        *pen = cluster->at = (PnpPoint){pen->x + or_zero(letter->dx), pen->y + or_zero(letter->dy)};
        pen->x += cluster->advance + cluster->spacing;
    } while (end < clusters->len && !starts_chunk(text, clusters, end));

    double length = pen->x - cluster_at(clusters, end - 1)->spacing - cluster_at(clusters, first)->at.x;
    double shift = text->is_flowed ? 0 : length * find_anchor(span->scope);
    for (guint i = first; i < end; i++)
        cluster_at(clusters, i)->at.x -= shift;
    pen->x -= shift;
    return end;
}

/* Returns FALSE for a cluster beyond the path's ends, which is not drawn. */
static gboolean follow_guide(const Guide *guide, const PnpSvgCluster *cluster, PnpMatrix *matrix)
{
    double length = guide->track.length, middle = guide->offset + cluster->at.x + cluster->advance / 2;
    if (guide->track.is_closed && fabs(cluster->at.x + cluster->advance / 2) < length)
        middle -= floor(middle / length) * length;

    PnpMatrix there;
    if (!pnp_svg_track_find(&guide->track, guide->is_reversed ? length - middle : middle, &there))
        return FALSE;

    double way = guide->is_reversed ? -1 : 1;
    *matrix = pnp_matrix_then(pnp_matrix_translate(-cluster->advance / 2, cluster->at.y),
                              pnp_matrix_then(pnp_matrix_scale(way, way), there));
    return TRUE;
}

/* They are figures of their own, since one that ran against a letter's outline would cut a hole in it. */
static void add_lines(const PnpSvgText *text, const PnpSvgCluster *cluster, PnpMatrix matrix, PnpPath *lines)
{
    static const struct {
        const char *name;
        double y;
    } kinds[] = {{"underline", 0.1}, {"overline", -0.85}, {"line-through", -0.3}};

    const PnpSvgScope *scope = pnp_svg_span_of(text, cluster->letter)->scope;
    const char *names =
        pnp_svg_inherited(scope, "text-decoration-line", pnp_svg_inherited(scope, "text-decoration", ""));
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (!pnp_svg_is_among(kinds[i].name, names))
            continue;

        g_auto(PnpPath) line = {0};
        double y = pnp_svg_find_baseline(scope, text->scope) + kinds[i].y * scope->font_size;
        pnp_path_rect(&line,
                      (PnpRect){0, y, cluster->advance + cluster->spacing, LINE_THICKNESS * scope->font_size},
                      0);
        pnp_path_append(lines, &line, matrix);
    }
}

/* Cairo would take minutes over it. */
static gboolean is_vast(const PnpSvgScope *scope, const PnpSvgCluster *cluster, PnpMatrix matrix)
{
    PnpRect bounds =
        pnp_matrix_rect(pnp_matrix_then(matrix, scope->matrix), pnp_path_bounds(&cluster->outline));
    PnpSize whole = scope->survey->size;
    return cluster->outline.verb_count > 0 &&
           !(bounds.width + bounds.height < VAST * (whole.width + whole.height));
}

static void draw_clusters(PnpSvgText *text, const GArray *clusters)
{
    Guide guide = {0};
    for (guint i = 0; i < clusters->len && text->scope->survey->visits_left > 0; i++) {
        const PnpSvgCluster *cluster = cluster_at(clusters, i);
        PnpSvgSpan *span = pnp_svg_span_of(text, cluster->letter);
        if (span->track != NULL && span->track != guide.scope)
            open_guide(&guide, span->track);

        PnpMatrix matrix = pnp_matrix_translate(cluster->at.x, cluster->at.y);
        if (span->track != NULL && !follow_guide(&guide, cluster, &matrix)) {
            if (pnp_svg_letter(text, cluster->letter)->character != ' ')
                pnp_svg_lost(span->track, "give it a longer path, or a smaller font",
                             "the SVG's text on a path is cut short where that path ends");
            continue;
        }

        double degrees = fmod(or_zero(pnp_svg_letter(text, cluster->letter)->rotate), 360);
        matrix = pnp_matrix_then(pnp_matrix_rotate(degrees, (PnpPoint){0, 0}), matrix);
        if (is_vast(text->scope, cluster, matrix)) {
            pnp_svg_lost(span->scope, "make it smaller",
                         "a letter of the SVG's text is too large to be drawn");
            continue;
        }

        pnp_path_append(&span->outline, &cluster->outline, matrix);
        add_lines(text, cluster, matrix, &span->lines);
    }
    pnp_svg_track_clear(&guide.track);
}

static void write_outline(PnpSvgDocument *document, PnpSvgNode *node, const PnpPath *outline)
{
    static const char *const plain[][2] = {
        {"fill-rule", "nonzero"}, {"clip-rule", "nonzero"}, {"marker", "none"}};
    pnp_svg_set_attribute(document, node, "d", pnp_svg_path_text(&document->arena, outline));
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++)
        pnp_svg_set(document, node, plain[i][0], plain[i][1]);
}

/* A clip may hold a path, but no group. */
static void write_as_one(PnpSvgText *text)
{
    g_auto(PnpPath) all = {0};
    for (guint i = 0; i < text->spans->len; i++)
        pnp_path_append(&all, &g_array_index(text->spans, PnpSvgSpan, i).outline, PNP_IDENTITY);

    PnpSvgNode *node = text->scope->node;
    node->first = node->last = NULL;
    pnp_svg_rename(text->scope->survey->document, node, "path");
    write_outline(text->scope->survey->document, node, &all);
}

/* Each span becomes a group, so that its style holds for its outlines. */
static void write_as_groups(PnpSvgText *text)
{
    PnpSvgDocument *document = text->scope->survey->document;
    PnpSvgNode *top = text->scope->node;
    for (PnpSvgNode *node = top; node != NULL; node = pnp_svg_node_after(node, top)) {
        if (!pnp_svg_node_is(node, "text flowRoot " PNP_SVG_SPANS " " PNP_SVG_FLOWED_SPANS))
            continue;

        pnp_svg_rename(document, node, "g");
        if (node != top)
            pnp_svg_set_attribute(document, node, "transform", NULL);
    }

    for (guint i = 0; i < text->spans->len; i++) {
        const PnpSvgSpan *span = &g_array_index(text->spans, PnpSvgSpan, i);
        if (span->lines.verb_count > 0)
            write_outline(document, pnp_svg_add(document, span->scope->node, span->node, "path"),
                          &span->lines);
        if (span->outline.verb_count > 0)
            write_outline(document, pnp_svg_add(document, span->scope->node, span->node, "path"),
                          &span->outline);
    }
}

static GArray *place_clusters(const PnpSvgText *text)
{
    GArray *clusters = pnp_svg_text_shape(text);
    for (guint i = 0; i < text->fits->len && text->scope->survey->visits_left > 0; i++)
        apply_fit(text, clusters, &g_array_index(text->fits, PnpSvgFit, i));

    PnpPoint pen = {0, 0};
    for (guint first = 0; first < clusters->len;)
        first = place_chunk(text, clusters, first, &pen);
    return clusters;
}

gboolean pnp_svg_find_text_bounds(const PnpSvgScope *scope, PnpRect *bounds)
{
    g_auto(PnpSvgText) text = {0};
    pnp_svg_text_read(&text, scope);
    pnp_svg_fonts_begin(scope->survey->job->fonts);
    scope->survey->visits_left -= (int)text.letters->len;

    g_autoptr(GArray) clusters = place_clusters(&text);
    for (guint i = 0; i < clusters->len; i++) {
        const PnpSvgCluster *cluster = cluster_at(clusters, i);
        const PnpSvgSpan *span = pnp_svg_span_of(&text, cluster->letter);
        if (span->track != NULL)
            return FALSE;

        PnpSvgMetrics font = pnp_svg_font_measure(span->scope);
        double top = cluster->at.y + pnp_svg_find_baseline(span->scope, scope) - font.ascent;
        *bounds = pnp_rect_union(*bounds,
                                 (PnpRect){cluster->at.x, top, cluster->advance, font.ascent + font.descent});
    }
    return TRUE;
}

void pnp_svg_text_set(PnpSvgText *text)
{
    g_autoptr(GArray) clusters = place_clusters(text);
    draw_clusters(text, clusters);

    if (text->scope->is_clip)
        write_as_one(text);
    else
        write_as_groups(text);
}
