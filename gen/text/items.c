/* Cuts rich text into words, spaces and icons, each with its direction and its width. */
#include "text/layout.h"

#include "base/words.h"
#include "text/breaks.h"
#include "text/substitutes.h"
#include "text/syllables.h"

#include <math.h>
#include <string.h>

#define NO_BREAK_SPACE "\u00a0"
#define TATWEEL 0x640
#define JOINER 0x200d
/* In UTF-8, no character that runs from right to left starts with a lower byte. */
#define FIRST_HEBREW_LEAD 0xd6
#define LONGEST_CONTEXT 5 /* characters on each side, as many as HarfBuzz looks at */

typedef struct {
    PnpText *text;
    const PnpFonts *fonts;
    const PnpTextStyle *style;
    PnpPlace place;
    double longest_word; /* in ems; a longer one breaks between letters */
    gboolean reverses_quotes;
    gboolean stretches_ties; /* no-break spaces are as wide as the others of their line */
    const char *source;
    const PnpStretch *stretch;
    const PnpTypeface *typefaces[PNP_FACE_EMPHASIS + 1];
    const PnpSegment *spaces[PNP_FACE_EMPHASIS + 1];
    guint8 *levels;          /* for each byte; NULL where all runs from left to right */
    const guint8 *syllables; /* for each byte, whether one starts there; NULL without hyphenation */
    gunichar last;           /* the character before, unless a space or the paragraph's start is */
    GPtrArray *substitutes;  /* segments that are worth a message; NULL while there are none */
} Itemizer;

const PnpTypeface *pnp_text_find_typeface(const PnpFonts *fonts, const PnpTextStyle *style, unsigned emphasis,
                                          PnpPlace place)
{
    if (emphasis & PNP_CODE)
        return pnp_fonts_resolve(fonts, &(PnpFontRequest){.families = "mono", .weight = 400}, place);

    PnpFontRequest request = {.families = "sans",
                              .language = style->language,
                              .features = style->features,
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

static const PnpWord *shape(Itemizer *itemizer, const PnpLetters *letters)
{
    return pnp_word_shape(get_typeface(itemizer, itemizer->stretch->emphasis), letters,
                          &itemizer->text->spill);
}

static const PnpSegment *shape_sign(Itemizer *itemizer, const char *sign)
{
    return shape(itemizer, &(PnpLetters){.text = sign, .length = (int)strlen(sign)})->segments;
}

/* Whether the character at @at can be inside a word whose letters join. */
static gboolean may_join(const char *at)
{
    if ((guint8)*at < FIRST_HEBREW_LEAD)
        return FALSE;

    gunichar character = g_utf8_get_char(at);
    return pnp_script_joins(g_unichar_get_script(character)) || g_unichar_ismark(character) ||
           character == TATWEEL || character == JOINER;
}

static void add_context(const char *source, PnpLetters *letters)
{
    const char *from = letters->text, *to = letters->text + letters->length;
    for (int i = 0; i < LONGEST_CONTEXT && from > source && may_join(g_utf8_prev_char(from)); i++)
        from = g_utf8_prev_char(from);
    for (int i = 0; i < LONGEST_CONTEXT && may_join(to); i++)
        to = g_utf8_next_char(to);

    letters->before = (int)(letters->text - from);
    letters->after = (int)(to - letters->text) - letters->length;
}

/* Part of the source. Only joined letters get a context, so that other words are cached once. */
static inline const PnpWord *shape_in_context(Itemizer *itemizer, const char *text, int length, int level)
{
    PnpLetters letters = {.text = text, .length = length, .right_to_left = level % 2};
    if ((guint8)text[0] >= FIRST_HEBREW_LEAD || (guint8)text[length] >= FIRST_HEBREW_LEAD)
        add_context(itemizer->source, &letters);
    return shape(itemizer, &letters);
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

    if (segment->face == NULL || segment->borrowed || segment->replaced != NULL || segment->blank != NULL) {
        if (itemizer->substitutes == NULL)
            itemizer->substitutes = g_ptr_array_new();
        g_ptr_array_add(itemizer->substitutes, (PnpSegment *)segment);
    }
}

static void add_space(Itemizer *itemizer, const char *at, int level)
{
    const PnpSegment **space = &itemizer->spaces[itemizer->stretch->emphasis & PNP_FACE_EMPHASIS];
    if (*space == NULL)
        *space = shape_sign(itemizer, " ");
    add_segment(itemizer, *space, PNP_ITEM_SPACE, level);

    /* Most spaces stand between two plain words. */
    gboolean is_plain = itemizer->last >= 'a' && itemizer->last <= 'z' && g_ascii_isalnum(at[1]);
    if (!is_plain && pnp_space_binds(itemizer->source, at, itemizer->reverses_quotes)) {
        get_last_item(itemizer)->reluctant = TRUE;
        itemizer->text->has_reluctant_breaks = TRUE;
    }
    itemizer->last = 0;
}

/* A rulebook breaks there rather than let a line overflow. */
static void add_tie(Itemizer *itemizer, int level)
{
    add_segment(itemizer, shape_sign(itemizer, NO_BREAK_SPACE), PNP_ITEM_SPACE, level);
    get_last_item(itemizer)->break_after = itemizer->style->break_words;
    get_last_item(itemizer)->reluctant = TRUE;
    itemizer->text->has_reluctant_breaks |= itemizer->style->break_words;
    itemizer->last = 0;
}

static void add_letters(Itemizer *itemizer, const char *text, int length, int level)
{
    const char *end = text + length;
    for (const char *at = text, *next = at; at < end; at = next) {
        do
            next = g_utf8_next_char(next);
        while (next < end && g_unichar_ismark(g_utf8_get_char(next)));

        const PnpWord *letter = shape_in_context(itemizer, at, (int)(next - at), level);
        for (int i = 0; i < letter->segment_count; i++)
            add_segment(itemizer, &letter->segments[i], PNP_ITEM_GLYPHS, level);
        get_last_item(itemizer)->break_after = TRUE;
    }
}

/* @text is where @segment stands in the source. */
static void add_unbreakable(Itemizer *itemizer, const PnpSegment *segment, const char *text, int level)
{
    if (segment->width > itemizer->longest_word)
        add_letters(itemizer, text, segment->text_length, level);
    else
        add_segment(itemizer, segment, PNP_ITEM_GLYPHS, level);
}

static gboolean starts_syllable(const Itemizer *itemizer, const char *at, int level)
{
    return itemizer->syllables != NULL && level % 2 == 0 && itemizer->syllables[at - itemizer->source];
}

static void add_automatic_hyphen(Itemizer *itemizer, int level)
{
    add_segment(itemizer, shape_sign(itemizer, "-"), PNP_ITEM_HYPHEN, level);
    get_last_item(itemizer)->automatic = TRUE;
}

/* The word was shaped whole, so it keeps its kerning and its ligatures where it does not break. */
static void add_syllables(Itemizer *itemizer, const PnpSegment *segment, const char *text, int level)
{
    if (starts_syllable(itemizer, text, level))
        add_automatic_hyphen(itemizer, level);

    int first = 0;
    for (int end = 1; end <= segment->glyph_count; end++) {
        const PnpGlyph *next = &segment->glyphs[end];
        gboolean is_last = end == segment->glyph_count;
        if (!is_last &&
            (next->cluster <= next[-1].cluster || !starts_syllable(itemizer, text + next->cluster, level)))
            continue;
        if (is_last && first == 0)
            break;

        const PnpSegment *syllable = pnp_segment_slice(get_typeface(itemizer, itemizer->stretch->emphasis),
                                                       segment, first, end, &itemizer->text->spill);
        add_unbreakable(itemizer, syllable, text + (syllable->text - segment->text), level);
        if (!is_last)
            add_automatic_hyphen(itemizer, level);
        first = end;
    }
    if (first == 0)
        add_unbreakable(itemizer, segment, text, level);
}

static void add_word(Itemizer *itemizer, const char *text, int length, int level)
{
    if (itemizer->last != 0)
        get_last_item(itemizer)->break_after = pnp_can_break_between(itemizer->last, g_utf8_get_char(text));
    else if (pnp_word_clings_to_last(text, length) && itemizer->text->items->len > 0 &&
             get_last_item(itemizer)->kind == PNP_ITEM_SPACE)
        get_last_item(itemizer)->break_after = FALSE;

    const PnpWord *word = shape_in_context(itemizer, text, length, level);
    for (const PnpSegment *segment = word->segments; segment < word->segments + word->segment_count;
         segment++) {
        const char *start = text + (segment->text - word->letters.text);
        if (itemizer->syllables != NULL)
            add_syllables(itemizer, segment, start, level);
        else
            add_unbreakable(itemizer, segment, start, level);
    }

    itemizer->last = g_utf8_get_char(g_utf8_prev_char(text + length));
}

/* An icon holds on to a word or number that it touches, as a letter would. A row of icons may wrap. */
static void add_icon(Itemizer *itemizer, int level)
{
    if (itemizer->last != 0)
        get_last_item(itemizer)->break_after =
            get_last_item(itemizer)->kind == PNP_ITEM_ICON || pnp_can_break_between(itemizer->last, 'x');

    const PnpIcon *icon = pnp_arena_copy(&itemizer->text->spill, &itemizer->stretch->icon, sizeof *icon);
    PnpSize size = icon->art != NULL ? pnp_art_get_size(icon->art) : icon->drawing->size;
    PnpItem item = {.icon = icon,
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

gboolean pnp_rich_runs_right_to_left(const PnpRich *rich)
{
    const char *text = rich->text->str;
    int length = (int)strcspn(text, "\n");
    if (!may_run_right_to_left(text, text + length))
        return FALSE;

    PangoDirection direction = PANGO_DIRECTION_WEAK_LTR;
    g_free(pango_log2vis_get_embedding_levels(text, length, &direction));
    return direction == PANGO_DIRECTION_RTL;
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
    return (guint8)at[0] == 0xc2 && (guint8)at[1] == PNP_SOFT_HYPHEN;
}

/* A single no-break space between two words. Others are there to hold a width. */
static gboolean is_tie(const Itemizer *itemizer, const char *at)
{
    if (!itemizer->stretches_ties || at == itemizer->source ||
        strncmp(at, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) != 0)
        return FALSE;

    gunichar before = g_utf8_get_char(g_utf8_prev_char(at)), after = g_utf8_get_char(g_utf8_next_char(at));
    return after != 0 && !g_unichar_isspace(before) && !g_unichar_isspace(after);
}

/* An accent stays with its letter, even where the emphasis ends between them. */
static int find_word_end(const Itemizer *itemizer, int start, int limit)
{
    const char *text = itemizer->source;
    const guint8 *levels = itemizer->levels;
    int end = start + 1;
    while (end < limit && !pnp_is_blank(text[end]) && !is_soft_hyphen(text + end) &&
           !is_tie(itemizer, text + end) && (levels == NULL || levels[end] == levels[start]))
        end++;

    while ((guint8)text[end] >= 0x80 && g_unichar_ismark(g_utf8_get_char(text + end)))
        end = (int)(g_utf8_next_char(text + end) - text);
    return end;
}

/* Adds what starts at @at, and returns where that ends. */
static int add_next(Itemizer *itemizer, int at, int limit)
{
    const char *text = itemizer->source;
    const guint8 *levels = itemizer->levels;
    int level = levels != NULL ? levels[at] : 0;
    if (pnp_stretch_is_icon(itemizer->stretch)) {
        add_icon(itemizer, level);
        return limit;
    }

    int end = at + 1;
    if (pnp_is_blank(text[at])) {
        add_space(itemizer, text + at, level);
    } else if (is_tie(itemizer, text + at)) {
        add_tie(itemizer, level);
        end++;
    } else if (is_soft_hyphen(text + at)) {
        if (itemizer->last != 0)
            add_segment(itemizer, shape_sign(itemizer, "-"), PNP_ITEM_HYPHEN, level);
        itemizer->last = 0;
        end++;
    } else {
        end = find_word_end(itemizer, at, limit);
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

void pnp_text_itemize(PnpText *text, const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style,
                      double width, PnpPlace place)
{
    const char *source = rich->text->str;
    int length = (int)rich->text->len;
    while (length > 0 && pnp_is_blank(source[length - 1]))
        length--;

    guint8 *levels = may_run_right_to_left(source, source + length) ? g_malloc0(length) : NULL;
    g_autofree guint8 *syllables =
        style->hyphenate && !style->no_wrap ? pnp_syllables_find(rich, style->language, place) : NULL;
    /* A card's text that release 1.0 could justify stays as its print records know it. */
    gboolean stretches_ties = style->align == PNP_ALIGN_JUSTIFY && (style->hyphenate || style->break_words);
    Itemizer itemizer = {.text = text,
                         .fonts = fonts,
                         .style = style,
                         .place = place,
                         .longest_word =
                             style->break_words ? (width + PNP_EPSILON) / text->style.size : INFINITY,
                         .reverses_quotes = pnp_language_reverses_quotes(style->language),
                         .stretches_ties = stretches_ties,
                         .source = source,
                         .stretch = (const PnpStretch *)rich->stretches->data,
                         .levels = levels,
                         .syllables = syllables};

    text->cap_height = (float)get_typeface(&itemizer, 0)->cap_height;
    text->items = g_array_sized_new(FALSE, FALSE, sizeof(PnpItem), length / 2 + 2);
    for (int start = 0; start < length;) {
        const char *line_end = memchr(source + start, '\n', length - start);
        int end = line_end != NULL ? (int)(line_end - source) : length;
        add_paragraph(&itemizer, start, end);
        start = end + 1;
    }
    g_free(levels);

    if (itemizer.substitutes != NULL) {
        pnp_substitutes_report(itemizer.substitutes, place);
        g_ptr_array_unref(itemizer.substitutes);
    }
}
