/* Shapes words through Pango, and keeps them. A word's glyphs depend only on its key, so they are the
 * same whichever thread came first and whether or not the cache had room. */
#include "text/shape.h"

#include "text/rich.h"

#include <stdatomic.h>

#define MAX_CACHED_WORD_BYTES 512
#define EN_DASH 0x2013

/* The box that stands for a missing glyph. */
#define GAP_WIDTH 0.7F
#define GAP_INK ((PnpInk){0.08F, -0.72F, 0.62F, 0})

typedef struct {
    const PnpTypeface *typeface;
    PnpArena *arena;
    const char *text, *context;
    int length, context_length;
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

gboolean pnp_script_joins(GUnicodeScript script)
{
    return script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_SYRIAC ||
           script == G_UNICODE_SCRIPT_NKO || script == G_UNICODE_SCRIPT_MONGOLIAN ||
           script == G_UNICODE_SCRIPT_MANDAIC || script == G_UNICODE_SCRIPT_ADLAM;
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
    for (int steps = 0; at > text && steps < PNP_MOST_MARKS; steps++, at = g_utf8_prev_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_ismark(character) && !needs_no_glyph(character))
            break;
    }
    return (guint32)(at - text);
}

static gboolean needs_ink(gunichar c)
{
    /* Hangul's fillers, the empty cell of Braille, and what stands for an icon. */
    gboolean is_filler =
        c == 0x115f || c == 0x1160 || c == 0x3164 || c == 0xffa0 || c == 0x2800 || c == 0xfffc;
    return g_unichar_isgraph(c) && !g_unichar_isspace(c) && !g_unichar_ismark(c) && !is_filler;
}

/* A font may put an empty glyph in a character's place where a neighbour draws both, as for "->". */
static gboolean is_own_glyph(const PnpSegment *segment, gunichar character, guint32 glyph)
{
    hb_codepoint_t own = 0;
    return hb_font_get_nominal_glyph(segment->face->font.font, character, &own) && own == glyph;
}

static gboolean lacks_ink(const PnpSegment *segment, guint32 glyph)
{
    PnpInk ink = measure_glyph(segment, glyph);
    return ink.left > ink.right;
}

static gboolean draws_alphabet(const PnpSegment *segment, gunichar first, gunichar last)
{
    hb_codepoint_t glyph = 0;
    for (gunichar letter = first; letter <= last; letter++)
        if (!hb_font_get_nominal_glyph(segment->face->font.font, letter, &glyph) || lacks_ink(segment, glyph))
            return FALSE;
    return TRUE;
}

gboolean pnp_segment_has_text_font(const PnpSegment *segment)
{
    return draws_alphabet(segment, 'A', 'Z') || draws_alphabet(segment, 'a', 'z');
}

/* This has to wait for shaping: a font of icons has blank letters too, and draws their ligatures. */
static const char *find_blank(const PnpSegment *segment)
{
    if (segment->face->origin == PNP_FONT_BUNDLED)
        return NULL;

    for (int i = 0; i < segment->glyph_count; i++) {
        const char *letter = segment->text + segment->glyphs[i].cluster;
        gboolean shares_letter =
            (i > 0 && segment->glyphs[i - 1].cluster == segment->glyphs[i].cluster) ||
            (i + 1 < segment->glyph_count && segment->glyphs[i + 1].cluster == segment->glyphs[i].cluster);
        gunichar character = g_utf8_get_char(letter);
        if (!shares_letter && lacks_ink(segment, segment->glyphs[i].id) && needs_ink(character) &&
            is_own_glyph(segment, character, segment->glyphs[i].id))
            return letter;
    }
    return NULL;
}

static void shape_segment(Shaping *shaping, PnpSegment *segment, GUnicodeScript script)
{
    const PangoGlyphString *shaped = shaping->shaped;
    shaping->analysis.font = segment->face->shaper;
    shaping->analysis.script = (guint8)script;
    pango_shape_with_flags(segment->text, segment->text_length, shaping->context, shaping->context_length,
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
        if (starts_letter && !pnp_script_joins(script))
            segment->letter_count++;

        glyphs[segment->glyph_count++] = glyph;
        pnp_ink_add(&segment->ink, measure_glyph(segment, glyph.id), 1, glyph.x, glyph.y);
        segment->width += info->geometry.width / em;
    }
    segment->glyphs = glyphs;
    segment->blank = find_blank(segment);
}

static gboolean has_alphabet(const PnpFace *face, GUnicodeScript script)
{
    static const gunichar first_letters[] = {'A',   'a',   0x391,  0x3b1,  0x410, 0x430,
                                             0x5d0, 0x627, 0x3042, 0x4e00, 0xac00};

    for (gsize i = 0; i < G_N_ELEMENTS(first_letters); i++)
        if (g_unichar_get_script(first_letters[i]) == script && pnp_face_covers(face, first_letters[i]))
            return TRUE;
    return FALSE;
}

/* The bundled fonts are cut to complete each other, and no one expects a font to have symbols. */
static void judge_fallback(const PnpTypeface *typeface, PnpSegment *segment, GUnicodeScript script)
{
    const PnpFace *wanted = typeface->choices[0].named ? typeface->choices[0].face : NULL;
    if (wanted == NULL || g_strcmp0(wanted->bundled_name, "han") == 0 ||
        g_strcmp0(segment->face->bundled_name, "symbols") == 0)
        return;

    segment->mixed = has_alphabet(wanted, script);
    if (segment->mixed || (wanted->origin != PNP_FONT_BUNDLED && !segment->borrowed))
        segment->replaced = wanted;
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
        if (!choice->named)
            judge_fallback(shaping->typeface, &segment, script);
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

/* A letter that is typed as a base and accents may be in a font only as one character, which HarfBuzz then
 * takes. Returns where the accents end that @choice serves in this way. */
static const char *choose_for_whole_letter(const Shaping *shaping, const char *at, PnpFontChoice *choice)
{
    const char *next = g_utf8_next_char(at), *end = shaping->text + shaping->length;
    gunichar letter = g_utf8_get_char(at), composed = 0;
    gboolean has_accents = TRUE;
    for (; next < end && g_unichar_compose(letter, g_utf8_get_char(next), &composed);
         next = g_utf8_next_char(next)) {
        has_accents &= choice->face != NULL && pnp_face_covers(choice->face, g_utf8_get_char(next));
        letter = composed;
    }
    if (has_accents)
        return at;

    PnpFontChoice whole = pnp_typeface_choose(shaping->typeface, letter);
    if (whole.face == NULL)
        return at;
    *choice = whole;
    return next;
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
    const char *start = shaping->text, *end = start + shaping->length, *letter_end = start;
    PnpFontChoice current = {0};
    GUnicodeScript script = G_UNICODE_SCRIPT_COMMON;

    int index = 0;
    for (const char *at = start; at < end; at = g_utf8_next_char(at), index++) {
        gunichar character = g_utf8_get_char(at);
        PnpFontChoice choice = current;
        if (at >= letter_end) {
            choice = choose_face(shaping, character, index > 0 ? &current : NULL);
            letter_end = choose_for_whole_letter(shaping, at, &choice);
        }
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

static int count_with_context(const PnpLetters *letters)
{
    return letters->before + letters->length + letters->after;
}

static PnpWord *make_word(const PnpWord *key, PnpArena *arena)
{
    const PnpFontRequest *request = &key->typeface->request;
    const char *language = request->language != NULL ? request->language : "en";
    g_autoptr(GArray) segments = g_array_sized_new(FALSE, FALSE, sizeof(PnpSegment), 2);
    const PnpLetters *letters = &key->letters;
    const char *context =
        pnp_arena_strndup(arena, letters->text - letters->before, count_with_context(letters));
    Shaping shaping = {.typeface = key->typeface,
                       .arena = arena,
                       .text = context + letters->before,
                       .context = context,
                       .length = letters->length,
                       .context_length = count_with_context(letters),
                       .analysis = {.level = letters->right_to_left ? 1 : 0,
                                    .language = pango_language_from_string(language)},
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
    word->letters.text = shaping.text;
    word->segment_count = (int)segments->len;
    memcpy(word->segments, segments->data, segments->len * sizeof(PnpSegment));
    return word;
}

static gboolean are_same_letters(const PnpLetters *a, const PnpLetters *b)
{
    return a->length == b->length && a->before == b->before && a->after == b->after &&
           a->right_to_left == b->right_to_left &&
           memcmp(a->text - a->before, b->text - b->before, count_with_context(a)) == 0;
}

static const PnpWord *find_word(const PnpWord *word, const PnpWord *key)
{
    while (word != NULL &&
           (word->typeface != key->typeface || !are_same_letters(&word->letters, &key->letters)))
        word = word->next;
    return word;
}

static const PnpWord *add_word(PnpFontLibrary *library, const PnpWord *key, guint bucket, PnpArena *spill)
{
    const PnpWord *first = atomic_load(&library->words[bucket]);
    const PnpWord *known = find_word(first, key);
    if (known != NULL)
        return known;
    if (library->word_bytes > PNP_MAX_WORD_CACHE || key->letters.length > MAX_CACHED_WORD_BYTES)
        return make_word(key, spill);

    PnpWord *word = make_word(key, &library->arena);
    library->word_bytes += sizeof *word + word->segment_count * sizeof(PnpSegment) +
                           count_with_context(&key->letters) * (1 + sizeof(PnpGlyph));
    word->next = first;
    atomic_store(&library->words[bucket], word);
    return word;
}

const PnpWord *pnp_word_shape(const PnpTypeface *typeface, const PnpLetters *letters, PnpArena *spill)
{
    PnpFontLibrary *library = typeface->fonts->library;
    const PnpWord key = {.typeface = typeface, .letters = *letters};

    guint32 hash = (guint32)((guintptr)typeface >> 4);
    for (int i = -letters->before; i < letters->length + letters->after; i++)
        hash = (hash ^ (guint8)letters->text[i]) * 16777619U; /* FNV-1a */
    guint bucket = (hash ^ hash >> 15) % PNP_WORD_BUCKETS;

    const PnpWord *word = find_word(atomic_load(&library->words[bucket]), &key);
    if (word == NULL) {
        pnp_lock(&library->lock);
        word = add_word(library, &key, bucket, spill);
        pnp_unlock(&library->lock);
    }
    return word;
}

const PnpSegment *pnp_segment_slice(const PnpTypeface *typeface, const PnpSegment *segment, int first,
                                    int end, PnpArena *spill)
{
    gboolean is_last = end == segment->glyph_count;
    PnpGlyph from = first > 0 ? segment->glyphs[first] : (PnpGlyph){0};
    PnpGlyph to =
        is_last ? (PnpGlyph){.cluster = segment->text_length, .x = segment->width} : segment->glyphs[end];

    PnpGlyph *glyphs = pnp_arena_copy(spill, segment->glyphs + first, (end - first) * sizeof *glyphs);
    int letters = 0;
    for (int i = 0; i < end - first; i++) {
        glyphs[i].cluster -= from.cluster;
        glyphs[i].x -= from.x;
        letters += i == 0 || glyphs[i].cluster != glyphs[i - 1].cluster;
    }

    PnpSegment *slice = pnp_arena_copy(spill, segment, sizeof *segment);
    slice->text += from.cluster;
    slice->text_length = (int)(to.cluster - from.cluster);
    slice->glyphs = glyphs;
    slice->glyph_count = end - first;
    slice->letter_count = MIN(letters, segment->letter_count);
    slice->width = to.x - from.x;
    slice->break_after = is_last && segment->break_after;

    /* Measuring glyphs needs the lock, and the cache has these letters by themselves. */
    const PnpWord *alone =
        pnp_word_shape(typeface, &(PnpLetters){.text = slice->text, .length = slice->text_length}, spill);
    slice->ink = alone->segments->ink;
    return slice;
}
