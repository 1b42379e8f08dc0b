/* Splits a file's name into words, and finds those that name a side. */
#include "kinds/deck/folder_names.h"

#include "base/words.h"
#include "platform/threads.h"

#include <stdlib.h>
#include <string.h>

static const char *const back_words[] = {"back",       "backs",     "backside",   "cardback", "rear",
                                         "verso",      "rückseite", "rueckseite", "reverso",  "dorso",
                                         "achterkant", "rewers",    "рубашка",    NULL};
static const char *const front_words[] = {"front",    "fronts",  "frontside",   "cardfront", "face",
                                          "recto",    "obverse", "vorderseite", "anverso",   "fronte",
                                          "voorkant", "awers",   NULL};
static const char *const doubtful_back_words[] = {"b", "reverse", "retro", "dos", NULL};
static const char *const doubtful_front_words[] = {"f", NULL};
static const char *const general_words[] = {
    "card",   "cards",  "deck",  "side", "all",    "common", "shared", "default", "generic",
    "main",   "design", "image", "art",  "copy",   "final",  "new",    "print",   "bleed",
    "with",   "v",      "x",     "dpi",  "px",     "cmyk",   "rgb",    "dark",    "light",
    "black",  "white",  "grey",  "gray", "red",    "green",  "blue",   "yellow",  "orange",
    "purple", "pink",   "brown", "gold", "silver", "plain",  NULL};

static GRegex *side_at_end, *word_pattern, *count_at_end, *likely_count, *back_before_scale, *everyday_suffix;

static void compile_patterns(void)
{
    side_at_end =
        g_regex_new("(?:^(?:card[-_ ]?)?|[-_ .]+\\[?|\\[)(back|front|face)\\]?$", G_REGEX_CASELESS, 0, NULL);
    back_before_scale = g_regex_new("[-_.]back@[0-9.]+x$", G_REGEX_CASELESS, 0, NULL);
    everyday_suffix = g_regex_new("[-_.(\\[](rear|backs?)[)\\]]?$", G_REGEX_CASELESS, 0, NULL);
    /* A number, or letters up to where a capital starts another word. */
    word_pattern = g_regex_new(
        "[0-9]+|\\p{Lu}+(?![\\p{Ll}\\p{M}])|\\p{Lu}?[\\p{Ll}\\p{Lo}\\p{Lm}\\p{M}]+|\\p{S}", 0, 0, NULL);
    count_at_end = g_regex_new("\\[(face|front|back), *([0-9]{1,4})\\]$", G_REGEX_CASELESS, 0, NULL);
    likely_count =
        g_regex_new("^([2-9]|[1-9][0-9])[x×][-_ ]|[-_ (\\[]([x×] ?([2-9]|[1-9][0-9])|([2-9]|[1-9][0-9])[x×])"
                    "[)\\]]?([-_ ](front|face))?$|\\[([2-9]|[1-9][0-9])\\]$",
                    G_REGEX_CASELESS, 0, NULL);
}

static void need_patterns(void)
{
    static PnpOnce once = PNP_ONCE_INIT;
    pnp_once(&once, compile_patterns);
}

typedef struct {
    char *text;         /* in lower case; a number has no leading zeros */
    gboolean is_spaced; /* no other mark than a space touches it */
} Word;

static void word_clear(gpointer word)
{
    g_free(((Word *)word)->text);
}

static gboolean stands_in_phrase(const char *text, int start, int end)
{
    gboolean before =
        start == 0 || (start > 1 && text[start - 1] == ' ' && strchr("-_", text[start - 2]) == NULL);
    gboolean after = text[end] == '\0' || (text[end] == ' ' && text[end + 1] != '-' && text[end + 1] != '_');
    return before && after;
}

static GArray *split_words(const char *stem)
{
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Word));
    g_array_set_clear_func(words, word_clear);

    g_autofree char *text =
        g_utf8_normalize(stem, -1, G_NORMALIZE_NFC); /* macOS splits letters from accents */
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(word_pattern, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start = 0, end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        gboolean is_spaced = stands_in_phrase(text, start, end);
        while (text[start] == '0' && start + 1 < end)
            start++;

        Word word = {g_utf8_strdown(text + start, end - start), is_spaced};
        g_array_append_val(words, word);
    }
    return words;
}

/* Returns the index of the last of @words that is among @wanted, or -1. */
static int find_last(const GArray *words, const char *const *wanted)
{
    int index = (int)words->len - 1;
    while (index >= 0 && !g_strv_contains(wanted, g_array_index(words, Word, index).text))
        index--;
    return index;
}

/* The last counts: "back-alley-front" is a front. */
static int find_mark(const GArray *words, gboolean credulous, PnpPictureName *name)
{
    int back = find_last(words, back_words), front = find_last(words, front_words);
    if (MAX(back, front) < 0 && credulous && words->len > 1) {
        back = find_last(words, doubtful_back_words);
        front = find_last(words, doubtful_front_words);
        name->is_doubtful = MAX(back, front) >= 0;
    }

    if (MAX(back, front) >= 0)
        name->mark = back > front ? PNP_MARK_BACK : PNP_MARK_FRONT;
    return MAX(back, front);
}

/* "ace-back@2x" is as plain as "ace-back". */
static PnpEverydayWord find_everyday(const char *word, const char *stem)
{
    if (g_str_equal(word, "rear"))
        return PNP_EVERYDAY_REAR;
    gboolean is_back = g_str_equal(word, "back") || g_str_equal(word, "backs");
    return is_back && !g_regex_match(back_before_scale, stem, 0, NULL) ? PNP_EVERYDAY_BACK
                                                                       : PNP_EVERYDAY_NONE;
}

static void read_words(PnpPictureName *name, const char *stem, gboolean credulous)
{
    g_autoptr(GArray) words = split_words(stem);
    int marked = find_mark(words, credulous, name);
    name->is_phrase = marked >= 0 && words->len > 1 && g_array_index(words, Word, marked).is_spaced;
    name->is_general = TRUE;
    name->is_suffixed = g_regex_match(everyday_suffix, stem, 0, NULL);
    if (marked >= 0)
        name->everyday = find_everyday(g_array_index(words, Word, marked).text, stem);

    GString *loose = g_string_new(NULL);
    for (int i = 0; i < (int)words->len; i++) {
        const char *word = g_array_index(words, Word, i).text;
        if (i == marked)
            continue;

        g_string_append_printf(loose, "%s%s", loose->len > 0 ? " " : "", word);
        name->is_general &= g_ascii_isdigit(word[0]) || g_strv_contains(general_words, word);
    }
    name->loose = g_string_free(loose, FALSE);
}

/* Returns: (transfer full): @stem without the count. */
static char *take_count(PnpPictureName *name, const char *stem)
{
    g_auto(GStrv) parts = g_regex_split(count_at_end, stem, 0);
    if (g_strv_length(parts) < 3)
        return g_strdup(stem);

    name->copies = (int)strtol(parts[2], NULL, 10);
    return g_strdup_printf("%s[%s]", parts[0], parts[1]);
}

void pnp_picture_name_read(PnpPictureName *name, const char *stem, gboolean is_back, gboolean credulous)
{
    need_patterns();
    *name = (PnpPictureName){.copies = 1};
    g_autofree char *plain = take_count(name, stem);
    read_words(name, plain, credulous);

    g_auto(GStrv) parts = g_regex_split(side_at_end, plain, 0);
    gboolean ends_in_side = g_strv_length(parts) > 1;
    name->ends_in_back = ends_in_side && g_ascii_strcasecmp(parts[1], "back") == 0;
    name->name =
        g_strdup(ends_in_side && (is_back || name->ends_in_back || parts[0][0] != '\0') ? parts[0] : plain);
    name->exact = pnp_name_fold(name->name);
    name->sort_key = pnp_pad_numbers(name->exact);
}

void pnp_picture_name_clear(PnpPictureName *name)
{
    g_free(name->name);
    g_free(name->sort_key);
    g_free(name->exact);
    g_free(name->loose);
}

gboolean pnp_picture_name_suggests_copies(const char *stem)
{
    need_patterns();
    return g_regex_match(likely_count, stem, 0, NULL);
}
