/* Changes the case of rich text by the rules of its language. GLib knows only the process's locale. */
#include "text/rich.h"

#include "base/words.h"

#include <string.h>

#define DOTTED_CAPITAL_I 0x130
#define DOTLESS_I 0x131
#define ACUTE 0x301
#define DOT_ABOVE 0x307
#define DIAERESIS 0x308
#define CAPITAL_SIGMA 0x3a3
#define FINAL_SIGMA 0x3c2
#define SIGMA 0x3c3
#define ETA 0x3b7

typedef struct {
    const char *text; /* all of it, since a letter's case can depend on those in other stretches */
    GString *out;
    gboolean turkic, greek, lithuanian;
} Recaser;

/* The neighbours of the character at @at, passing over accents; 0 at an end of the text. */
static gunichar letter_before(const char *text, const char *at)
{
    for (int marks = 0; at > text && marks < PNP_MOST_MARKS; marks++) {
        at = g_utf8_prev_char(at);
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            return g_utf8_get_char(at);
    }
    return 0;
}

static gunichar letter_after(const char *at)
{
    do
        at = g_utf8_next_char(at);
    while (g_unichar_ismark(g_utf8_get_char(at)));
    return g_utf8_get_char(at);
}

static void append_mapped(GString *out, const char *at, char *(*map)(const char *, gssize))
{
    g_autofree char *mapped = map(at, g_utf8_next_char(at) - at);
    g_string_append(out, mapped);
}

static gboolean is_greek(gunichar character)
{
    return g_unichar_get_script(character) == G_UNICODE_SCRIPT_GREEK;
}

/* In "άι" the accent keeps two vowels apart. Capitals, which have none, need two dots for that: "ΑΪ". */
static gboolean needs_diaeresis(const Recaser *recaser, const char *at)
{
    static const char *const pairs[] = {"άι", "έι", "όι", "ύι", "άυ", "έυ", "όυ", "ήυ",
                                        "Άι", "Έι", "Όι", "Ύι", "Άυ", "Έυ", "Όυ", "Ήυ"};
    for (gsize i = 0; at > recaser->text && i < G_N_ELEMENTS(pairs); i++)
        if (strncmp(g_utf8_prev_char(at), pairs[i], strlen(pairs[i])) == 0)
            return TRUE;
    return FALSE;
}

/* Greek capitals drop their accents, but for the word "ή". */
static void append_greek_capital(const Recaser *recaser, const char *at)
{
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    gsize count = g_unichar_fully_decompose(g_utf8_get_char(at), FALSE, parts, G_N_ELEMENTS(parts));
    gboolean alone =
        !g_unichar_isalpha(letter_before(recaser->text, at)) && !g_unichar_isalpha(letter_after(at));
    if (alone && g_unichar_tolower(parts[0]) == ETA) {
        append_mapped(recaser->out, at, g_utf8_strup);
        return;
    }

    gunichar capital = g_unichar_toupper(parts[0]);
    if ((count > 1 && parts[1] == DIAERESIS) || needs_diaeresis(recaser, at))
        g_unichar_compose(g_unichar_toupper(parts[0]), DIAERESIS, &capital);
    g_string_append_unichar(recaser->out, capital != 0 ? capital : g_unichar_toupper(parts[0]));
}

static gboolean is_dropped_from_capitals(const Recaser *recaser, const char *at)
{
    gunichar mark = g_utf8_get_char(at);
    if (mark == ACUTE)
        return recaser->greek && is_greek(letter_before(recaser->text, at));
    return mark == DOT_ABOVE && recaser->lithuanian && at > recaser->text && (at[-1] == 'i' || at[-1] == 'j');
}

static void append_upper(const Recaser *recaser, const char *at)
{
    gunichar character = g_utf8_get_char(at);
    if (character == 'i' && recaser->turkic)
        g_string_append_unichar(recaser->out, DOTTED_CAPITAL_I);
    else if (character < 0x80)
        g_string_append_c(recaser->out, g_ascii_toupper(*at));
    else if (recaser->greek && is_greek(character) && g_unichar_isalpha(character))
        append_greek_capital(recaser, at);
    else if (!is_dropped_from_capitals(recaser, at))
        append_mapped(recaser->out, at, g_utf8_strup);
}

static gunichar lower_sigma(const Recaser *recaser, const char *at)
{
    gboolean ends_word =
        g_unichar_isalpha(letter_before(recaser->text, at)) && !g_unichar_isalpha(letter_after(at));
    return ends_word ? FINAL_SIGMA : SIGMA;
}

static void append_lower(const Recaser *recaser, const char *at)
{
    gunichar character = g_utf8_get_char(at);
    gboolean is_dot_of_i = character == DOT_ABOVE && at > recaser->text && at[-1] == 'I';

    if (recaser->turkic && character == 'I')
        g_string_append_unichar(recaser->out, g_utf8_get_char(at + 1) == DOT_ABOVE ? 'i' : DOTLESS_I);
    else if (recaser->turkic && character == DOTTED_CAPITAL_I)
        g_string_append_c(recaser->out, 'i');
    else if (character < 0x80)
        g_string_append_c(recaser->out, g_ascii_tolower(*at));
    else if (character == CAPITAL_SIGMA)
        g_string_append_unichar(recaser->out, lower_sigma(recaser, at));
    else if (!(recaser->turkic && is_dot_of_i))
        append_mapped(recaser->out, at, g_utf8_strdown);
}

static PnpLetterCase find_case(const PnpStretch *stretch, PnpLetterCase usual)
{
    if (stretch->emphasis & PNP_BOXED)
        return PNP_CASE_AS_TYPED;

    for (const PnpSpanStyle *span = stretch->span; span != NULL; span = span->outer)
        if (span->letter_case >= 0)
            return span->letter_case;
    return usual;
}

gboolean pnp_rich_recase(PnpRich *rich, PnpLetterCase usual, const char *language, int *moved)
{
    gboolean changes = FALSE;
    for (guint i = 0; i < rich->stretches->len && !changes; i++)
        changes = find_case(&g_array_index(rich->stretches, PnpStretch, i), usual) != PNP_CASE_AS_TYPED;
    if (!changes)
        return FALSE;

    g_autoptr(GString) typed = rich->text;
    rich->text = g_string_sized_new(typed->len);
    Recaser recaser = {.text = typed->str,
                       .out = rich->text,
                       .turkic = pnp_language_is(language, "tr") || pnp_language_is(language, "az"),
                       .greek = pnp_language_is(language, "el"),
                       .lithuanian = pnp_language_is(language, "lt")};

    const char *at = typed->str;
    for (guint i = 0; i < rich->stretches->len; i++) {
        PnpStretch *stretch = &g_array_index(rich->stretches, PnpStretch, i);
        PnpLetterCase letter_case = find_case(stretch, usual);
        for (; at < typed->str + stretch->end; at = g_utf8_next_char(at)) {
            if (moved != NULL)
                moved[at - typed->str] = (int)rich->text->len;
            if (letter_case == PNP_CASE_AS_TYPED)
                g_string_append_unichar(rich->text, g_utf8_get_char(at));
            else if (letter_case == PNP_CASE_UPPER)
                append_upper(&recaser, at);
            else
                append_lower(&recaser, at);
        }
        stretch->end = (int)rich->text->len;
    }

    if (moved != NULL)
        moved[typed->len] = (int)rich->text->len;
    return TRUE;
}
