/* Cuts rich text into words, spaces and icons, each with its direction and its width. */
#include "text/layout.h"

#include "base/words.h"
#include "text/breaks.h"
#include "text/direction.h"
#include "text/font/emoji.h"
#include "text/icon.h"
#include "text/substitutes.h"
#include "text/syllables.h"

#include <math.h>
#include <string.h>

#define TATWEEL 0x640
#define LONGEST_SHARED 200 /* bytes of a word that is shaped across its stretches */
#define LONGEST_CONTEXT 5  /* characters on each side, as many as HarfBuzz looks at */

/* What the stretches of one span share. */
typedef struct {
    const PnpSpanStyle *span;
    const PnpSetting *setting;
    const PnpTypeface *typefaces[PNP_FACE_EMPHASIS + 1];
    const PnpSegment *spaces[PNP_FACE_EMPHASIS + 1];
} Styling;

typedef struct {
    PnpText *text;
    const PnpFonts *fonts;
    const PnpTextStyle *style;
    PnpPlace place;
    double longest_word; /* in ems; a longer one breaks between letters */
    gboolean reverses_quotes;
    gboolean stretches_ties; /* no-break spaces are as wide as the others of their line */
    const char *source;
    int paragraph_start, paragraph_end;
    const PnpStretch *stretch;
    Styling plain, styled; /* outside all spans, and in the last one that was met */
    guint8 *breaks; /* for each byte of the paragraph, whether a line may end before it; NULL until needed */
    guint8 *levels; /* for each byte; NULL where all runs from left to right */
    const guint8 *syllables; /* for each byte, whether one starts there; NULL without hyphenation */
    gunichar last;           /* the character before, unless a space or the paragraph's start is */
    GPtrArray *substitutes;  /* segments that are worth a message; NULL while there are none */
} Itemizer;

static inline Styling *get_styling(Itemizer *itemizer, const PnpStretch *stretch)
{
    if (stretch->span == NULL)
        return &itemizer->plain;

    if (stretch->span != itemizer->styled.span) {
        PnpSetting setting = pnp_span_find_setting(stretch->span, itemizer->style);
        itemizer->styled =
            (Styling){.span = stretch->span,
                      .setting = pnp_arena_copy(&itemizer->text->spill, &setting, sizeof setting)};
        itemizer->text->has_spans = TRUE;
    }
    return &itemizer->styled;
}

static const PnpTypeface *get_typeface(Itemizer *itemizer, const PnpStretch *stretch)
{
    const PnpTypeface **typeface =
        &get_styling(itemizer, stretch)->typefaces[stretch->emphasis & PNP_FACE_EMPHASIS];
    if (*typeface == NULL)
        *typeface = pnp_span_find_typeface(itemizer->fonts, stretch->span, itemizer->style, stretch->emphasis,
                                           itemizer->place);
    return *typeface;
}

static const PnpWord *shape(Itemizer *itemizer, const PnpLetters *letters)
{
    return pnp_word_shape(get_typeface(itemizer, itemizer->stretch), letters, &itemizer->text->spill);
}

static const PnpSegment *shape_sign(Itemizer *itemizer, const char *sign)
{
    return shape(itemizer, &(PnpLetters){.text = sign, .length = (int)strlen(sign)})->segments;
}

/* Whether the character at @at can be inside a word whose letters join. */
static gboolean may_join(const char *at)
{
    if ((guint8)*at < PNP_FIRST_HEBREW_LEAD)
        return FALSE;

    gunichar character = g_utf8_get_char(at);
    return pnp_script_joins(g_unichar_get_script(character)) || g_unichar_ismark(character) ||
           character == TATWEEL || character == PNP_JOINER;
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
    if ((guint8)text[0] >= PNP_FIRST_HEBREW_LEAD || (guint8)text[length] >= PNP_FIRST_HEBREW_LEAD)
        add_context(itemizer->source, &letters);
    return shape(itemizer, &letters);
}

static PnpItem *get_last_item(Itemizer *itemizer)
{
    return &g_array_index(itemizer->text->items, PnpItem, itemizer->text->items->len - 1);
}

static void add_segment(Itemizer *itemizer, const PnpSegment *segment, PnpItemKind kind, int level)
{
    const PnpSetting *setting = get_styling(itemizer, itemizer->stretch)->setting;
    PnpItem item = {.segment = segment,
                    .setting = setting,
                    .width = segment->width * setting->scale +
                             setting->letter_spacing * (float)segment->letter_count,
                    .kind = kind,
                    .emphasis = itemizer->stretch->emphasis,
                    .level = level,
                    .break_after = kind != PNP_ITEM_GLYPHS || segment->break_after};
    if (item.emphasis & (PNP_HANGING | PNP_BOXED))
        item.break_after = FALSE;
    g_array_append_val(itemizer->text->items, item);

    if (pnp_segment_has_doubt(segment)) {
        if (itemizer->substitutes == NULL)
            itemizer->substitutes = g_ptr_array_new();
        g_ptr_array_add(itemizer->substitutes, (PnpSegment *)segment);
    }
}

static void add_space(Itemizer *itemizer, const char *at, int level)
{
    const PnpSegment **space =
        &get_styling(itemizer, itemizer->stretch)->spaces[itemizer->stretch->emphasis & PNP_FACE_EMPHASIS];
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
    add_segment(itemizer, shape_sign(itemizer, PNP_NO_BREAK_SPACE), PNP_ITEM_SPACE, level);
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
    if (segment->width * get_styling(itemizer, itemizer->stretch)->setting->scale > itemizer->longest_word)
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

static void move_to(Itemizer *itemizer, const char *at)
{
    while (itemizer->stretch->end <= at - itemizer->source)
        itemizer->stretch++;
}

/* Cuts it between syllables, and where its stretch ends. It was shaped whole, so it keeps its kerning, and
 * its ligatures where it does not break. */
static void add_slices(Itemizer *itemizer, const PnpSegment *segment, const char *text, int level)
{
    move_to(itemizer, text);
    if (starts_syllable(itemizer, text, level))
        add_automatic_hyphen(itemizer, level);

    int first = 0;
    for (int end = 1; end <= segment->glyph_count; end++) {
        const PnpGlyph *next = &segment->glyphs[end];
        gboolean is_last = end == segment->glyph_count;
        gboolean starts_letter = !is_last && next->cluster > next[-1].cluster;
        gboolean may_break = starts_letter && starts_syllable(itemizer, text + next->cluster, level);
        gboolean leaves_stretch = starts_letter && level % 2 == 0 &&
                                  text + next->cluster >= itemizer->source + itemizer->stretch->end;
        if (!is_last && !may_break && !leaves_stretch)
            continue;
        if (is_last && first == 0)
            break;

        const PnpSegment *slice = pnp_segment_slice(get_typeface(itemizer, itemizer->stretch), segment, first,
                                                    end, &itemizer->text->spill);
        add_unbreakable(itemizer, slice, text + (slice->text - segment->text), level);
        if (may_break)
            add_automatic_hyphen(itemizer, level);
        if (!is_last)
            move_to(itemizer, text + next->cluster);
        first = end;
    }
    if (first == 0)
        add_unbreakable(itemizer, segment, text, level);
}

/* Where a stretch starts without a space before it. */
static gboolean can_break_before(Itemizer *itemizer, const char *at, gunichar character)
{
    if (pnp_never_breaks_between(itemizer->last, character))
        return FALSE;

    const char *paragraph = itemizer->source + itemizer->paragraph_start;
    if (itemizer->breaks == NULL)
        itemizer->breaks = pnp_paragraph_find_breaks(
            paragraph, itemizer->paragraph_end - itemizer->paragraph_start, itemizer->style->language);
    return itemizer->breaks[at - paragraph];
}

static void add_word(Itemizer *itemizer, const char *text, int length, int level)
{
    if (itemizer->last != 0)
        get_last_item(itemizer)->break_after = can_break_before(itemizer, text, g_utf8_get_char(text));
    else if (pnp_word_clings_to_last(text, length) && itemizer->text->items->len > 0 &&
             get_last_item(itemizer)->kind == PNP_ITEM_SPACE)
        get_last_item(itemizer)->break_after = FALSE;

    const PnpWord *word = shape_in_context(itemizer, text, length, level);
    gboolean is_whole =
        itemizer->syllables == NULL && text + length <= itemizer->source + itemizer->stretch->end;
    for (const PnpSegment *segment = word->segments; segment < word->segments + word->segment_count;
         segment++) {
        const char *start = text + (segment->text - word->letters.text);
        if (is_whole)
            add_unbreakable(itemizer, segment, start, level);
        else
            add_slices(itemizer, segment, start, level);
    }

    itemizer->last = g_utf8_get_char(g_utf8_prev_char(text + length));
}

static const PnpIcon *keep_icon(Itemizer *itemizer, const PnpIcon *icon)
{
    PnpText *text = itemizer->text;
    PnpIcon *copy = pnp_arena_copy(&text->spill, icon, sizeof *icon);
    text->has_spans |= icon->scale > 1;
    if (icon->label != NULL) {
        copy->label = pnp_arena_strdup(&text->spill, icon->label);
        pnp_icon_check_label(itemizer->fonts, icon, itemizer->place);
    }
    return copy;
}

/* An icon holds on to a word or number that it touches, as a letter would. A row of icons may wrap. */
static void add_icon(Itemizer *itemizer, const char *at, int level)
{
    if (itemizer->last != 0)
        get_last_item(itemizer)->break_after = get_last_item(itemizer)->kind == PNP_ITEM_ICON ||
                                               can_break_before(itemizer, at, PNP_ICON_AS_LETTER);

    const PnpIcon *icon = keep_icon(itemizer, itemizer->stretch->icon);
    const PnpSetting *setting = get_styling(itemizer, itemizer->stretch)->setting;
    float width = PNP_ICON_HEIGHT * pnp_icon_get_scale(icon) * (float)pnp_icon_get_aspect(icon);
    PnpItem item = {.icon = icon,
                    .setting = setting,
                    .width = (width + 2 * PNP_ICON_BEARING) * setting->scale + setting->letter_spacing,
                    .kind = PNP_ITEM_ICON,
                    .emphasis = itemizer->stretch->emphasis,
                    .level = level};
    g_array_append_val(itemizer->text->items, item);
    itemizer->last = PNP_ICON_AS_LETTER;
}

static gboolean is_soft_hyphen(const char *at)
{
    return (guint8)at[0] == 0xc2 && (guint8)at[1] == PNP_SOFT_HYPHEN;
}

/* A single no-break space between two words. Others are there to hold a width. */
static gboolean is_tie(const Itemizer *itemizer, const char *at)
{
    if (!itemizer->stretches_ties || at == itemizer->source ||
        strncmp(at, PNP_NO_BREAK_SPACE, strlen(PNP_NO_BREAK_SPACE)) != 0)
        return FALSE;

    gunichar before = g_utf8_get_char(g_utf8_prev_char(at)), after = g_utf8_get_char(g_utf8_next_char(at));
    return after != 0 && !g_unichar_isspace(before) && !g_unichar_isspace(after);
}

static inline gboolean continues_word(const Itemizer *itemizer, int start, int at)
{
    const char *text = itemizer->source;
    const guint8 *levels = itemizer->levels;
    return !pnp_is_blank(text[at]) && !is_soft_hyphen(text + at) && !is_tie(itemizer, text + at) &&
           (levels == NULL || levels[at] == levels[start]);
}

/* Of the word from @start, which holds the byte @at. An accent stays with its letter, even where the emphasis
 * ends between them. */
static int find_word_end(const Itemizer *itemizer, int start, int at, int limit)
{
    const char *text = itemizer->source;
    int end = at + 1;
    while (end < limit && continues_word(itemizer, start, end))
        end++;

    while ((guint8)text[end] >= 0x80 && g_unichar_ismark(g_utf8_get_char(text + end)))
        end = (int)(g_utf8_next_char(text + end) - text);
    return end;
}

/* Whether the two differ at most in colour and decoration. */
static gboolean are_shaped_alike(Itemizer *itemizer, const PnpStretch *a, const PnpStretch *b)
{
    if (b->icon != NULL || ((a->emphasis ^ b->emphasis) & (PNP_FACE_EMPHASIS | PNP_BOXED | PNP_HANGING)) != 0)
        return FALSE;

    const PnpTypeface *typeface = get_typeface(itemizer, a);
    const PnpSetting *first = get_styling(itemizer, a)->setting, *second = get_styling(itemizer, b)->setting;
    return first->scale == second->scale && first->rise == second->rise &&
           typeface == get_typeface(itemizer, b);
}

static gboolean starts_glyph(const PnpWord *word, int offset)
{
    for (const PnpSegment *segment = word->segments; segment < word->segments + word->segment_count;
         segment++) {
        int inside = offset - (int)(segment->text - word->letters.text);
        for (int i = 0; i < segment->glyph_count && inside > 0; i++)
            if ((int)segment->glyphs[i].cluster == inside)
                return TRUE;
        if (inside == 0)
            return TRUE;
    }
    return FALSE;
}

/* A word goes on into the next stretches that are shaped alike, unless a ligature would then lie in two. */
static int extend_word(Itemizer *itemizer, int start, int end)
{
    const char *text = itemizer->source;
    const PnpStretch *last = itemizer->stretch;
    int whole = end;
    while (whole == last->end && whole < itemizer->paragraph_end && continues_word(itemizer, start, whole) &&
           whole - start < LONGEST_SHARED && are_shaped_alike(itemizer, itemizer->stretch, last + 1)) {
        last++;
        whole = find_word_end(itemizer, start, whole, MIN(last->end, itemizer->paragraph_end));
    }
    if (whole == end)
        return end;

    const PnpWord *word = shape_in_context(itemizer, text + start, whole - start, 0);
    for (const PnpStretch *stretch = itemizer->stretch; stretch < last; stretch++)
        if (!starts_glyph(word, stretch->end - start))
            return end;
    return whole;
}

/* Adds what starts at @at, and returns where that ends. */
static int add_next(Itemizer *itemizer, int at, int limit)
{
    const char *text = itemizer->source;
    const guint8 *levels = itemizer->levels;
    int level = levels != NULL ? levels[at] : 0;
    if (itemizer->stretch->icon != NULL) {
        add_icon(itemizer, text + at, level);
        return limit;
    }

    int end = at + 1;
    gboolean bears_mark = text[at] == ' ' && end < limit && (guint8)text[end] >= 0x80 &&
                          g_unichar_type(g_utf8_get_char(text + end)) == G_UNICODE_ENCLOSING_MARK;
    if (pnp_is_blank(text[at]) && !bears_mark) {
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
        end = find_word_end(itemizer, at, at, limit);
        if (end == limit && level % 2 == 0)
            end = extend_word(itemizer, at, end);
        add_word(itemizer, text + at, end - at, level);
    }
    return end;
}

static void add_paragraph(Itemizer *itemizer, int start, int end)
{
    PnpItem last = {.kind = PNP_ITEM_END};
    if (itemizer->levels != NULL && start < end)
        last.level =
            pnp_paragraph_find_levels(itemizer->source + start, end - start, itemizer->levels + start);
    itemizer->last = 0;
    itemizer->paragraph_start = start;
    itemizer->paragraph_end = end;

    for (int at = start; at < end;) {
        move_to(itemizer, itemizer->source + at);
        at = add_next(itemizer, at, MIN(end, itemizer->stretch->end));
    }
    g_array_append_val(itemizer->text->items, last);
    g_clear_pointer(&itemizer->breaks, g_free);
}

void pnp_text_itemize(PnpText *text, const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style,
                      double width, PnpPlace place)
{
    const char *source = rich->text->str;
    int length = (int)rich->text->len;
    while (length > 0 && pnp_is_blank(source[length - 1]))
        length--;

    guint8 *levels = pnp_may_run_right_to_left(source, source + length) ? g_malloc0(length) : NULL;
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
                         .plain.setting = &text->plain,
                         .levels = levels,
                         .syllables = syllables};

    text->cap_height = (float)get_typeface(&itemizer, &(PnpStretch){0})->cap_height;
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
