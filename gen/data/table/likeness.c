/* Looks for signs that a column's first cell is of a kind with the rest. "Goblin" above "Orc" gives none,
 * since "Monster" could stand there as well. */
#include "data/table/likeness.h"

#include "base/words.h"
#include "data/table/roles.h"

#include <string.h>

#define FEWEST_SORTED 6   /* cells below the first: a name seldom sorts before so many by chance */
#define SHORTEST_PHRASE 3 /* words */

static int count_words(const char *text)
{
    int count = 1;
    for (; *text != '\0'; text++)
        if (text[0] == ' ' && text[1] != ' ')
            count++;
    return count;
}

static const char *find_last_word(const char *text)
{
    const char *space = strrchr(text, ' ');
    return space != NULL ? space + 1 : text;
}

static gboolean ends_sentence(const char *text)
{
    return strchr(".!?", text[strlen(text) - 1]) != NULL;
}

/* "Spell name", "Animals", "What it does" */
static gboolean is_worded_as_name(const char *words)
{
    static const char *const nouns[] = {"action",    "activity", "adjective", "animal",     "begriff", "card",
                                        "character", "clue",     "creature",  "definition", "event",   "item",
                                        "karte",     "karten",   "list",      "liste",      "monster", "name",
                                        "note",      "noun",     "spell",     "term",       "verb",    "word",
                                        "wort",      NULL};
    static const char *const openers[] = {"what ",  "how ",  "when ", "who ",
                                          "where ", "name ", "list ", "number "};

    g_autofree char *folded = pnp_name_fold(words);
    for (gsize i = 0; i < G_N_ELEMENTS(openers); i++)
        if (g_str_has_prefix(folded, openers[i]))
            return TRUE;
    if (count_words(folded) >= SHORTEST_PHRASE)
        return FALSE;

    const char *last = find_last_word(folded);
    g_autofree char *singular = g_strndup(last, strlen(last) - (g_str_has_suffix(last, "s") ? 1 : 0));
    return g_str_has_suffix(last, ":") || g_strv_contains(nouns, singular) || pnp_role_is_named(last);
}

/* "Deal 3 damage" and "Flies.", but not "Player 1" or "Anz." */
static gboolean is_phrase(const char *text)
{
    return count_words(text) >= SHORTEST_PHRASE || (ends_sentence(text) && strlen(text) > strlen("Abbr."));
}

static gboolean is_one_of_phrases(const char *words, const char *const *others, int count)
{
    int alike = 0;
    for (int i = 0; i < count; i++)
        if (is_phrase(others[i]) && ends_sentence(others[i]) == ends_sentence(words))
            alike++;
    return is_phrase(words) && alike * 2 >= count;
}

/* "Fire Bolt" and "Ice Bolt"; "Level 1" and "Level 2" */
static gboolean shares_a_word(const char *words, const char *const *others, int count)
{
    const char *last = find_last_word(words);
    for (int i = 0; last != words && i < count; i++)
        if (strncmp(words, others[i], strcspn(words, " ") + 1) == 0 ||
            g_str_equal(last, find_last_word(others[i])))
            return TRUE;
    return FALSE;
}

/* A name is often set apart as "animal" or "ANIMAL". */
static gboolean starts_alike(const char *a, const char *b)
{
    for (int i = 0; i < 2 && *a != '\0' && *b != '\0'; i++, a = g_utf8_next_char(a), b = g_utf8_next_char(b))
        if (g_unichar_isupper(g_utf8_get_char(a)) != g_unichar_isupper(g_utf8_get_char(b)))
            return FALSE;
    return TRUE;
}

static gboolean opens_sorted_list(const char *words, const char *const *others, int count)
{
    if (count < FEWEST_SORTED || !starts_alike(words, others[0]))
        return FALSE;

    for (int i = 0; i < count; i++)
        if (g_ascii_strcasecmp(i > 0 ? others[i - 1] : words, others[i]) >= 0)
            return FALSE;
    return TRUE;
}

gboolean pnp_words_belong_to_list(const char *words, const char *const *others, int count)
{
    if (count == 0 || is_worded_as_name(words))
        return FALSE;
    return is_one_of_phrases(words, others, count) || shares_a_word(words, others, count) ||
           opens_sorted_list(words, others, count);
}
