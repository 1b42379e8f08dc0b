/* The text element. */
#include "element/element.h"

#include "base/length.h"
#include "base/words.h"
#include "data/yaml/marked.h"
#include "part/features.h"
#include "part/fonts.h"
#include "part/preflight.h"
#include "part/vocabulary.h"
#include "text/arc.h"

#include <math.h>
#include <string.h>

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)
#define LARGEST_TEXT 5000
/* Added to a measured width, so that rounding does not break the lines anew when they are drawn. */
#define WIDTH_SLACK 0.01

typedef struct {
    PnpPlacing placing;
    const char *text;
    const PnpNode *font, *features, *arc;
    double arc_angle;
    PnpTextStyle style;
    int weight;
    gboolean shrink, wrap;
} Keys;

const char *const pnp_align_names[] = {"start", "left", "center", "right", "justify", NULL};
const char *const pnp_valign_names[] = {"top", "middle", "bottom", NULL};
static const char *const fit_names[] = {"none", "shrink", NULL};

static const PnpKey keys[] = {
    KEY(text, "text", PNP_KEY_PROSE, "The words"),
    KEY(font, "font", PNP_KEY_ANY,
        "A family or a font file, or a list to try in turn. Bundled: sans (the default), serif, display, "
        "headline, mono, symbols, han, han-traditional"),
    KEY(style.size, "size", PNP_KEY_POINTS, "The font size, in points unless it has a unit. Default: 10",
        .min = 0.1, .max = LARGEST_TEXT),
    KEY(weight, "weight", PNP_KEY_CHOICE, "How heavy the letters are. Default: regular",
        .choices = pnp_weight_names),
    KEY(style.italic, "italic", PNP_KEY_FLAG, "Default: no"),
    KEY(features, "features", PNP_KEY_ANY,
        "OpenType features of the font: `[smcp, tnum]`, `-liga` to turn one off, `salt=2` for an alternate"),
    KEY(style.underline, "underline", PNP_KEY_FLAG, "Default: no"),
    KEY(style.letter_case, "case", PNP_KEY_CHOICE, "Changes the letters' case. Default: none",
        .choices = pnp_case_names),
    KEY(style.color, "color", PNP_KEY_COLOR,
        "Of the letters, and of icons that have none of their own. Default: black"),
    KEY(style.outline_color, "stroke", PNP_KEY_COLOR, "The colour of an outline round the letters"),
    KEY(style.outline_width, "stroke-width", PNP_KEY_LENGTH, "How far that outline shows. Default: 0.5pt"),
    KEY(style.align, "align", PNP_KEY_CHOICE, "Default: start, which is right for Arabic and Hebrew",
        .choices = pnp_align_names),
    KEY(style.valign, "valign", PNP_KEY_CHOICE, "Default: top", .choices = pnp_valign_names),
    KEY(style.line_height, "line-height", PNP_KEY_NUMBER, "From line to line, in font sizes. Default: 1.25",
        .min = 0.1, .max = 20),
    KEY(style.letter_spacing, "letter-spacing", PNP_KEY_POINTS,
        "Added after each letter, in points unless it has a unit", .min = -100, .max = 1000),
    KEY(style.paragraph_spacing, "paragraph-spacing", PNP_KEY_POINTS,
        "Added at each line end of the text, in points unless it has a unit"),
    KEY(arc, "arc", PNP_KEY_ANY,
        "top or bottom: along the circle that fills its box. Or a radius, which bends it down at both ends, "
        "or if "
        "negative, up"),
    KEY(arc_angle, "arc-angle", PNP_KEY_NUMBER, "The degrees of that circle which it may take. Default: 340",
        .min = 1, .max = 360),
    KEY(wrap, "wrap", PNP_KEY_FLAG, "Breaks lines at the box's width. Default: yes"),
    KEY(style.hyphenate, "hyphenate", PNP_KEY_FLAG,
        "Also breaks them between syllables, by the text's language. Default: no"),
    KEY(shrink, "fit", PNP_KEY_CHOICE, "With shrink, the size falls until the text fits. Default: none",
        .choices = fit_names),
    KEY(style.min_size, "min-size", PNP_KEY_POINTS, "The smallest size that shrinking may reach. Default: 5",
        .min = 0.1, .max = LARGEST_TEXT),
    KEY(style.markup, "markup", PNP_KEY_CHOICE,
        "With markdown, `**bold**`, `*italic*` and `:icon:` have their meaning; rich adds `[spans]{style}`, "
        "tags, numbered lists and labelled icons. Default: the definition's, or none",
        .choices = pnp_markup_names),
};

static const PnpKeyTable table = PNP_KEY_TABLE("a text element", keys, &pnp_placing_keys);

static const Keys defaults = {
    .placing = PNP_PLACING_DEFAULTS,
    .text = "",
    .wrap = TRUE,
    .arc_angle = 340,
    .style = {.size = 10, .min_size = PNP_SMALLEST_TEXT, .color = {.alpha = 1}, .outline_width = 0.5}};

typedef enum { STRAIGHT, ALONG_TOP, ALONG_BOTTOM, BENT } Course;

typedef struct {
    Course course;
    double radius;
} Arc;

static Arc read_arc(const PnpReader *reader, const PnpNode *node)
{
    const char *word = node != NULL ? pnp_read_text(reader, node) : NULL;
    gboolean bends = FALSE;
    if (word == NULL)
        return (Arc){STRAIGHT, 0};
    if (g_ascii_strcasecmp(word, "top") == 0 || g_ascii_strcasecmp(word, "bottom") == 0)
        return (Arc){g_ascii_tolower(word[0]) == 't' ? ALONG_TOP : ALONG_BOTTOM, 0};
    if (!g_ascii_isdigit(word[0]) && pnp_truth_parse(word, &bends))
        return (Arc){bends ? ALONG_TOP : STRAIGHT, 0};

    double radius = 0;
    if (g_ascii_isalpha(word[0]))
        pnp_reader_refuse(reader, node, word, "an arc", "write top, bottom or a radius, such as 40 or -40");
    else
        pnp_read_length(reader, node, PNP_MM, MIN(reader->whole.width, reader->whole.height), &radius);
    return (Arc){radius != 0 ? BENT : STRAIGHT, radius};
}

/* The box of the text before it is bent. Round a circle, it is as wide as the first line's course. */
static PnpSize find_room(Arc arc, const Keys *text, PnpSize box)
{
    double radians = text->arc_angle * G_PI / 180, radius = MIN(box.width, box.height) / 2;
    if (arc.course == STRAIGHT)
        return box;
    if (arc.course == BENT)
        return (PnpSize){MIN(box.width, fabs(arc.radius) * radians), box.height};
    return (PnpSize){MAX(radius - 0.7 * text->style.size, radius / 2) * radians, radius};
}

static PnpTextStyle find_style(const Keys *text, const PnpFrame *frame)
{
    PnpTextStyle style = text->style;
    style.font = text->font != NULL ? pnp_read_fonts(&frame->reader, text->font) : NULL;
    style.features = pnp_read_features(&frame->reader, text->features);
    style.weight = pnp_weights[text->weight];
    style.no_wrap = !text->wrap;
    style.language = style.hyphenate ? frame->definition->load.language : frame->definition->language;
    style.vocabulary = pnp_definition_get_vocabulary(frame->definition, &frame->reader);

    style.full_size = style.size;
    style.size = MAX(style.size * frame->text_scale, MIN(style.size, style.min_size));
    style.paragraph_spacing *= frame->text_scale;
    if (!text->shrink || style.min_size >= style.size)
        style.min_size = 0;
    if (style.outline_color.alpha <= 0)
        style.outline_width = 0;
    return style;
}

/* Rich text has the looks of its cells too. */
static const char *find_words(const PnpElement *element, const Keys *text, const PnpFrame *frame)
{
    const char *marked =
        text->style.markup == PNP_MARKUP_RICH
            ? pnp_read_marked(frame->definition->context->styled, &frame->reader, element->content)
            : NULL;
    return marked != NULL ? marked : text->text;
}

static PnpText *lay_out(const PnpElement *element, const Keys *text, const PnpFrame *frame, Arc arc,
                        PnpSize room)
{
    PnpTextStyle style = find_style(text, frame);
    if (arc.course != STRAIGHT) {
        style.no_wrap = TRUE;
        style.bend = arc.radius;
        style.align = style.align == PNP_ALIGN_START ? PNP_ALIGN_CENTER : style.align;
    }
    return pnp_text_new(frame->definition->fonts, find_words(element, text, frame), &style, room,
                        pnp_reader_place(&frame->reader, element->content));
}

static void report_overflow(const PnpElement *element, const Keys *text, const PnpFrame *frame,
                            const PnpTextMetrics *metrics)
{
    gboolean tall = metrics->overflow.height > 0;
    double excess = tall ? metrics->overflow.height : metrics->overflow.width;

    g_autoptr(GString) message = g_string_new("the text");
    g_autofree char *start = pnp_shorten(text->text, PNP_QUOTED_LETTERS);
    if (element->content->templated)
        g_string_append_printf(message, " '%s'",
                               pnp_span_is_users(element->content->span) ? element->content->text : start);
    g_string_append_printf(message, " overflows its box: %s mm too %s",
                           pnp_number_text(MAX(0.1, excess / PNP_MM), 1).text, tall ? "tall" : "wide");
    if (text->shrink)
        g_string_append_printf(message, ", even at its smallest size of %s pt",
                               pnp_number_text(metrics->size, 1).text);

    const char *hint = text->shrink ? "shorten the text, or make the box larger"
                                    : "shorten the text, make the box larger, or write 'fit: shrink'";
    if (!pnp_span_is_users(element->content->span))
        hint = PNP_OVERFLOW_ADVICE;
    pnp_warning(pnp_reader_place(&frame->reader, element->content), "text-overflow", hint, "%s",
                message->str);
}

/* Whoever writes `markup: none` means the stars. */
static void check_markup(const PnpElement *element, const Keys *text, const PnpFrame *frame)
{
    const char *open = text->style.markup != PNP_MARKUP_NONE ? NULL : strstr(text->text, "**");
    if (open == NULL || !g_unichar_isalnum(g_utf8_get_char(open + 2)) || strstr(open + 2, "**") == NULL ||
        pnp_node_get(element->node, "markup") != NULL || !pnp_span_is_users(element->node->span))
        return;

    pnp_flaw(pnp_reader_place(&frame->reader, element->content), "unread-emphasis",
             "write 'markup: markdown' on the element, or 'markup: none' to keep them",
             "the stars of ** print as typed");
}

static void draw(const PnpElement *element, const PnpPlacing *placing, const PnpFrame *frame, PnpRect box,
                 PnpList *list)
{
    const Keys *text = (const Keys *)placing;
    if (text->text[0] == '\0')
        return;

    Arc arc = read_arc(&frame->reader, text->arc);
    PnpSize room = find_room(arc, text, (PnpSize){box.width, box.height});
    g_autoptr(PnpText) lines = lay_out(element, text, frame, arc, room);
    const PnpTextMetrics *metrics = pnp_text_get_metrics(lines);
    if ((metrics->overflow.width > 0 || metrics->overflow.height > 0) && !frame->unchecked)
        report_overflow(element, text, frame, metrics);
    check_markup(element, text, frame);

    if (arc.course == STRAIGHT)
        pnp_text_draw(lines, list, box);
    else if (arc.course == BENT)
        pnp_text_draw_bent(lines, list, box);
    else
        pnp_text_draw_in_circle(lines, list, box, arc.course == ALONG_TOP, room.width);
}

static PnpSize measure(const PnpElement *element, const PnpPlacing *placing, const PnpFrame *frame,
                       PnpSize room)
{
    const Keys *text = (const Keys *)placing;
    if (text->text[0] == '\0')
        return (PnpSize){0, 0};

    Arc arc = read_arc(&frame->reader, text->arc);
    if (arc.course == ALONG_TOP || arc.course == ALONG_BOTTOM)
        return (PnpSize){MIN(room.width, room.height), MIN(room.width, room.height)};

    g_autoptr(PnpText) lines = lay_out(element, text, frame, arc, find_room(arc, text, room));
    const PnpTextMetrics *metrics = pnp_text_get_metrics(lines);
    return (PnpSize){metrics->extent.width + WIDTH_SLACK, metrics->extent.height + metrics->sag};
}

static const char *const described_keys[] = {"font", NULL};

/* No length chooses a font, so it does not matter that the frame is not the element's own. */
static void describe(const PnpElement *element, const PnpFrame *frame, PnpDescription *description)
{
    Keys text = defaults;
    pnp_keys_read(&frame->reader, element->node, &table, &text);

    PnpTextStyle style = find_style(&text, frame);
    pnp_text_describe(frame->definition->fonts, find_words(element, &text, frame), &style, description);
}

const PnpElementKind pnp_text_element = {
    .name = "text",
    .keys = &table,
    .defaults = &defaults,
    .keys_size = sizeof defaults,
    .draw = draw,
    .measure = measure,
    .described_keys = described_keys,
    .describe = describe,
};
