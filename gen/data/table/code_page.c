/* uchardet needs some paragraphs, and a card table may have one accent. So its answer competes with the
 * common code pages, and the one whose words look least garbled wins. */
#include "data/table/code_page.h"

#include <string.h>
#include <uchardet.h>

enum { SAMPLE_BYTES = 16 * 1024, LONGEST_LINE = 4 * SAMPLE_BYTES, ENOUGH_FOR_STATISTICS = 24 };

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
        return sign_at_letter ? ODD : NATURAL;
    }

    if (g_unichar_iswide(a) || g_unichar_iswide(b))
        return is_latin(a) || is_latin(b) ? UNUSUAL : NATURAL;
    if (is_latin(a) != is_latin(b) || (g_unichar_islower(a) && g_unichar_isupper(b)))
        return GARBLED;
    return is_latin(a) && a >= 0x80 && b >= 0x80 ? UNUSUAL : NATURAL;
}

/* 0 for text that looks like words. */
static int rate_garbling(const GString *sample, const char *page)
{
    g_autofree char *text =
        page != NULL ? g_convert(sample->str, (gssize)sample->len, "UTF-8", page, NULL, NULL, NULL) : NULL;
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

const char *pnp_code_page_guess(const char *data, gsize size)
{
    int high_bytes = 0;
    g_autoptr(GString) sample = take_sample(data, size, &high_bytes);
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
