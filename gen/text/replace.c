/* Finds the keys of `replace` in a text. */
#include "text/replace.h"

#include "text/html.h"

#include <stdlib.h>
#include <string.h>

#define EMOJI_SELECTOR "\ufe0f"
#define JOINER 0x200d
#define FIRST_SKIN_TONE 0x1f3fb
#define LAST_SKIN_TONE 0x1f3ff
#define LONGEST_NAME 64 /* in bytes, of an icon or a span's style */

typedef struct {
    const char *key; /* without emoji selectors, which one keyboard types and another does not */
    const char *value;
    gboolean is_word;
} Entry;

struct PnpReplacements {
    const Entry *entries;
    int starts[257]; /* those from starts[byte] on begin with that byte */
};

/* Chinese, Japanese and Thai have no spaces, so a word there ends anywhere. */
static gboolean is_in_word(gunichar c)
{
    if (c < 0x80)
        return g_ascii_isalnum((char)c);

    GUnicodeBreakType type = g_unichar_break_type(c);
    gboolean is_unspaced = type == G_UNICODE_BREAK_COMPLEX_CONTEXT ||
                           (g_unichar_iswide(c) && g_unichar_get_script(c) != G_UNICODE_SCRIPT_HANGUL);
    gboolean is_accent = g_unichar_ismark(c) && c != 0xfe0f && c != 0x20e3;
    return !is_unspaced && (g_unichar_isalnum(c) || is_accent);
}

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    if (a->key[0] != b->key[0])
        return (guint8)a->key[0] - (guint8)b->key[0];

    int longer = (int)strlen(b->key) - (int)strlen(a->key);
    return longer != 0 ? longer : strcmp(a->value, b->value);
}

const PnpReplacements *pnp_replacements_new(PnpArena *arena, int count, const char *const *keys,
                                            const char *const *values)
{
    Entry *entries = pnp_arena_new(arena, Entry, count + 1);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        g_autoptr(GString) key = g_string_new(keys[i]);
        g_string_replace(key, EMOJI_SELECTOR, "", 0);
        if (key->len > 0)
            entries[kept++] =
                (Entry){pnp_arena_strdup(arena, key->str), values[i], is_in_word(g_utf8_get_char(key->str))};
    }
    if (kept == 0)
        return NULL;
    qsort(entries, (gsize)kept, sizeof *entries, compare_entries);

    PnpReplacements *replacements = pnp_arena_new(arena, PnpReplacements, 1);
    replacements->entries = entries;
    for (int byte = 0, i = 0; byte <= 256; byte++) {
        while (i < kept && (guint8)entries[i].key[0] < byte)
            i++;
        replacements->starts[byte] = i;
    }
    return replacements;
}

static const char *skip_selector(const char *at)
{
    return *at == EMOJI_SELECTOR[0] && g_str_has_prefix(at, EMOJI_SELECTOR) ? at + strlen(EMOJI_SELECTOR)
                                                                            : at;
}

/* Returns: (nullable): where the key of @entry ends, if it starts at @at. */
static const char *match_entry(const Entry *entry, const char *at)
{
    for (const char *key = entry->key; *key != '\0'; key++) {
        if (*at != *key)
            return NULL;
        at = skip_selector(at + 1);
    }

    /* A fist is the same sign in any skin tone, but a sign that is joined to another is part of that. */
    gunichar last = g_utf8_get_char(g_utf8_prev_char(at)), next = g_utf8_get_char(at);
    if (!entry->is_word && next >= FIRST_SKIN_TONE && next <= LAST_SKIN_TONE) {
        at = g_utf8_next_char(at);
        next = g_utf8_get_char(at);
    }
    if (next == JOINER && !entry->is_word)
        return NULL;
    return entry->is_word && is_in_word(last) && is_in_word(next) ? NULL : at;
}

static gboolean match(const PnpReplacements *replacements, const char *at, gunichar before,
                      PnpReplaced *found)
{
    int first = replacements->starts[(guint8)*at], end = replacements->starts[(guint8)*at + 1];
    if (first == end || before == JOINER || (replacements->entries[first].is_word && is_in_word(before)))
        return FALSE;

    for (const Entry *entry = replacements->entries + first; entry < replacements->entries + end; entry++) {
        *found = (PnpReplaced){at, match_entry(entry, at), entry->value};
        if (found->end != NULL && !(entry->is_word && is_in_word(before)))
            return TRUE;
    }
    return FALSE;
}

gboolean pnp_replacements_start_at(const PnpReplacements *replacements, const char *at)
{
    PnpReplaced found;
    return replacements != NULL && match(replacements, at, ' ', &found);
}

/* Up to its closing colon, which may also open the next. */
static gsize measure_icon(const PnpVocabulary *vocabulary, const char *at)
{
    gsize length = strcspn(at + 1, ":(\n");
    if (length == 0 || length > LONGEST_NAME || strchr(":(", at[1 + length]) == NULL ||
        at[1 + length] == '\0' || vocabulary->has_icon == NULL)
        return 0;

    g_autofree char *name = g_strndup(at + 1, length);
    return vocabulary->has_icon(vocabulary, name) ? length + 2 : 0;
}

static gsize measure_rich_markup(const char *at)
{
    switch (*at) {
    case '\\':
        return at[1] == 'n' || at[1] == '\\' ? 2 : 0;
    case ']':
        return at[1] == '{' ? pnp_span_names_measure(at + 1) : 0;
    case '<':
        return pnp_tag_measure(at);
    case '&':
        return pnp_entity_measure(at);
    default:
        return 0;
    }
}

/* The bytes from @at on that are no prose. */
static gsize measure_markup(const PnpVocabulary *vocabulary, const char *at, gunichar before,
                            gboolean is_rich)
{
    if (*at == ':')
        return measure_icon(vocabulary, at);

    gboolean may_be_address = (*at == 'h' || *at == 'w') && !is_in_word(before);
    if (may_be_address &&
        (g_str_has_prefix(at, "http://") || g_str_has_prefix(at, "https://") || g_str_has_prefix(at, "www.")))
        return strcspn(at, " \t\n<]");
    return is_rich ? measure_rich_markup(at) : 0;
}

gboolean pnp_replacement_find(const PnpVocabulary *vocabulary, const char *text, gboolean is_rich,
                              PnpReplaced *found)
{
    const PnpReplacements *replacements = vocabulary->replacements;
    gunichar before = ' ';
    for (const char *at = text; replacements != NULL && *at != '\0';) {
        if (match(replacements, at, before, found))
            return TRUE;

        gsize markup = measure_markup(vocabulary, at, before, is_rich);
        before = markup > 0 ? ' ' : g_utf8_get_char(at);
        at = markup > 0 ? at + markup : g_utf8_next_char(at);
    }
    return FALSE;
}
