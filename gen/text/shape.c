/* Cuts words into segments, and keeps them. A word's glyphs depend only on its key, so they are the
 * same whichever thread came first and whether or not the cache had room. */
#include "text/shape.h"

#include "text/segment.h"

#include <stdatomic.h>

#define MAX_CACHED_WORD_BYTES 512
#define EN_DASH 0x2013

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

static PnpFontChoice choose_face(PnpShaping *shaping, gunichar character, const PnpFontChoice *current)
{
    if (pnp_needs_no_glyph(character))
        return current != NULL ? *current : pnp_typeface_choose(shaping->typeface, ' ');
    if (current != NULL && current->face != NULL && g_unichar_ismark(character) &&
        pnp_face_covers(current->face, character))
        return *current;
    return pnp_typeface_choose(shaping->typeface, character);
}

/* A letter that is typed as a base and accents may be in a font only as one character, which HarfBuzz then
 * takes. Returns where the accents end that @choice serves in this way. */
static const char *choose_for_whole_letter(const PnpShaping *shaping, const char *at, PnpFontChoice *choice)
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

/* @before is what serves the character before, or NULL at the word's start. */
static PnpLetterChoice choose(PnpShaping *shaping, const char *at, const PnpLetterChoice *before)
{
    PnpLetterChoice choice = {0};
    if (before != NULL && at < before->emoji.end) {
        choice = *before; /* the rest of a sequence that no one font has */
    } else {
        choice.emoji = pnp_emoji_read(at, shaping->text + shaping->length);
        if (choice.emoji.look != PNP_ANY_LOOK &&
            pnp_emoji_choose(shaping->typeface, choice.emoji, &choice.font, &choice.thwarted)) {
            choice.end = choice.emoji.end;
            choice.is_emoji = choice.emoji.look != PNP_TEXT_ASKED;
            return choice;
        }
    }

    choice.font = choose_face(shaping, g_utf8_get_char(at), before != NULL ? &before->font : NULL);
    choice.end = choose_for_whole_letter(shaping, at, &choice.font);
    return choice;
}

/* Returns: (nullable): NULL for plain letters and digits, the commonest word, which cannot break. */
static PangoLogAttr *find_breaks(const PnpShaping *shaping)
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

/* Each emoji is a segment of its own, and so is each character that no font has. */
static gboolean changes_face(const PnpLetterChoice *current, const PnpLetterChoice *next, gunichar character)
{
    gboolean stands_alone = current->is_emoji || current->thwarted || next->is_emoji || next->thwarted;
    if (stands_alone && next->emoji.start != current->emoji.start && !pnp_needs_no_glyph(character))
        return TRUE;
    return next->font.face != current->font.face ||
           (next->font.face == NULL && !pnp_needs_no_glyph(character));
}

/* Cuts the word where its face or script changes, and where a line may end. */
static void itemize(PnpShaping *shaping)
{
    PangoLogAttr *breaks = find_breaks(shaping);
    const char *start = shaping->text, *end = start + shaping->length;
    PnpLetterChoice current = {.end = start};
    GUnicodeScript script = G_UNICODE_SCRIPT_COMMON;

    int index = 0;
    for (const char *at = start; at < end; at = g_utf8_next_char(at), index++) {
        gunichar character = g_utf8_get_char(at);
        if (current.is_emoji && (at < current.end || pnp_needs_no_glyph(character)))
            continue;

        PnpLetterChoice choice =
            at < current.end ? current : choose(shaping, at, index > 0 ? &current : NULL);
        GUnicodeScript own = g_unichar_get_script(character);

        gboolean can_break =
            index > 0 && breaks != NULL && breaks[index].is_line_break && !continues_range(at, character);
        if (index > 0 &&
            (can_break || changes_face(&current, &choice, character) || changes_script(script, own))) {
            pnp_shaping_add_segment(shaping, &current, script, start, at, can_break);
            start = at;
            script = G_UNICODE_SCRIPT_COMMON;
        }

        current = choice;
        if (is_real_script(own))
            script = own;
    }
    pnp_shaping_add_segment(shaping, &current, script, start, end, FALSE);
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
    PnpShaping shaping = {.typeface = key->typeface,
                          .arena = arena,
                          .text = context + letters->before,
                          .context = context,
                          .length = letters->length,
                          .context_length = count_with_context(letters),
                          .analysis = {.level = letters->right_to_left ? 1 : 0,
                                       .language = pango_language_from_string(language)},
                          .shaped = pango_glyph_string_new(),
                          .segments = segments};

    itemize(&shaping);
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

/* Measuring glyphs needs the lock, and the cache has each letter by itself. */
static PnpInk find_ink(const PnpTypeface *typeface, const PnpSegment *slice, PnpArena *spill)
{
    PnpInk ink = PNP_NO_INK;
    for (int first = 0, end = 0; first < slice->glyph_count; first = end) {
        const PnpGlyph *from = &slice->glyphs[first];
        while (end < slice->glyph_count && slice->glyphs[end].cluster <= from->cluster)
            end++;

        int text_end = end < slice->glyph_count ? (int)slice->glyphs[end].cluster : slice->text_length;
        PnpLetters letter = {.text = slice->text + from->cluster, .length = text_end - (int)from->cluster};
        pnp_ink_add(&ink, pnp_word_shape(typeface, &letter, spill)->segments->ink, 1, from->x, 0);
    }
    return ink;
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

    slice->ink = find_ink(typeface, slice, spill);
    return slice;
}
