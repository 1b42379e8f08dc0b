/* Breaks Inkscape's flowed text into the lines of its rectangle, as Inkscape does. */
#include "art/svg/text.h"

#include <math.h>
#include <string.h>

#define NORMAL_LINE_HEIGHT 1.25

typedef struct {
    PnpSvgText *text;
    PnpRect frame;
    double *advances; /* of each letter */
    double top;       /* of the next line */
} Flow;

static PnpSvgNode *find_only_element(const PnpSvgNode *parent, const char *names)
{
    PnpSvgNode *found = NULL;
    for (PnpSvgNode *child = parent != NULL ? parent->first : NULL; child != NULL; child = child->next) {
        if (!pnp_svg_node_is(child, names))
            continue;
        if (found != NULL)
            return NULL;
        found = child;
    }
    return found;
}

gboolean pnp_svg_find_frame(const PnpSvgScope *scope, PnpRect *frame)
{
    const PnpSvgNode *region = find_only_element(scope->node, "flowRegion flowRegionExclude");
    PnpSvgNode *shape = find_only_element(region, "rect use path circle ellipse polygon");
    PnpSvgScope inside = *scope;
    inside.matrix = PNP_IDENTITY;
    if (pnp_svg_node_is(shape, "use")) {
        inside.node = shape;
        pnp_svg_place(&inside);
        shape = pnp_svg_follow(scope->survey->document, pnp_svg_link(shape));
    }
    if (!pnp_svg_node_is(shape, "rect path"))
        return FALSE;

    g_auto(PnpPath) outline = {0};
    PnpSvgScope own = pnp_svg_enter(&inside, shape);
    pnp_svg_place(&own);
    pnp_svg_outline(&own, &outline);
    pnp_path_transform(&outline, own.matrix);
    *frame = pnp_path_bounds(&outline);
    return pnp_path_is_rect(&outline);
}

static double find_line_height(const PnpSvgScope *span)
{
    const PnpSvgScope *holder = span;
    while (holder->outer != NULL && pnp_svg_find_setting(holder->node, "line-height") == NULL)
        holder = holder->outer;

    double factor = NORMAL_LINE_HEIGHT;
    const char *value = pnp_svg_own(holder->node, "line-height", "normal");
    const char *unit = pnp_css_read_number(value, &factor);
    if (unit == NULL || unit[0] == '\0' || strcmp(unit, "%") == 0)
        return span->font_size * (g_strcmp0(unit, "%") == 0 ? factor / 100 : factor);

    double height = pnp_css_read_length(value, holder->font_size, 0);
    return isfinite(height) ? height : span->font_size * NORMAL_LINE_HEIGHT;
}

static void make_room(const PnpSvgScope *scope, double *above, double *below)
{
    double height = find_line_height(scope);
    double ascent = pnp_svg_font_measure(scope).line_ascent + (height - scope->font_size) / 2;
    *above = MAX(*above, ascent);
    *below = MAX(*below, height - ascent);
}

/* Returns where the next line starts, and in @end where the letters of this one end. */
static guint break_line(const Flow *flow, guint first, guint *end)
{
    const PnpSvgText *text = flow->text;
    guint next = 0;
    double width = 0;
    for (guint i = first; i < text->letters->len; i++) {
        gunichar character = pnp_svg_letter(text, i)->character;
        width += flow->advances[i];
        if (character == '\n') {
            *end = i;
            return i + 1;
        }
        if (character != ' ' && width > flow->frame.width && next > 0)
            return next;

        if (character == ' ' || character == '-' || g_unichar_iswide(character)) {
            next = i + 1;
            *end = character == ' ' ? i : next;
        }
    }
    *end = text->letters->len;
    return *end;
}

static void justify(const Flow *flow, guint first, guint end, double room)
{
    int spaces = 0;
    for (guint i = first + 1; i < end; i++)
        spaces += pnp_svg_letter(flow->text, i - 1)->character == ' ' ? 1 : 0;
    for (guint i = first + 1; i < end; i++)
        if (pnp_svg_letter(flow->text, i - 1)->character == ' ')
            pnp_svg_letter(flow->text, i)->dx = room / spaces;
}

static void align(const Flow *flow, guint first, guint end, gboolean ends_paragraph)
{
    const PnpSvgScope *scope = pnp_svg_span_of(flow->text, first)->scope;
    const char *how =
        pnp_svg_inherited(scope, "text-align", pnp_svg_inherited(scope, "text-anchor", "start"));
    double room = flow->frame.width;
    for (guint i = first; i < end; i++)
        room -= flow->advances[i];

    PnpSvgLetter *letter = pnp_svg_letter(flow->text, first);
    letter->x = flow->frame.x;
    if (pnp_svg_is_among(how, "center middle"))
        letter->x += room / 2;
    else if (pnp_svg_is_among(how, "end right"))
        letter->x += room;
    else if (strcmp(how, "justify") == 0 && !ends_paragraph)
        justify(flow, first, end, room);
}

/* Returns whether its baseline is inside the frame. */
static gboolean place_line(Flow *flow, guint first, guint next)
{
    PnpSvgText *text = flow->text;
    double above = 0, below = 0;
    make_room(text->scope, &above, &below);
    for (guint i = first; i < next; i++)
        if (i == first || pnp_svg_letter(text, i)->span != pnp_svg_letter(text, i - 1)->span)
            make_room(pnp_svg_span_of(text, i)->scope, &above, &below);

    pnp_svg_letter(text, first)->y = flow->top + above;
    flow->top += above + below;
    return pnp_svg_letter(text, first)->y <= flow->frame.y + flow->frame.height;
}

static void cut_short(PnpSvgText *text, guint first)
{
    for (guint i = first; i < text->letters->len; i++)
        if (!g_unichar_isspace(pnp_svg_letter(text, i)->character))
            pnp_svg_lost(text->scope,
                         "make its frame taller, or convert it (Inkscape: Text > Convert to Text)",
                         "the SVG's flowed text does not fit its frame, and its end is not drawn");
    g_array_set_size(text->letters, first);
}

gboolean pnp_svg_text_flow(PnpSvgText *text)
{
    Flow flow = {text, .advances = pnp_arena_new(&text->arena, double, text->letters->len + 1)};
    if (!pnp_svg_find_frame(text->scope, &flow.frame))
        return FALSE;

    g_autoptr(GArray) clusters = pnp_svg_text_shape(text);
    for (guint i = 0; i < clusters->len; i++) {
        const PnpSvgCluster *cluster = &g_array_index(clusters, PnpSvgCluster, i);
        flow.advances[cluster->letter] += cluster->advance + cluster->spacing;
    }

    flow.top = flow.frame.y;
    for (guint first = 0, next = 0, end = 0; first < text->letters->len; first = next) {
        next = break_line(&flow, first, &end);
        align(&flow, first, end,
              next == text->letters->len || pnp_svg_letter(text, next - 1)->character == '\n');
        if (!place_line(&flow, first, next))
            cut_short(text, first);
    }
    return TRUE;
}
