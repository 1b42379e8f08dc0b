/* uchardet needs some paragraphs, and a card table may have one accent. So its answer competes with the
 * common code pages, and the one whose words look least garbled wins. */
#include "data/table/code_page.h"

#include <string.h>
#include <uchardet.h>

enum {
    SAMPLE_BYTES = 16 * 1024,
    LONGEST_LINE = 4 * SAMPLE_BYTES,
    ENOUGH_FOR_STATISTICS = 24,
    LONGEST_QUOTE = 400,
    LONGEST_WORD = 40,
    MULTIPLICATION_SIGN = 0xd7
};

/* How garbled two neighbouring characters look. */
enum { NATURAL = 0, UNUSUAL = 1, ODD = 2, GARBLED = 3 };

/* The lines that are not plain ASCII. */
static GString *take_sample(const char *data, gsize size, int *high_bytes)
{
    GString *sample = g_string_new(NULL);
    for (gsize start = 0, stop = 0; start < size && sample->len < SAMPLE_BYTES; start = stop + 1) {
        int high = 0;
        for (stop = start; stop < size && data[stop] != '\n' && data[stop] != '\r'; stop++)
            if ((guchar)data[stop] >= 0x80)
                high++;
        if (high == 0)
            continue;

        g_string_append_len(sample, data + start, (gssize)MIN(stop - start, LONGEST_LINE));
        g_string_append_c(sample, '\n');
        *high_bytes += high;
    }
    return sample;
}

/* Spreadsheets write the Windows superset of what uchardet names. Returns NULL for the unlikely rest. */
static const char *ask_uchardet(const GString *sample)
{
    static const char *const pages[][2] = {
        {"ISO-8859-2", "windows-1250"},
        {"WINDOWS-1250", "windows-1250"},
        {"WINDOWS-1251", "windows-1251"},
        {"ISO-8859-7", "windows-1253"},
        {"WINDOWS-1253", "windows-1253"},
        {"ISO-8859-9", "windows-1254"},
        {"ISO-8859-3", "windows-1254"},
        {"ISO-8859-8", "windows-1255"},
        {"WINDOWS-1255", "windows-1255"},
        {"WINDOWS-1256", "windows-1256"},
        {"ISO-8859-13", "windows-1257"},
        {"WINDOWS-1257", "windows-1257"},
        {"WINDOWS-1258", "windows-1258"},
        {"TIS-620", "cp874"},
        {"ISO-8859-11", "cp874"},
        {"KOI8-R", "koi8-r"},
        {"IBM866", "cp866"},
        {"SHIFT_JIS", "cp932"},
        {"EUC-JP", "euc-jp"},
        {"GB18030", "gb18030"},
        {"BIG5", "big5"},
        {"EUC-KR", "cp949"},
        {"UHC", "cp949"},
    };

    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, sample->str, sample->len);
    uchardet_data_end(detector);

    const char *page = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++)
        if (g_ascii_strcasecmp(uchardet_get_charset(detector), pages[i][0]) == 0)
            page = pages[i][1];
    uchardet_delete(detector);
    return page;
}

static gboolean is_latin(gunichar c)
{
    return g_unichar_get_script(c) == G_UNICODE_SCRIPT_LATIN;
}

/* A sign that has no place against a letter, unlike quotes, dashes and those of m² and °C. */
static gboolean is_sign(gunichar c)
{
    GUnicodeType type = g_unichar_type(c);
    return c >= 0x80 && g_utf8_strchr("²°™®€£×", -1, c) == NULL &&
           (type == G_UNICODE_MATH_SYMBOL || type == G_UNICODE_MODIFIER_SYMBOL ||
            type == G_UNICODE_OTHER_NUMBER || type == G_UNICODE_CURRENCY_SYMBOL ||
            type == G_UNICODE_OTHER_SYMBOL);
}

static int rate_pair(gunichar a, gunichar b)
{
    if (a < 0x80 && b < 0x80)
        return NATURAL;
    if (!g_unichar_isalpha(a) || !g_unichar_isalpha(b)) {
        gboolean sign_at_letter =
            (g_unichar_isalpha(a) && is_sign(b)) || (is_sign(a) && g_unichar_isalpha(b));
        return sign_at_letter || (b == MULTIPLICATION_SIGN && a >= 0x80 && g_unichar_isalpha(a)) ? ODD
                                                                                                 : NATURAL;
    }

    if (g_unichar_iswide(a) || g_unichar_iswide(b))
        return is_latin(a) || is_latin(b) ? UNUSUAL : NATURAL;
    if (is_latin(a) != is_latin(b) || (g_unichar_islower(a) && g_unichar_isupper(b)))
        return GARBLED;
    return is_latin(a) && a >= 0x80 && b >= 0x80 ? UNUSUAL : NATURAL;
}

/* Returns: (nullable): NULL where @page is, or lacks one of the bytes. */
static char *decode(const GString *sample, const char *page)
{
    return page != NULL ? g_convert(sample->str, (gssize)sample->len, "UTF-8", page, NULL, NULL, NULL) : NULL;
}

/* 0 for text that looks like words. */
static int rate_garbling(const GString *sample, const char *page)
{
    g_autofree char *text = decode(sample, page);
    if (text == NULL)
        return G_MAXINT;

    int garbling = 0;
    gunichar previous = ' ';
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        garbling += rate_pair(previous, c);
        previous = c;
    }
    return garbling;
}

static const char *guess_windows_page(const GString *sample, int high_bytes)
{
    const char *detected = ask_uchardet(sample);
    const char *pages[] = {high_bytes >= ENOUGH_FOR_STATISTICS ? detected : NULL, "windows-1252",
                           "windows-1251", "windows-1250", detected};

    const char *best = "windows-1252";
    int least = G_MAXINT;
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        int garbling = rate_garbling(sample, pages[i]);
        if (garbling < least) {
            least = garbling;
            best = pages[i];
        }
    }

    /* Older Excel for the Mac. It is rare, and makes letters of Windows' quotes, so it must be far better. */
    return rate_garbling(sample, "macintosh") < least - high_bytes / 2 - 1 ? "macintosh" : best;
}

static gboolean is_among(gunichar c, const char *set)
{
    return g_utf8_strchr(set, -1, c) != NULL;
}

/* DOS's "é" at the start of a word, "ò" at its end, and "è" by itself. */
static gboolean looks_stray(const char *at, gboolean ends_letters, gboolean starts_letters)
{
    if (starts_letters)
        return g_str_has_prefix(at, "‚") && g_strstr_len(at, LONGEST_QUOTE, "‘") == NULL;
    return g_str_has_prefix(at, ends_letters ? "•" : "Š ");
}

/* DOS has its letters where Windows has punctuation: "forêt" reads as "forˆt", and "été" as "‚t‚". */
static int rate_punctuation(const char *text)
{
    int garbling = 0;
    gunichar before = ' ';
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at), after = g_utf8_get_char(g_utf8_next_char(at));
        gboolean ends_letters = g_unichar_isalpha(before), starts_letters = g_unichar_isalpha(after);

        if (ends_letters && (is_among(c, "‚„¡¿‹£‰") || (starts_letters && is_among(c, "†‡“”›€§¶"))))
            garbling += ODD;
        else if (looks_stray(at, ends_letters, starts_letters))
            garbling += UNUSUAL;
        before = c;
    }
    return garbling;
}

/* How many of its letters lie outside the alphabet that suits it best. */
static int count_foreign_letters(const char *text)
{
    static const char *const alphabets[] = {"àâçèéêëîïôùûüœ",
                                            "äöüßé",
                                            "áéíóúñüºª",
                                            "àáâãçéêíóôõúºª",
                                            "àèéìòù",
                                            "àçèéíïòóúü",
                                            "åäöé",
                                            "æøåé",
                                            "áäèéëíïóöü",
                                            "áðéíóúýþæö",
                                            "ąćęłńóśźż",
                                            "áčďéěíňóřšťúůýž",
                                            "áäčďéíĺľňóôŕšťúýž",
                                            "áéíóöőúüű",
                                            "čćđšž",
                                            "ăâîşţ",
                                            "çğıöşüâ",
                                            "ąčęėįšųūž",
                                            "āčēģīķļņšūž",
                                            "äöõüšž"};

    int fewest = G_MAXINT;
    for (gsize i = 0; i < G_N_ELEMENTS(alphabets); i++) {
        int foreign = 0;
        for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
            gunichar c = g_unichar_tolower(g_utf8_get_char(at));
            if (c >= 0x80 && is_latin(c) && !is_among(c, alphabets[i]))
                foreign++;
        }
        fewest = MIN(fewest, foreign);
    }
    return fewest;
}

/* A closer look than rate_garbling(), to tell pages apart that all make letters. */
static int rate_spelling(const GString *sample, const char *page)
{
    g_autofree char *text = decode(sample, page);
    if (text == NULL)
        return G_MAXINT;
    return rate_garbling(sample, page) + rate_punctuation(text) + count_foreign_letters(text);
}

/* Western names from several languages can spell as Czech by chance, but hardly with these. */
static gboolean has_czech_letters(const GString *sample)
{
    static const char *const signs[] = {"ý", "š", "ž", "ří", "íř", "ář", "čá", "čí", "íč", "áč"};
    g_autofree char *text = decode(sample, "windows-1250");
    for (gsize i = 0; text != NULL && i < G_N_ELEMENTS(signs); i++)
        if (strstr(text, signs[i]) != NULL)
            return TRUE;
    return FALSE;
}

/* The "MS-DOS" and "Macintosh" kinds of CSV that Excel still offers must be better to be taken. */
const char *pnp_code_page_guess(const char *data, gsize size)
{
    int high_bytes = 0;
    g_autoptr(GString) sample = take_sample(data, size, &high_bytes);
    gboolean has_mac_line_ends = memchr(data, '\r', size) != NULL && memchr(data, '\n', size) == NULL;
    const char *rivals[] = {has_mac_line_ends ? "macintosh" : NULL,
                            has_czech_letters(sample) ? "windows-1250" : NULL, "cp850", "cp852", "cp866"};

    const char *best = guess_windows_page(sample, high_bytes);
    int least = rate_spelling(sample, best);
    for (gsize i = 0; i < G_N_ELEMENTS(rivals) && least > 0; i++) {
        int garbling = rate_spelling(sample, rivals[i]);
        if (garbling < least) {
            least = garbling;
            best = rivals[i];
        }
    }
    return best;
}

static gboolean is_in_word(char byte)
{
    return g_ascii_isalnum(byte) || (guchar)byte >= 0x80;
}

/* Takes the first word that the two pages read differently, if there is one. */
static gboolean find_disputed_word(const GString *sample, const char *guess, const char *rival,
                                   PnpCodePageDoubt *doubt)
{
    for (gsize start = 0, end = 0; start < sample->len; start = end + 1) {
        for (end = start; is_in_word(sample->str[end]);)
            end++;

        g_autoptr(GString) word =
            g_string_new_len(sample->str + start, (gssize)MIN(end - start, LONGEST_WORD));
        if (g_str_is_ascii(word->str))
            continue;

        g_autofree char *as_guessed = decode(word, guess), *otherwise = decode(word, rival);
        if (as_guessed != NULL && otherwise != NULL && !g_str_equal(as_guessed, otherwise)) {
            *doubt = (PnpCodePageDoubt){rival, g_steal_pointer(&as_guessed), g_steal_pointer(&otherwise)};
            return TRUE;
        }
    }
    return FALSE;
}

/* Windows' apostrophe, and its dashes, bullet and euro where they end no word as DOS's "ù" and "ò" do. */
static gboolean is_windows_punctuation(char before, char byte, char after)
{
    gboolean ends_word = g_ascii_isalpha(before) && !g_ascii_isalpha(after);
    gboolean is_set_off = !g_ascii_isalpha(before) && !g_ascii_isalpha(after);
    return byte == '\x92' || (byte == '\x97' && !ends_word) ||
           (strchr("\x80\x95\x96", byte) != NULL && is_set_off);
}

/* A text without DOS's commonest accented letters, or its "È", is not from DOS. */
static gboolean could_be_dos(const GString *sample)
{
    char before = ' ';
    for (const char *at = sample->str; *at != '\0'; before = *at++) {
        gboolean is_letter = ((guchar)*at >= 0x80 && (guchar)*at <= 0xa5) || *at == '\xd4';
        if (is_letter && !is_windows_punctuation(before, *at, at[1]))
            return TRUE;
    }
    return FALSE;
}

PnpCodePageDoubt pnp_code_page_doubt(const char *data, gsize size, const char *guess)
{
    int high_bytes = 0;
    g_autoptr(GString) sample = take_sample(data, size, &high_bytes);
    gboolean dos = could_be_dos(sample);
    const char *rivals[] = {"windows-1252",       "windows-1250", dos ? "cp850" : NULL,
                            dos ? "cp852" : NULL, "windows-1254", "windows-1257"};

    /* In a long text, uchardet has had its say, and a tie is no reason to doubt. */
    int own = rate_spelling(sample, guess);
    int to_beat = high_bytes < ENOUGH_FOR_STATISTICS && own < G_MAXINT ? own + 1 : own;

    PnpCodePageDoubt doubt = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(rivals); i++) {
        int garbling = rate_spelling(sample, rivals[i]);
        PnpCodePageDoubt found = {0};
        if (garbling < to_beat && find_disputed_word(sample, guess, rivals[i], &found)) {
            pnp_code_page_doubt_clear(&doubt);
            doubt = found;
            to_beat = garbling;
        }
    }
    return doubt;
}

void pnp_code_page_doubt_clear(PnpCodePageDoubt *doubt)
{
    g_clear_pointer(&doubt->as_guessed, g_free);
    g_clear_pointer(&doubt->otherwise, g_free);
}
