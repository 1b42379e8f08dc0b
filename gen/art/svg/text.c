/* Surveys a text: its fonts and letters, and whether librsvg can be left to set it. */
#include "art/svg/text.h"

#include <math.h>
#include <string.h>

#define FONT_REMEDY "list its file under 'fonts', install it, or " PNP_SVG_TO_PATHS
/* No letter is wider than this, in ems. */
#define WIDEST_LETTER 1.5
/* librsvg garbles letters under half a unit, and FreeType has none of 65,536 units or pixels. */
#define SMALLEST_FONT 0.5
#define LARGEST_FONT 60000
#define LARGEST_FONT_IN_PICTURES 8

static void name_face(const PnpSvgScope *scope, const PnpSvgFontChoice *choice)
{
    PnpSvgSurvey *survey = scope->survey;
    pnp_svg_set(survey->document, scope->node, "font-family",
                pnp_arena_printf(survey->arena, "\"%s\"", choice->family));
    if (choice->weight != PANGO_WEIGHT_NORMAL)
        pnp_svg_set(survey->document, scope->node, "font-weight",
                    pnp_css_number_text(survey->arena, choice->weight));
    if (choice->is_italic)
        pnp_svg_set(survey->document, scope->node, "font-style", "italic");
}

static void check_font(const PnpSvgScope *scope)
{
    const PnpSvgSetting *families = pnp_svg_find_inherited(scope, "font-family");
    if (families == NULL)
        return;

    PnpSvgJob *job = scope->survey->job;
    const PnpSvgFontChoice *choice = pnp_svg_fonts_choose(job->fonts, families->value);
    switch (choice->state) {
    case PNP_SVG_FONT_FOUND:
        break;
    case PNP_SVG_FONT_FACE:
        name_face(scope, choice);
        break;
    case PNP_SVG_FONT_SIMILAR:
        pnp_svg_find(job->findings, PNP_SVG_SIMILAR_FONT, families->spot, FONT_REMEDY,
                     "the SVG's font '%.60s' is not installed, so '%s', which has its widths, stands in",
                     choice->name, choice->family);
        break;
    case PNP_SVG_FONT_ABSENT:
        pnp_svg_find(job->findings, PNP_SVG_MISSING_FONT, families->spot, FONT_REMEDY,
                     "there is no font '%.60s' for the SVG's text, so another stands in", choice->name);
        break;
    }
}

static void check_glyphs(const PnpSvgText *text)
{
    gboolean is_ascii = TRUE;
    for (guint i = 0; i < text->letters->len; i++)
        is_ascii &= pnp_svg_letter(text, i)->character < 0x80;
    if (is_ascii)
        return;

    g_autoptr(GArray) clusters = pnp_svg_text_shape(text);
    for (guint i = 0; i < clusters->len; i++) {
        const PnpSvgCluster *cluster = &g_array_index(clusters, PnpSvgCluster, i);
        if (cluster->missing != 0) {
            pnp_svg_find(text->scope->survey->job->findings, PNP_SVG_MISSING_GLYPH, text->scope->node->spot,
                         "install a font that has it, or " PNP_SVG_TO_PATHS,
                         "no font has an outline for U+%04X in the SVG's text", cluster->missing);
            return;
        }
    }
}

/* Designers keep notes beside the page. */
static gboolean is_off_page(const PnpSvgText *text)
{
    PnpPoint pen = {0, 0};
    PnpRect bounds = PNP_NO_RECT;
    if (text->is_flowed)
        return pnp_svg_find_frame(text->scope, &bounds) && pnp_svg_is_off_page(text->scope, bounds);

    double reach = 0;
    for (guint i = 0; i < text->letters->len; i++) {
        const PnpSvgLetter *letter = pnp_svg_letter(text, i);
        const PnpSvgSpan *span = pnp_svg_span_of(text, i);
        if (span->track != NULL || text->fits->len > 0)
            return FALSE;

        reach = isnan(letter->x) || isnan(letter->y) ? reach : 0;
        reach +=
            WIDEST_LETTER * span->scope->font_size + fmax(0, fabs(letter->dx)) + fmax(0, fabs(letter->dy));
        pen = (PnpPoint){isnan(letter->x) ? pen.x : letter->x, isnan(letter->y) ? pen.y : letter->y};
        bounds = pnp_rect_union(bounds, pnp_rect_grow((PnpRect){pen.x, pen.y, 0, 0}, reach));
    }
    return pnp_svg_is_off_page(text->scope, bounds);
}

static gboolean has_extreme_size(const PnpSvgScope *scope)
{
    PnpSize whole = scope->survey->size;
    return scope->font_size < SMALLEST_FONT || scope->font_size > LARGEST_FONT ||
           scope->font_size * pnp_matrix_zoom(scope->matrix) >
               LARGEST_FONT_IN_PICTURES * MAX(whole.width, whole.height);
}

/* Returns whether any of it shows. */
static gboolean check_spans(PnpSvgText *text)
{
    const PnpSvgScope *checked = NULL;
    gboolean shows = FALSE;
    for (guint i = 0; i < text->letters->len; i++) {
        const PnpSvgScope *scope = pnp_svg_span_of(text, i)->scope;
        if (scope == checked || g_unichar_isspace(pnp_svg_letter(text, i)->character))
            continue;

        checked = scope;
        if (scope->font_size > 0 && pnp_svg_survey_leaf(scope, PNP_CSS_TEXT)) {
            shows = TRUE;
            pnp_svg_fonts_begin(scope->survey->job->fonts);
            check_font(scope);
            text->needs_setting |= has_extreme_size(scope) || pnp_svg_style_needs_setting(scope, text->scope);
        }
    }
    return shows;
}

/* Inkscape gives each line of such a text its position too, for viewers that cannot wrap. */
static void check_wrapping(const PnpSvgText *text)
{
    const PnpSvgScope *scope = text->scope;
    for (const PnpSvgNode *child = scope->node->first; child != NULL; child = child->next)
        if (pnp_svg_attribute(child, "y") != NULL)
            return;

    double room = pnp_css_read_length(pnp_svg_own(scope->node, "inline-size", "0"), scope->font_size,
                                      scope->viewport.width);
    gboolean wraps = !pnp_svg_is_among(pnp_svg_own(scope->node, "shape-inside", "none"), "none auto");
    if (room > 0) {
        g_autoptr(GArray) clusters = pnp_svg_text_shape(text);
        for (guint i = 0; i < clusters->len; i++)
            room -= g_array_index(clusters, PnpSvgCluster, i).advance;
        wraps |= room < 0;
    }

    if (wraps)
        pnp_svg_lost(scope, PNP_SVG_TO_PATHS,
                     "the SVG's text is drawn as one line, not wrapped in its frame");
}

static void set(PnpSvgText *text)
{
    const PnpSvgScope *scope = text->scope;
    const char *mode = pnp_svg_inherited(scope, "writing-mode", "");
    if (g_str_has_prefix(mode, "tb") || g_str_has_prefix(mode, "vertical"))
        pnp_svg_lost(scope, PNP_SVG_TO_PATHS,
                     "the letters of the SVG's vertical text are not placed as it says");
    else if (scope->survey->letters_left < 0)
        pnp_svg_lost(scope, PNP_SVG_TO_PATHS,
                     "the SVG has too much text for its letters to be placed one by one");
    else if (text->is_flowed && !pnp_svg_text_flow(text))
        pnp_svg_lost(scope, "convert it in Inkscape: Text > Convert to Text",
                     "the SVG's flowed text is not drawn, as its frame is not one rectangle");
    else
        pnp_svg_text_set(text);
}

void pnp_svg_survey_text(const PnpSvgScope *scope)
{
    g_auto(PnpSvgText) text = {0};
    pnp_svg_text_read(&text, scope);
    scope->survey->visits_left -= (int)(text.letters->len / 10);

    if (is_off_page(&text) || !check_spans(&text))
        return;

    scope->survey->job->has_text = TRUE;
    if (text.letters->len <= (guint)MAX(0, scope->survey->letters_left)) {
        check_glyphs(&text);
        check_wrapping(&text);
    }

    if (text.needs_setting || text.is_flowed) {
        scope->survey->letters_left -= (int)text.letters->len;
        scope->survey->letters_left = MAX(-1, scope->survey->letters_left);
        set(&text);
    }
}
