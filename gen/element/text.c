/* The text element. */
#include "element/element.h"

#include "base/length.h"
#include "base/words.h"
#include "part/features.h"
#include "part/preflight.h"

#include <math.h>
#include <string.h>

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)
#define LARGEST_TEXT 5000
/* Added to a measured width, so that rounding does not break the lines anew when they are drawn. */
#define WIDTH_SLACK 0.01

typedef struct {
    PnpPlacing placing;
    const char *text;
    const PnpNode *font, *features;
    PnpTextStyle style;
    int weight;
    gboolean shrink, wrap;
} Keys;

const char *const pnp_align_names[] = {"start", "left", "center", "right", "justify", NULL};
const char *const pnp_valign_names[] = {"top", "middle", "bottom", NULL};
const char *const pnp_weight_names[] = {"regular",  "normal", "light", "medium",
                                        "semibold", "bold",   "black", NULL};
const int pnp_weights[] = {400, 400, 300, 500, 600, 700, 900};
static const char *const fit_names[] = {"none", "shrink", NULL};
static const char *const markup_names[] = {"none", "markdown", NULL};
static const char *const case_names[] = {"none", "upper", "lower", NULL};

static const PnpKey keys[] = {
    KEY(text, "text", PNP_KEY_PROSE, "The words"),
    KEY(font, "font", PNP_KEY_ANY,
        "A family or a font file, or a list to try in turn. Bundled: sans (the default), serif, display, "
        "headline, han, han-traditional"),
    KEY(style.size, "size", PNP_KEY_POINTS, "The font size, in points unless it has a unit. Default: 10",
        .min = 0.1, .max = LARGEST_TEXT),
    KEY(weight, "weight", PNP_KEY_CHOICE, "How heavy the letters are. Default: regular",
        .choices = pnp_weight_names),
    KEY(style.italic, "italic", PNP_KEY_FLAG, "Default: no"),
    KEY(features, "features", PNP_KEY_ANY,
        "OpenType features of the font: `[smcp, tnum]`, `-liga` to turn one off, `salt=2` for an alternate"),
    KEY(style.underline, "underline", PNP_KEY_FLAG, "Default: no"),
    KEY(style.letter_case, "case", PNP_KEY_CHOICE, "Changes the letters' case. Default: none",
        .choices = case_names),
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
    KEY(wrap, "wrap", PNP_KEY_FLAG, "Breaks lines at the box's width. Default: yes"),
    KEY(style.hyphenate, "hyphenate", PNP_KEY_FLAG,
        "Also breaks them between syllables, by the text's language. Default: no"),
    KEY(shrink, "fit", PNP_KEY_CHOICE, "With shrink, the size falls until the text fits. Default: none",
        .choices = fit_names),
    KEY(style.min_size, "min-size", PNP_KEY_POINTS, "The smallest size that shrinking may reach. Default: 5",
        .min = 0.1, .max = LARGEST_TEXT),
    KEY(style.markdown, "markup", PNP_KEY_CHOICE,
        "With markdown, `**bold**`, `*italic*` and `:icon:` have their meaning. Default: none",
        .choices = markup_names),
};

static const PnpKeyTable table = PNP_KEY_TABLE("a text element", keys, &pnp_placing_keys);

static const Keys defaults = {
    .placing = PNP_PLACING_DEFAULTS,
    .text = "",
    .wrap = TRUE,
    .style = {.size = 10, .min_size = PNP_SMALLEST_TEXT, .color = {.alpha = 1}, .outline_width = 0.5}};

/* Families and files as the text engine takes them: with commas between. */
static const char *read_fonts(const PnpReader *reader, const PnpNode *node)
{
    if (pnp_node_count_as_list(node) == 1)
        return pnp_read_font(reader, pnp_node_item_as_list(node, 0));

    g_autoptr(GString) fonts = g_string_new(NULL);
    for (int i = 0; i < pnp_node_count_as_list(node); i++) {
        const char *font = pnp_read_font(reader, pnp_node_item_as_list(node, i));
        if (pnp_has_text(font))
            g_string_append_printf(fonts, "%s%s", fonts->len > 0 ? ", " : "", font);
    }
    return pnp_arena_strdup(reader->arena, fonts->str);
}

static PnpTextStyle find_style(const Keys *text, const PnpFrame *frame)
{
    PnpTextStyle style = text->style;
    style.font = text->font != NULL ? read_fonts(&frame->reader, text->font) : NULL;
    style.features = pnp_read_features(&frame->reader, text->features);
    style.weight = pnp_weights[text->weight];
    style.no_wrap = !text->wrap;
    style.language = style.hyphenate ? frame->definition->load.language : frame->definition->language;
    style.icons = frame->definition->icons;

    style.size = MAX(style.size * frame->text_scale, MIN(style.size, style.min_size));
    style.paragraph_spacing *= frame->text_scale;
    if (!text->shrink || style.min_size >= style.size)
        style.min_size = 0;
    if (style.outline_color.alpha <= 0)
        style.outline_width = 0;
    return style;
}

static PnpText *lay_out(const PnpElement *element, const Keys *text, const PnpFrame *frame, PnpSize room)
{
    PnpTextStyle style = find_style(text, frame);
    return pnp_text_new(frame->definition->fonts, text->text, &style, room,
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
    const char *open = text->style.markdown ? NULL : strstr(text->text, "**");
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

    g_autoptr(PnpText) lines = lay_out(element, text, frame, (PnpSize){box.width, box.height});
    const PnpTextMetrics *metrics = pnp_text_get_metrics(lines);
    if ((metrics->overflow.width > 0 || metrics->overflow.height > 0) && !frame->unchecked)
        report_overflow(element, text, frame, metrics);
    check_markup(element, text, frame);

    pnp_text_draw(lines, list, box);
}

static PnpSize measure(const PnpElement *element, const PnpPlacing *placing, const PnpFrame *frame,
                       PnpSize room)
{
    const Keys *text = (const Keys *)placing;
    if (text->text[0] == '\0')
        return (PnpSize){0, 0};

    g_autoptr(PnpText) lines = lay_out(element, text, frame, room);
    PnpSize extent = pnp_text_get_metrics(lines)->extent;
    return (PnpSize){extent.width + WIDTH_SLACK, extent.height};
}

static const char *const described_keys[] = {"font", NULL};

/* No length chooses a font, so it does not matter that the frame is not the element's own. */
static void describe(const PnpElement *element, const PnpFrame *frame, PnpDescription *description)
{
    Keys text = defaults;
    pnp_keys_read(&frame->reader, element->node, &table, &text);

    PnpTextStyle style = find_style(&text, frame);
    pnp_text_describe(frame->definition->fonts, text.text, &style, description);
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
