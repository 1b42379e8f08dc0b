/* Cuts rich text into words, spaces and icons, each with its direction and its width. */
#include "text/layout.h"

#include "base/words.h"

#include <math.h>

#define SOFT_HYPHEN 0xad
#define CLOSING_GUILLEMET 0xbb
#define EM_DASH 0x2014
/* In UTF-8, no character that runs from right to left starts with a lower byte. */
#define FIRST_HEBREW_LEAD 0xd6
#define MAX_NAMED_CHARACTERS 8

typedef struct {
    PnpText *text;
    const PnpFonts *fonts;
    const PnpTextStyle *style;
    PnpPlace place;
    double longest_word; /* in ems; a longer one breaks between letters */
    const char *source;
    const PnpStretch *stretch;
    const PnpTypeface *typefaces[PNP_FACE_EMPHASIS + 1];
    const PnpSegment *spaces[PNP_FACE_EMPHASIS + 1];
    guint8 *levels;         /* for each byte; NULL where all runs from left to right */
    gunichar last;          /* the character before, unless a space or the paragraph's start is */
    GPtrArray *substitutes; /* segments without a font, or with a borrowed one; NULL while there are none */
} Itemizer;

const PnpTypeface *pnp_text_find_typeface(const PnpFonts *fonts, const PnpTextStyle *style, unsigned emphasis,
                                          PnpPlace place)
{
    if (emphasis & PNP_CODE)
        return pnp_fonts_resolve(fonts, &(PnpFontRequest){.families = "mono", .weight = 400}, place);

    PnpFontRequest request = {.families = "sans",
                              .language = style->language,
                              .weight = 400,
                              .italic = style->italic != FALSE,
                              .spaced = style->letter_spacing != 0};
    if (style->font != NULL && *style->font != '\0')
        request.families = style->font;
    if (style->weight > 0)
        request.weight = MIN(style->weight, 1000);

    if (emphasis & PNP_BOLD)
        request.weight = MAX(request.weight, 700);
    if (emphasis & PNP_ITALIC)
        request.italic = !request.italic;
    return pnp_fonts_resolve(fonts, &request, place);
}

static const PnpTypeface *get_typeface(Itemizer *itemizer, unsigned emphasis)
{
    const PnpTypeface **typeface = &itemizer->typefaces[emphasis & PNP_FACE_EMPHASIS];
    if (*typeface == NULL)
        *typeface = pnp_text_find_typeface(itemizer->fonts, itemizer->style, emphasis, itemizer->place);
    return *typeface;
}

static const PnpWord *shape(Itemizer *itemizer, const char *text, int length, int level)
{
    return pnp_word_shape(get_typeface(itemizer, itemizer->stretch->emphasis), text, length, level % 2,
                          &itemizer->text->spill);
}

static PnpItem *get_last_item(Itemizer *itemizer)
{
    return &g_array_index(itemizer->text->items, PnpItem, itemizer->text->items->len - 1);
}

static void add_segment(Itemizer *itemizer, const PnpSegment *segment, PnpItemKind kind, int level)
{
    PnpItem item = {.segment = segment,
                    .width = segment->width + itemizer->text->letter_spacing * (float)segment->letter_count,
                    .kind = kind,
                    .emphasis = itemizer->stretch->emphasis,
                    .level = level,
                    .break_after = kind != PNP_ITEM_GLYPHS || segment->break_after};
    if (item.emphasis & (PNP_HANGING | PNP_BOXED))
        item.break_after = FALSE;
    g_array_append_val(itemizer->text->items, item);

    if (segment->face == NULL || segment->borrowed) {
        if (itemizer->substitutes == NULL)
            itemizer->substitutes = g_ptr_array_new();
        g_ptr_array_add(itemizer->substitutes, (PnpSegment *)segment);
    }
}

static void add_space(Itemizer *itemizer, int level)
{
    const PnpSegment **space = &itemizer->spaces[itemizer->stretch->emphasis & PNP_FACE_EMPHASIS];
    if (*space == NULL)
        *space = shape(itemizer, " ", 1, 0)->segments;
    add_segment(itemizer, *space, PNP_ITEM_SPACE, level);
    itemizer->last = 0;
}

/* French and Russian put a space before marks that must not start a line. */
static gboolean clings_to_word_before(const char *word, int length)
{
    gunichar first = g_utf8_get_char(word);
    if (first == CLOSING_GUILLEMET)
        return TRUE;

    gboolean alone = g_utf8_next_char(word) == word + length;
    return alone && (first == '!' || first == '?' || first == ':' || first == ';' || first == EM_DASH);
}

static void add_letters(Itemizer *itemizer, const PnpSegment *segment, int level)
{
    const char *end = segment->text + segment->text_length;
    for (const char *at = segment->text, *next = at; at < end; at = next) {
        do
            next = g_utf8_next_char(next);
        while (next < end && g_unichar_ismark(g_utf8_get_char(next)));

        const PnpWord *letter = shape(itemizer, at, (int)(next - at), level);
        for (int i = 0; i < letter->segment_count; i++)
            add_segment(itemizer, &letter->segments[i], PNP_ITEM_GLYPHS, level);
        get_last_item(itemizer)->break_after = TRUE;
    }
}

static void add_word(Itemizer *itemizer, const char *text, int length, int level)
{
    if (itemizer->last != 0)
        get_last_item(itemizer)->break_after = pnp_can_break_between(itemizer->last, g_utf8_get_char(text));
    else if (length <= 4 && itemizer->text->items->len > 0 &&
             get_last_item(itemizer)->kind == PNP_ITEM_SPACE && clings_to_word_before(text, length))
        get_last_item(itemizer)->break_after = FALSE;

    const PnpWord *word = shape(itemizer, text, length, level);
    for (int i = 0; i < word->segment_count; i++) {
        if (word->segments[i].width > itemizer->longest_word)
            add_letters(itemizer, &word->segments[i], level);
        else
            add_segment(itemizer, &word->segments[i], PNP_ITEM_GLYPHS, level);
    }
    itemizer->last = g_utf8_get_char(g_utf8_prev_char(text + length));
}

/* An icon holds on to a word or number that it touches, as a letter would. A row of icons may wrap. */
static void add_icon(Itemizer *itemizer, int level)
{
    if (itemizer->last != 0)
        get_last_item(itemizer)->break_after =
            get_last_item(itemizer)->kind == PNP_ITEM_ICON || pnp_can_break_between(itemizer->last, 'x');

    PnpSize size = pnp_art_get_size(itemizer->stretch->icon);
    PnpItem item = {.icon = itemizer->stretch->icon,
                    .width = PNP_ICON_HEIGHT * (float)(size.width / size.height) + 2 * PNP_ICON_BEARING +
                             itemizer->text->letter_spacing,
                    .kind = PNP_ITEM_ICON,
                    .emphasis = itemizer->stretch->emphasis,
                    .level = level};
    g_array_append_val(itemizer->text->items, item);
    itemizer->last = 'x';
}

/* Hebrew, Arabic and their like, and the marks that ask for their direction. */
static gboolean is_right_to_left(gunichar c)
{
    return (c >= 0x590 && c <= 0x8ff) || c == 0x200f || c == 0x202b || c == 0x202e || c == 0x2067 ||
           (c >= 0xfb1d && c <= 0xfefc) || (c >= 0x10800 && c <= 0x10fff) || (c >= 0x1e800 && c <= 0x1efff);
}

static gboolean may_run_right_to_left(const char *text, const char *end)
{
    for (const char *at = text; at < end; at++)
        if ((guint8)*at >= FIRST_HEBREW_LEAD && is_right_to_left(g_utf8_get_char(at)))
            return TRUE;
    return FALSE;
}

/* Returns the level of the paragraph itself. */
static int find_levels(Itemizer *itemizer, int start, int end)
{
    const char *text = itemizer->source;
    if (itemizer->levels == NULL || start == end)
        return 0;

    PangoDirection direction = PANGO_DIRECTION_WEAK_LTR;
    g_autofree guint8 *levels = pango_log2vis_get_embedding_levels(text + start, end - start, &direction);

    int character = 0;
    for (int at = start; at < end; at++) {
        if (at > start && !pnp_continues_character(text[at]))
            character++;
        itemizer->levels[at] = levels[character];
    }
    return direction == PANGO_DIRECTION_RTL ? 1 : 0;
}

static gboolean is_soft_hyphen(const char *at)
{
    return (guint8)at[0] == 0xc2 && (guint8)at[1] == SOFT_HYPHEN;
}

static gboolean is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* Adds what starts at @at, and returns where that ends. */
static int add_next(Itemizer *itemizer, int at, int limit)
{
    const char *text = itemizer->source;
    const guint8 *levels = itemizer->levels;
    int level = levels != NULL ? levels[at] : 0;
    if (itemizer->stretch->icon != NULL) {
        add_icon(itemizer, level);
        return limit;
    }

    int end = at + 1;
    if (is_blank(text[at])) {
        add_space(itemizer, level);
    } else if (is_soft_hyphen(text + at)) {
        if (itemizer->last != 0)
            add_segment(itemizer, shape(itemizer, "-", 1, 0)->segments, PNP_ITEM_HYPHEN, level);
        itemizer->last = 0;
        end++;
    } else {
        while (end < limit && !is_blank(text[end]) && !is_soft_hyphen(text + end) &&
               (levels == NULL || levels[end] == level))
            end++;
        add_word(itemizer, text + at, end - at, level);
    }
    return end;
}

static void add_paragraph(Itemizer *itemizer, int start, int end)
{
    PnpItem last = {.kind = PNP_ITEM_END, .level = find_levels(itemizer, start, end)};
    itemizer->last = 0;

    for (int at = start; at < end;) {
        while (itemizer->stretch->end <= at)
            itemizer->stretch++;
        at = add_next(itemizer, at, MIN(end, itemizer->stretch->end));
    }
    g_array_append_val(itemizer->text->items, last);
}

static void append_once(GString *list, int *count, const char *entry)
{
    if (*count > MAX_NAMED_CHARACTERS || strstr(list->str, entry) != NULL)
        return;

    *count += 1;
    if (*count > MAX_NAMED_CHARACTERS)
        g_string_append(list, " and more");
    else
        g_string_append_printf(list, "%s%s", *count > 1 ? ", " : "", entry);
}

static char *name_character(const char *text)
{
    gunichar character = g_utf8_get_char(text);
    if (!g_unichar_isgraph(character))
        return g_strdup_printf("U+%04X", character);
    return g_strdup_printf("'%.*s' (U+%04X)", (int)(g_utf8_next_char(text) - text), text, character);
}

static void report_substitutes(const GPtrArray *segments, PnpPlace place)
{
    g_autoptr(GString) missing = g_string_new(NULL), families = g_string_new(NULL);
    g_autofree char *example = NULL;
    int missing_count = 0, family_count = 0;
    const PnpFace *previous = NULL;

    for (guint i = 0; i < segments->len; i++) {
        const PnpSegment *segment = segments->pdata[i];
        if (segment->face == NULL) {
            g_autofree char *name = name_character(segment->text);
            append_once(missing, &missing_count, name);
        } else if (segment->face != previous) {
            g_autofree char *name = g_strdup_printf("'%s'", segment->face->font.family);
            append_once(families, &family_count, name);
            if (example == NULL)
                example = name_character(segment->text);
            previous = segment->face;
        }
    }

    if (missing_count > 0)
        pnp_warning(place, "missing-glyph", "name a font that has it under 'fonts:', or use an icon",
                    "no font has %s, so a box is printed", missing->str);
    if (family_count > 0)
        pnp_note(place, "system-font", "name a font's file under 'fonts:' to print the same on any computer",
                 "characters that the font lacks, such as %s, come from this system's %s", example,
                 families->str);
}

void pnp_text_itemize(PnpText *text, const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style,
                      double width, PnpPlace place)
{
    const char *source = rich->text->str;
    int length = (int)rich->text->len;
    while (length > 0 && is_blank(source[length - 1]))
        length--;

    g_autofree guint8 *levels = may_run_right_to_left(source, source + length) ? g_malloc0(length) : NULL;
    Itemizer itemizer = {.text = text,
                         .fonts = fonts,
                         .style = style,
                         .place = place,
                         .longest_word =
                             style->break_words ? (width + PNP_EPSILON) / text->style.size : INFINITY,
                         .source = source,
                         .stretch = (const PnpStretch *)rich->stretches->data,
                         .levels = levels};

    text->cap_height = (float)get_typeface(&itemizer, 0)->cap_height;
    text->items = g_array_sized_new(FALSE, FALSE, sizeof(PnpItem), length / 2 + 2);
    for (int start = 0; start < length;) {
        const char *line_end = memchr(source + start, '\n', length - start);
        int end = line_end != NULL ? (int)(line_end - source) : length;
        add_paragraph(&itemizer, start, end);
        start = end + 1;
    }

    if (itemizer.substitutes != NULL) {
        report_substitutes(itemizer.substitutes, place);
        g_ptr_array_unref(itemizer.substitutes);
    }
}
