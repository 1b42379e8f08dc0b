/* Shapes words through Pango, and keeps them. A word's glyphs depend on nothing round it, so they are the
 * same whichever thread came first and whether or not the cache had room. */
#include "text/shape.h"

#include <stdatomic.h>

#define MAX_CACHED_WORD_BYTES 512
#define MOST_MARKS 32 /* on one letter */
#define EN_DASH 0x2013
/* Below this block, only a hyphen lets a line end between two characters. */
#define GENERAL_PUNCTUATION 0x2000

/* The box that stands for a missing glyph. */
#define GAP_WIDTH 0.7F
#define GAP_INK ((PnpInk){0.08F, -0.72F, 0.62F, 0})

typedef struct {
    const PnpTypeface *typeface;
    PnpArena *arena;
    const char *text;
    int length;
    PangoAnalysis analysis;
    PangoGlyphString *shaped;
    GArray *segments;
} Shaping;

/* Joiners, variation selectors, direction marks and their like. */
static gboolean needs_no_glyph(gunichar c)
{
    return c == 0x34f || c == 0x61c || (c >= 0x180b && c <= 0x180e) || (c >= 0x200b && c <= 0x200f) ||
           (c >= 0x202a && c <= 0x202e) || (c >= 0x2060 && c <= 0x206f) || (c >= 0xfe00 && c <= 0xfe0f) ||
           c == 0xfeff || (c >= 0xe0000 && c <= 0xe0fff);
}

static gboolean is_real_script(GUnicodeScript script)
{
    return script > G_UNICODE_SCRIPT_INHERITED && script != G_UNICODE_SCRIPT_UNKNOWN;
}

static PnpInk measure_glyph(const PnpSegment *segment, guint32 glyph)
{
    const PnpFont *font = &segment->face->font;
    hb_glyph_extents_t extents;
    if (!hb_font_get_glyph_extents(font->font, glyph, &extents) || extents.width == 0)
        return PNP_NO_INK;

    float em = (float)font->units_per_em;
    float grown = segment->thicken ? PNP_THICKENING / 2 : 0;
    PnpInk ink = {extents.x_bearing / em - grown, -extents.y_bearing / em - grown,
                  (extents.x_bearing + extents.width) / em + grown,
                  -(extents.y_bearing + extents.height) / em + grown};

    if (segment->slant) {
        ink.left -= ink.bottom * PNP_SLANT;
        ink.right -= ink.top * PNP_SLANT;
    }
    return ink;
}

/* A mark or a joiner belongs to the letter before it. */
static guint32 find_letter(const char *text, int offset)
{
    const char *at = text + offset;
    for (int steps = 0; at > text && steps < MOST_MARKS; steps++, at = g_utf8_prev_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_ismark(character) && !needs_no_glyph(character))
            break;
    }
    return (guint32)(at - text);
}

static void shape_segment(Shaping *shaping, PnpSegment *segment, GUnicodeScript script)
{
    const PangoGlyphString *shaped = shaping->shaped;
    shaping->analysis.font = segment->face->shaper;
    shaping->analysis.script = (guint8)script;
    pango_shape_with_flags(segment->text, segment->text_length, shaping->text, shaping->length,
                           &shaping->analysis, shaping->shaped, PANGO_SHAPE_NONE);

    PnpGlyph *glyphs = pnp_arena_new(shaping->arena, PnpGlyph, shaped->num_glyphs);
    float em = (float)segment->face->font.units_per_em;
    for (int i = 0; i < shaped->num_glyphs; i++) {
        const PangoGlyphInfo *info = &shaped->glyphs[i];
        if (info->glyph == PANGO_GLYPH_EMPTY || (info->glyph & PANGO_GLYPH_UNKNOWN_FLAG))
            continue;

        PnpGlyph glyph = {info->glyph, find_letter(segment->text, shaped->log_clusters[i]),
                          segment->width + info->geometry.x_offset / em, info->geometry.y_offset / em};
        gboolean starts_letter =
            segment->glyph_count == 0 || glyphs[segment->glyph_count - 1].cluster != glyph.cluster;
        if (starts_letter && script != G_UNICODE_SCRIPT_ARABIC)
            segment->letter_count++;

        glyphs[segment->glyph_count++] = glyph;
        pnp_ink_add(&segment->ink, measure_glyph(segment, glyph.id), 1, glyph.x, glyph.y);
        segment->width += info->geometry.width / em;
    }
    segment->glyphs = glyphs;
}

static void add_segment(Shaping *shaping, const PnpFontChoice *choice, GUnicodeScript script,
                        const char *from, const char *to, gboolean break_after)
{
    PnpSegment segment = {.face = choice->face,
                          .text = from,
                          .text_length = (int)(to - from),
                          .ink = PNP_NO_INK,
                          .thicken = choice->thicken,
                          .slant = choice->slant,
                          .borrowed = choice->face != NULL && !choice->named &&
                                      choice->file.origin == PNP_FONT_SYSTEM,
                          .break_after = break_after};

    if (segment.face != NULL) {
        shape_segment(shaping, &segment, script);
    } else {
        segment.width = GAP_WIDTH;
        segment.ink = GAP_INK;
    }
    g_array_append_val(shaping->segments, segment);
}

static PnpFontChoice choose_face(Shaping *shaping, gunichar character, const PnpFontChoice *current)
{
    if (needs_no_glyph(character))
        return current != NULL ? *current : pnp_typeface_choose(shaping->typeface, ' ');
    if (current != NULL && current->face != NULL && g_unichar_ismark(character) &&
        pnp_face_covers(current->face, character))
        return *current;
    return pnp_typeface_choose(shaping->typeface, character);
}

/* Returns: (nullable): NULL for plain letters and digits, the commonest word, which cannot break. */
static PangoLogAttr *find_breaks(const Shaping *shaping)
{
    int plain = 0;
    while (plain < shaping->length && g_ascii_isalnum(shaping->text[plain]))
        plain++;
    if (plain >= shaping->length - 1 && (guint8)shaping->text[shaping->length - 1] < 0x80)
        return NULL;

    int count = (int)g_utf8_strlen(shaping->text, shaping->length) + 1;
    PangoLogAttr *attributes = g_new0(PangoLogAttr, count);
    pango_get_log_attrs(shaping->text, shaping->length, shaping->analysis.level, shaping->analysis.language,
                        attributes, count);
    return attributes;
}

/* As in "10–13". A line may end at @at, so a character precedes it. */
static gboolean continues_range(const char *at, gunichar character)
{
    return g_unichar_isdigit(character) && g_utf8_get_char(g_utf8_prev_char(at)) == EN_DASH;
}

static gboolean changes_script(GUnicodeScript script, GUnicodeScript next)
{
    return is_real_script(script) && is_real_script(next) && next != script;
}

/* Each character that no font has is a segment of its own. */
static gboolean changes_face(const PnpFontChoice *current, const PnpFontChoice *next, gunichar character)
{
    return next->face != current->face || (next->face == NULL && !needs_no_glyph(character));
}

/* Cuts the word where its face or script changes, and where a line may end. */
static void itemize(Shaping *shaping)
{
    PangoLogAttr *breaks = find_breaks(shaping);
    const char *start = shaping->text, *end = start + shaping->length;
    PnpFontChoice current = {0};
    GUnicodeScript script = G_UNICODE_SCRIPT_COMMON;

    int index = 0;
    for (const char *at = start; at < end; at = g_utf8_next_char(at), index++) {
        gunichar character = g_utf8_get_char(at);
        PnpFontChoice choice = choose_face(shaping, character, index > 0 ? &current : NULL);
        GUnicodeScript own = g_unichar_get_script(character);

        gboolean can_break =
            index > 0 && breaks != NULL && breaks[index].is_line_break && !continues_range(at, character);
        if (index > 0 &&
            (can_break || changes_face(&current, &choice, character) || changes_script(script, own))) {
            add_segment(shaping, &current, script, start, at, can_break);
            start = at;
            script = G_UNICODE_SCRIPT_COMMON;
        }

        current = choice;
        if (is_real_script(own))
            script = own;
    }
    add_segment(shaping, &current, script, start, end, FALSE);
    g_free(breaks);
}

static PnpWord *make_word(const PnpWord *key, PnpArena *arena)
{
    const PnpFontRequest *request = &key->typeface->request;
    const char *language = request->language != NULL ? request->language : "en";
    g_autoptr(GArray) segments = g_array_sized_new(FALSE, FALSE, sizeof(PnpSegment), 2);
    Shaping shaping = {
        .typeface = key->typeface,
        .arena = arena,
        .text = pnp_arena_strndup(arena, key->text, key->length),
        .length = key->length,
        .analysis = {.level = key->right_to_left ? 1 : 0, .language = pango_language_from_string(language)},
        .shaped = pango_glyph_string_new(),
        .segments = segments};

    GSList no_ligatures = {0};
    if (request->spaced) {
        no_ligatures.data = pango_attr_font_features_new("liga=0,clig=0");
        shaping.analysis.extra_attrs = &no_ligatures;
    }

    itemize(&shaping);
    g_clear_pointer(&no_ligatures.data, pango_attribute_destroy);
    pango_glyph_string_free(shaping.shaped);

    PnpWord *word = pnp_arena_alloc(arena, sizeof *word + segments->len * sizeof(PnpSegment));
    *word = *key;
    word->text = shaping.text;
    word->segment_count = (int)segments->len;
    memcpy(word->segments, segments->data, segments->len * sizeof(PnpSegment));
    return word;
}

static const PnpWord *find_word(const PnpWord *word, const PnpWord *key)
{
    while (word != NULL &&
           (word->typeface != key->typeface || word->length != key->length ||
            word->right_to_left != key->right_to_left || memcmp(word->text, key->text, key->length) != 0))
        word = word->next;
    return word;
}

static const PnpWord *add_word(PnpFontLibrary *library, const PnpWord *key, guint bucket, PnpArena *spill)
{
    const PnpWord *first = atomic_load(&library->words[bucket]);
    const PnpWord *known = find_word(first, key);
    if (known != NULL)
        return known;
    if (library->word_bytes > PNP_MAX_WORD_CACHE || key->length > MAX_CACHED_WORD_BYTES)
        return make_word(key, spill);

    PnpWord *word = make_word(key, &library->arena);
    library->word_bytes +=
        sizeof *word + word->segment_count * sizeof(PnpSegment) + word->length * (1 + sizeof(PnpGlyph));
    word->next = first;
    atomic_store(&library->words[bucket], word);
    return word;
}

const PnpWord *pnp_word_shape(const PnpTypeface *typeface, const char *text, int length,
                              gboolean right_to_left, PnpArena *spill)
{
    PnpFontLibrary *library = typeface->fonts->library;
    const PnpWord key = {
        .typeface = typeface, .text = text, .length = length, .right_to_left = right_to_left};

    guint32 hash = (guint32)((guintptr)typeface >> 4);
    for (int i = 0; i < length; i++)
        hash = (hash ^ (guint8)text[i]) * 16777619U; /* FNV-1a */
    guint bucket = (hash ^ hash >> 15) % PNP_WORD_BUCKETS;

    const PnpWord *word = find_word(atomic_load(&library->words[bucket]), &key);
    if (word == NULL) {
        pnp_lock(&library->lock);
        word = add_word(library, &key, bucket, spill);
        pnp_unlock(&library->lock);
    }
    return word;
}

gboolean pnp_can_break_between(gunichar before, gunichar after)
{
    if (before < GENERAL_PUNCTUATION && after < GENERAL_PUNCTUATION)
        return before == '-' && g_unichar_isalpha(after);

    char pair[12];
    int length = g_unichar_to_utf8(before, pair);
    length += g_unichar_to_utf8(after, pair + length);

    PangoLogAttr attributes[3] = {0};
    pango_default_break(pair, length, NULL, attributes, G_N_ELEMENTS(attributes));
    return attributes[1].is_line_break;
}
