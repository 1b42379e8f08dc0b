/* The common guesses, each with the name that it stands for. */
#include "base/guesses.h"

#include "base/words.h"

#include <string.h>

/* In letters. Shorter words are often one edit apart by chance. */
#define SHORTEST_TELLING 4

typedef struct {
    const char *words; /* between spaces */
    const char *meant; /* the guess holds only where this name is known */
    const char *hint;  /* NULL: "did you mean" */
} Guess;

/* The first that holds wins. */
static const Guess guesses[] = {
    {"font-size fontsize", "letter-spacing", "did you mean 'size'?"},
    {"bold", "weight", "write 'weight: bold'"},
    {"x y left top position", "box", "write 'box: [x, y, width, height]', or 'at: [x, y]' for the centre"},
    {"color colour background", "hatch", "write 'fill' for the inside, or 'stroke' for the line"},
    {"background", "standee", "start 'front' with {shape: rect, box: bleed, fill: ...}"},
    {"columns rows cell", "checker", "it goes inside 'grid': grid: {columns: 8, rows: 8, cell: 40}"},
    {"image", "under", "write 'under: [{image: map.png, box: bleed, fit: cover}]'"},
    {"paper margin gap sides orientation marks", "sheet", "it goes inside 'sheet': sheet: {paper: letter}"},
    {"template", "extends", NULL},
    {"csv file source table", "data", NULL},
    {"copies quantity", "count", NULL},
    {"circle oval round", "ellipse", NULL},
    {"rectangle square", "rect", NULL},
    {"card cards token tokens standee", "deck", "cards, tokens and standees are each a 'deck'"},
    {"tuckbox tuck-box", "box", NULL},
    {"rules", "rulebook", NULL},
    {"rules rulebook", "kit", "'pnpgen new kit DIR' writes one, with the other parts of a game"},
    {"game", "kit", NULL},
    {"init create", "new", NULL},
    {"make print render generate", "build", NULL},
    {"validate lint", "check", NULL},
    {"tts", "tabletop-simulator", NULL},
    {"vtt", "virtualtabletop", NULL},
    {"mpc", "makeplayingcards", NULL},
    {"tgc", "thegamecrafter", NULL},
    {"dtc", "drivethrucards", NULL},
    {"cutter cricut silhouette laser", "cut", NULL},
    {"shop pdfx", "press", NULL},
    {"--sheet", "--worksheet", NULL},
    {"--duplex --flip", "--sides", "two sides are the default; '--sides short-edge' flips on the other edge"},
    {"--no-backs --fronts --simplex", "--pages", "write '--pages fronts'"},
    {"--copies --count", "--only", "copies come from the table's column 'count', or the definition's key"},
    {"--bleed", "--gap", "'bleed' is a key of the definition; '--gap 6' leaves room for it between cards"},
    {"--landscape --portrait", "--orientation", NULL},
    {"--target", "--for", NULL},
};

static char *explain_guess(const char *word, const char *const *names)
{
    for (const Guess *guess = guesses; guess < guesses + G_N_ELEMENTS(guesses); guess++) {
        if (!g_strv_contains(names, guess->meant))
            continue;

        g_auto(GStrv) words = g_strsplit(guess->words, " ", -1);
        if (g_strv_contains((const char *const *)words, word))
            return guess->hint != NULL ? g_strdup(guess->hint)
                                       : g_strdup_printf("did you mean '%s'?", guess->meant);
    }
    return NULL;
}

char *pnp_suggest_term(const char *word, const char *const *names)
{
    char *hint = explain_guess(word, names);
    return hint != NULL ? hint : pnp_suggest(word, names);
}

char *pnp_suggest_term_or_list(const char *word, const char *const *names)
{
    char *hint = explain_guess(word, names);
    return hint != NULL ? hint : pnp_suggest_or_list(word, names);
}

/* Both start where they first differ. */
static gboolean differ_by_one_edit(const char *a, const char *b)
{
    const char *after_a = *a != '\0' ? g_utf8_next_char(a) : a,
               *after_b = *b != '\0' ? g_utf8_next_char(b) : b;
    if (strcmp(after_a, after_b) == 0 || strcmp(after_a, b) == 0 || strcmp(a, after_b) == 0)
        return TRUE;

    gboolean swapped = *after_a != '\0' && *after_b != '\0' &&
                       g_utf8_get_char(a) == g_utf8_get_char(after_b) &&
                       g_utf8_get_char(b) == g_utf8_get_char(after_a);
    return swapped && strcmp(g_utf8_next_char(after_a), g_utf8_next_char(after_b)) == 0;
}

gboolean pnp_is_near_miss(const char *word, const char *meant)
{
    if (strpbrk(word, "0123456789") != NULL || strpbrk(meant, "0123456789") != NULL)
        return FALSE;

    g_autofree char *first = pnp_name_fold(word), *second = pnp_name_fold(meant);
    if (MAX(g_utf8_strlen(first, -1), g_utf8_strlen(second, -1)) < SHORTEST_TELLING ||
        strcmp(first, second) == 0)
        return FALSE;

    const char *a = first, *b = second;
    for (; g_utf8_get_char(a) == g_utf8_get_char(b); a = g_utf8_next_char(a))
        b = g_utf8_next_char(b);
    return differ_by_one_edit(a, b);
}
