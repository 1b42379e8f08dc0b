/* Reads the characters of a text, with the positions that its attributes give to each. */
#include "art/svg/css.h"
#include "art/svg/text.h"

#include <math.h>
#include <string.h>

static gboolean has_preserving_attribute(const PnpSvgScope *scope)
{
    for (; scope != NULL; scope = scope->outer) {
        const char *space = pnp_svg_attribute(scope->node, "xml:space");
        if (space != NULL)
            return strcmp(space, "preserve") == 0;
    }
    return FALSE;
}

static gunichar get_last(const PnpSvgText *text)
{
    return text->letters->len > 0 ? pnp_svg_letter(text, text->letters->len - 1)->character : '\n';
}

static gunichar change_case(const char *how, gunichar character, gunichar previous)
{
    if (strcmp(how, "uppercase") == 0 || (strcmp(how, "capitalize") == 0 && g_unichar_isspace(previous)))
        return g_unichar_toupper(character);
    return strcmp(how, "lowercase") == 0 ? g_unichar_tolower(character) : character;
}

static void add_letter(PnpSvgText *text, gunichar character, gboolean is_kept)
{
    PnpSvgLetter letter = {character, text->spans->len - 1, NAN, NAN, NAN, NAN, NAN, is_kept};
    g_array_append_val(text->letters, letter);
}

static void add_span(PnpSvgText *text, PnpSvgSpan span, const char *characters)
{
    const char *how = pnp_svg_inherited(span.scope, "text-transform", "none");
    gboolean by_attribute = has_preserving_attribute(span.scope);
    gboolean by_style =
        pnp_svg_is_among(pnp_svg_inherited(span.scope, "white-space", ""), "pre pre-wrap break-spaces");
    g_array_append_val(text->spans, span);

    for (const char *at = characters; *at != '\0' && text->letters->len <= PNP_SVG_MOST_LETTERS + 1;
         at = g_utf8_next_char(at)) {
        gboolean is_space = strchr(PNP_CSS_SPACES, *at) != NULL;
        if (is_space && (get_last(text) == ' ' || get_last(text) == '\n') && !by_attribute) {
            if (!by_style || *at != ' ')
                continue;
            text->needs_setting = TRUE;
        }
        add_letter(text, is_space ? ' ' : change_case(how, g_utf8_get_char(at), get_last(text)),
                   by_attribute || by_style);
    }
}

/* Inner elements have had their say first. */
static void give_positions(PnpSvgText *text, const PnpSvgScope *scope, guint first, const char *name,
                           gsize member)
{
    const char *list = pnp_svg_attribute(scope->node, name);
    g_auto(GStrv) values = pnp_css_split(list != NULL ? list : "", PNP_CSS_SPACES ",");
    guint count = g_strv_length(values);
    gboolean is_angle = strcmp(name, "rotate") == 0;
    double whole = strchr(name, 'x') != NULL ? scope->viewport.width : scope->viewport.height;
    text->needs_setting |= count > 1 && !is_angle;

    /* The last angle holds for the rest. */
    for (guint i = 0; count > 0 && first + i < text->letters->len && (i < count || is_angle); i++) {
        double *given = &G_STRUCT_MEMBER(double, pnp_svg_letter(text, first + i), member);
        if (isnan(*given))
            *given = pnp_css_read_length(values[MIN(i, count - 1)], scope->font_size, whole);
        text->needs_setting |= is_angle && fabs(*given) > 0;
    }
}

static void read_positions(PnpSvgText *text, const PnpSvgScope *scope, guint first)
{
    if (!pnp_svg_node_is(scope->node, "textPath a")) {
        give_positions(text, scope, first, "x", offsetof(PnpSvgLetter, x));
        give_positions(text, scope, first, "y", offsetof(PnpSvgLetter, y));
        give_positions(text, scope, first, "dx", offsetof(PnpSvgLetter, dx));
        give_positions(text, scope, first, "dy", offsetof(PnpSvgLetter, dy));
        give_positions(text, scope, first, "rotate", offsetof(PnpSvgLetter, rotate));
    }

    PnpSvgFit fit = {first, text->letters->len, pnp_svg_get_length(scope, "textLength", 0),
                     g_strcmp0(pnp_svg_attribute(scope->node, "lengthAdjust"), "spacingAndGlyphs") == 0};
    if (fit.length > 0 && fit.end > fit.first) {
        g_array_append_val(text->fits, fit);
        text->needs_setting = TRUE;
    }
}

static void read_reference(PnpSvgText *text, const PnpSvgScope *scope, const PnpSvgScope *track)
{
    const PnpSvgNode *top = pnp_svg_follow(scope->survey->document, pnp_svg_link(scope->node));
    for (const PnpSvgNode *node = top; node != NULL && scope->survey->visits_left-- > 0;
         node = pnp_svg_node_after(node, top)) {
        if (node->text != NULL) {
            add_span(text, (PnpSvgSpan){.scope = scope, .track = track}, node->text);
            scope->survey->visits_left -= (int)strlen(node->text);
        }
    }
}

static void read_element(PnpSvgText *text, const PnpSvgScope *scope, const PnpSvgScope *track);

static void read_child(PnpSvgText *text, const PnpSvgScope *outer, PnpSvgNode *child,
                       const PnpSvgScope *track)
{
    if (child->space != NULL || pnp_svg_node_is(child, "title desc metadata flowRegion"))
        return;

    PnpSvgScope scope = pnp_svg_enter(outer, child);
    if (!pnp_svg_is_displayed(child))
        return;

    if (pnp_svg_node_is(child, text->is_flowed ? PNP_SVG_FLOWED_SPANS : PNP_SVG_SPANS))
        read_element(text, pnp_arena_copy(&text->arena, &scope, sizeof scope), track);
    else if (pnp_svg_node_has_words(child) || pnp_svg_node_is(child, "tbreak"))
        pnp_svg_lost(&scope, PNP_SVG_TO_PATHS, "the SVG's <%.60s> inside a text is not drawn", child->name);
}

static void read_element(PnpSvgText *text, const PnpSvgScope *scope, const PnpSvgScope *track)
{
    PnpSvgNode *node = scope->node;
    guint first = text->letters->len;
    if (pnp_svg_node_is(node, "textPath"))
        track = scope;
    if (pnp_svg_node_is(node, "tref"))
        read_reference(text, scope, track);

    for (PnpSvgNode *child = node->first; child != NULL; child = child->next) {
        if (child->name != NULL)
            read_child(text, scope, child, track);
        else if (!pnp_svg_node_is(node, "flowRoot flowDiv") || pnp_svg_node_has_words(child))
            add_span(text, (PnpSvgSpan){.node = child, .scope = scope, .track = track}, child->text);
    }

    if (pnp_svg_node_is(node, "flowPara flowLine")) {
        add_span(text, (PnpSvgSpan){.scope = scope}, "");
        add_letter(text, '\n', TRUE);
    }
    if (!text->is_flowed)
        read_positions(text, scope, first);
    text->needs_setting |= text->letters->len > first && pnp_svg_node_is(node, "textPath altGlyph tref");
}

static void clear_span(gpointer span)
{
    pnp_path_clear(&((PnpSvgSpan *)span)->outline);
    pnp_path_clear(&((PnpSvgSpan *)span)->lines);
}

void pnp_svg_text_read(PnpSvgText *text, const PnpSvgScope *scope)
{
    *text = (PnpSvgText){.scope = scope,
                         .spans = g_array_new(FALSE, FALSE, sizeof(PnpSvgSpan)),
                         .letters = g_array_new(FALSE, FALSE, sizeof(PnpSvgLetter)),
                         .fits = g_array_new(FALSE, FALSE, sizeof(PnpSvgFit)),
                         .is_flowed = pnp_svg_node_is(scope->node, "flowRoot")};
    g_array_set_clear_func(text->spans, clear_span);
    read_element(text, scope, NULL);

    if (get_last(text) == ' ' && !pnp_svg_letter(text, text->letters->len - 1)->is_kept)
        g_array_set_size(text->letters, text->letters->len - 1);
}

void pnp_svg_text_clear(PnpSvgText *text)
{
    g_clear_pointer(&text->spans, g_array_unref);
    g_clear_pointer(&text->letters, g_array_unref);
    g_clear_pointer(&text->fits, g_array_unref);
    pnp_arena_clear(&text->arena);
}
