/* Fills a number format's dates and times from a count of days. */
#include "formula/number_format/parts.h"

#include <math.h>
#include <string.h>

/* Days as GDate counts them, from 1 January of the year 1. */
enum {
    DAY_ZERO_1900 = 693594,
    DAY_ZERO_1904 = 695056,
    LAST_DAY = 3652059,
    UNIX_DAY_ZERO = 719163,
    SECONDS_A_MINUTE = 60,
    SECONDS_AN_HOUR = 3600,
    SECONDS_A_DAY = 86400,
    MOST_DECIMALS = 3,
    BUDDHIST_YEARS_AHEAD = 543,
    TAIWANS_YEAR_ZERO = 1911
};

typedef struct {
    GDate date;
    gint64 seconds; /* since day zero */
    int second_of_day;
    char decimals[MOST_DECIMALS + 1];
    gboolean twelve_hours;
    const PnpDateLanguage *language; /* NULL for one that we do not know */
} Moment;

/* Excel believes in 29 February 1900, so its first 59 days are one out. */
static int day_zero(double serial, gboolean from_1904)
{
    if (from_1904)
        return DAY_ZERO_1904;
    return serial >= 1 && serial < 60 ? DAY_ZERO_1900 + 1 : DAY_ZERO_1900;
}

gboolean pnp_date_serial_parse(const char *text, gboolean from_1904, double *serial)
{
    gboolean is_time = strchr(text, ':') != NULL && strchr(text, 'T') == NULL;
    g_autofree char *full = is_time ? g_strconcat("1970-01-01T", text, NULL)
                                    : g_strconcat(text, strchr(text, 'T') != NULL ? "" : "T00:00:00", NULL);
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(full, utc);
    if (time == NULL)
        return FALSE;

    double days = (double)g_date_time_to_unix(time) / SECONDS_A_DAY, day = days + UNIX_DAY_ZERO;
    *serial = is_time ? days : day - day_zero(day - DAY_ZERO_1900 - 1, from_1904);
    return TRUE;
}

static char letter_of(const PnpFormatToken *token)
{
    return token->kind == PNP_FORMAT_DATE || token->kind == PNP_FORMAT_ELAPSED ? g_ascii_tolower(*token->text)
                                                                               : '\0';
}

static char neighbour(PnpFormatSection section, int index, int step)
{
    for (index += step; index >= 0 && index < section.count; index += step)
        if (letter_of(&section.tokens[index]) != '\0')
            return letter_of(&section.tokens[index]);
    return '\0';
}

static void append_count(GString *out, gint64 count, int letters)
{
    g_string_append_printf(out, "%0*" G_GINT64_FORMAT, MIN(letters, 2), count);
}

static gboolean speaks(const Moment *moment, const char *tag)
{
    return moment->language != NULL && g_str_equal(moment->language->tag, tag);
}

/* "mmm" is Jan, "mmmmm" is J, and any other count is January. */
static PnpShown append_month(GString *out, const Moment *moment, int letters)
{
    int month = g_date_get_month(&moment->date) - G_DATE_JANUARY;
    if (moment->language != NULL && letters != 3 && letters != 5) {
        g_string_append(out, moment->language->months[month]);
        return PNP_SHOWN_RIGHT;
    }

    const char *name = pnp_format_find_language((PnpFormatSection){0})->months[month];
    if (letters == 3 || letters == 5)
        g_string_append_len(out, name, letters == 3 ? 3 : 1);
    else
        g_string_append(out, name);
    return speaks(moment, "en") ? PNP_SHOWN_RIGHT : PNP_SHOWN_IN_ENGLISH;
}

static PnpShown append_weekday(GString *out, const Moment *moment, int letters)
{
    const PnpDateLanguage *language = moment->language;
    gboolean is_known = language != NULL && (letters > 3 || language->short_days[0] != NULL);
    if (!is_known)
        language = pnp_format_find_language((PnpFormatSection){0});

    int day = g_date_get_weekday(&moment->date) - G_DATE_MONDAY;
    g_string_append(out, letters > 3 ? language->days[day] : language->short_days[day]);
    return is_known ? PNP_SHOWN_RIGHT : PNP_SHOWN_IN_ENGLISH;
}

typedef struct {
    int first_day;        /* as 20190501 */
    const char *names[3]; /* for g, gg and ggg */
} Era;

static const Era *find_japanese_era(const GDate *date)
{
    static const Era eras[] = {{20190501, {"R", "令", "令和"}},
                               {19890108, {"H", "平", "平成"}},
                               {19261225, {"S", "昭", "昭和"}},
                               {19120730, {"T", "大", "大正"}},
                               {18680101, {"M", "明", "明治"}}};

    int day = g_date_get_year(date) * 10000 + (int)g_date_get_month(date) * 100 + g_date_get_day(date);
    const Era *era = eras;
    while (day < era->first_day && era < eras + G_N_ELEMENTS(eras) - 1)
        era++;
    return era;
}

static gboolean language_has(PnpFormatSection section, const char *text)
{
    return section.language != NULL &&
           g_strstr_len(section.language, (gssize)strcspn(section.language, "]"), text) != NULL;
}

/* Outside Japan and Taiwan, "e" is the year in full. */
static void append_era_year(GString *out, PnpFormatSection section, const Moment *moment, int letters)
{
    int year = g_date_get_year(&moment->date);
    if (speaks(moment, "ja"))
        year -= find_japanese_era(&moment->date)->first_day / 10000 - 1;
    else if (language_has(section, "404") || language_has(section, "zh-TW"))
        year -= TAIWANS_YEAR_ZERO;

    if (year == 1 && language_has(section, "gannen"))
        g_string_append(out, "元");
    else
        append_count(out, year, letters);
}

/* Without a language, these letters mean what the edition that shows them makes of them. */
static PnpShown append_eastern_field(GString *out, PnpFormatSection section, int index, const Moment *moment)
{
    char letter = letter_of(&section.tokens[index]);
    int letters = section.tokens[index].length;

    if (letter == 'b')
        append_count(
            out, (g_date_get_year(&moment->date) + BUDDHIST_YEARS_AHEAD) % (letters > 2 ? 100000 : 100), 2);
    else if (letter == 'e')
        append_era_year(out, section, moment, letters);
    else if (letter == 'g' && speaks(moment, "ja"))
        g_string_append(out, find_japanese_era(&moment->date)->names[MIN(letters, 3) - 1]);
    else if (letter == 'a' && section.language != NULL)
        return append_weekday(out, moment, letters);
    else
        return PNP_SHOWN_PLAIN;
    return PNP_SHOWN_RIGHT;
}

static int seconds_in(char unit)
{
    switch (unit) {
    case 'h':
        return SECONDS_AN_HOUR;
    case 'm':
        return SECONDS_A_MINUTE;
    default:
        return 1;
    }
}

static PnpShown append_field(GString *out, PnpFormatSection section, int index, const Moment *moment)
{
    const GDate *date = &moment->date;
    char letter = letter_of(&section.tokens[index]);
    int letters = section.tokens[index].length, hour = moment->second_of_day / SECONDS_AN_HOUR;

    if (strchr("ymdhs", letter) == NULL)
        return append_eastern_field(out, section, index, moment);
    if (letter == 'd' && letters > 2)
        return append_weekday(out, moment, letters);
    if (letter == 'm' && letters > 2)
        return append_month(out, moment, letters);

    if (letter == 'y')
        append_count(out, g_date_get_year(date) % (letters > 2 ? 10000 : 100), 2);
    else if (letter == 'd')
        append_count(out, g_date_get_day(date), letters);
    else if (letter == 'h')
        append_count(out, moment->twelve_hours ? (hour + 11) % 12 + 1 : hour, letters);
    else if (letter == 's')
        append_count(out, moment->second_of_day % SECONDS_A_MINUTE, letters);
    else if (neighbour(section, index, -1) == 'h' || neighbour(section, index, 1) == 's')
        append_count(out, moment->second_of_day / SECONDS_A_MINUTE % 60, letters);
    else
        append_count(out, g_date_get_month(date), letters);
    return PNP_SHOWN_RIGHT;
}

static void append_meridiem(GString *out, const PnpFormatToken *token, const Moment *moment)
{
    gboolean afternoon = moment->second_of_day >= SECONDS_A_DAY / 2;
    if (token->length == 3)
        g_string_append_c(out, token->text[afternoon ? 2 : 0]);
    else if (!g_ascii_isalpha(*token->text))
        g_string_append(out, afternoon ? "下午" : "上午");
    else
        g_string_append(out, afternoon ? "PM" : "AM");
}

static gboolean find_moment(PnpFormatSection section, double serial, gboolean from_1904, Moment *moment)
{
    if (fabs(serial) > LAST_DAY)
        return FALSE;

    int decimals = 0;
    for (int i = 0; i < section.count; i++)
        if (section.tokens[i].kind == PNP_FORMAT_DIGIT && decimals < MOST_DECIMALS)
            decimals++;

    double ticks_a_second = pow(10, decimals), ticks = round(serial * SECONDS_A_DAY * ticks_a_second);
    double seconds = floor(ticks / ticks_a_second), days = floor(seconds / SECONDS_A_DAY);
    double day = days + day_zero(days, from_1904);
    if (day < 1 || day > LAST_DAY)
        return FALSE;

    g_date_clear(&moment->date, 1);
    g_date_set_julian(&moment->date, (guint32)day);
    moment->seconds = (gint64)seconds;
    moment->second_of_day = (int)(seconds - days * SECONDS_A_DAY);
    moment->twelve_hours = pnp_format_has(section, PNP_FORMAT_MERIDIEM);
    moment->language = pnp_format_find_language(section);
    g_snprintf(moment->decimals, sizeof moment->decimals, "%0*d", decimals,
               (int)(ticks - seconds * ticks_a_second));
    return TRUE;
}

/* `TT.MM.JJJJ` is a format as a German Excel shows it, and B2 asks for the Hijri calendar. A lone T or Z
 * belongs to an ISO date. */
static gboolean is_strange(const PnpFormatToken *token)
{
    return token->kind == PNP_FORMAT_LETTERS && (token->length > 1 || strchr("TZ", *token->text) == NULL);
}

PnpShown pnp_format_date(GString *out, PnpFormatSection section, double serial, gboolean from_1904)
{
    Moment moment;
    if (!find_moment(section, serial, from_1904, &moment))
        return PNP_SHOWN_PLAIN;

    gsize start = out->len;
    PnpShown worst = PNP_SHOWN_RIGHT;
    const char *decimal = moment.decimals;
    for (int i = 0; i < section.count; i++) {
        const PnpFormatToken *token = &section.tokens[i];
        PnpShown shown = is_strange(token) ? PNP_SHOWN_PLAIN : PNP_SHOWN_RIGHT;
        if (token->kind == PNP_FORMAT_DATE)
            shown = append_field(out, section, i, &moment);
        else if (token->kind == PNP_FORMAT_ELAPSED)
            append_count(out, moment.seconds / seconds_in(letter_of(token)), token->length);
        else if (token->kind == PNP_FORMAT_MERIDIEM)
            append_meridiem(out, token, &moment);
        else if (token->kind == PNP_FORMAT_DIGIT && *decimal != '\0')
            g_string_append_c(out, *decimal++);
        else
            g_string_append_len(out, token->text, token->length);
        worst = MAX(worst, shown);
    }

    if (worst == PNP_SHOWN_PLAIN)
        g_string_truncate(out, start);
    return worst;
}
