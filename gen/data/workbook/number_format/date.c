/* Fills a number format's dates and times from a count of days. */
#include "data/workbook/number_format/parts.h"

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
    MOST_DECIMALS = 3
};

typedef struct {
    GDate date;
    gint64 seconds; /* since day zero */
    int second_of_day;
    char decimals[MOST_DECIMALS + 1];
    gboolean twelve_hours;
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
    g_autofree char *full = g_strconcat(text, strchr(text, 'T') != NULL ? "" : "T00:00:00", NULL);
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(full, utc);
    if (time == NULL)
        return FALSE;

    double days = (double)g_date_time_to_unix(time) / SECONDS_A_DAY + UNIX_DAY_ZERO;
    *serial = days - day_zero(days - DAY_ZERO_1900 - 1, from_1904);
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

/* "mmm" is Jan, "mmmmm" is J, and any other count is January. */
static void append_name(GString *out, const char *name, int letters)
{
    if (letters == 3)
        g_string_append_len(out, name, 3);
    else if (letters == 5)
        g_string_append_c(out, name[0]);
    else
        g_string_append(out, name);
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

static void append_field(GString *out, PnpFormatSection section, int index, const Moment *moment)
{
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    static const char *const days[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday"};

    const GDate *date = &moment->date;
    char letter = letter_of(&section.tokens[index]);
    int letters = section.tokens[index].length, hour = moment->second_of_day / SECONDS_AN_HOUR;

    if (letter == 'y')
        append_count(out, g_date_get_year(date) % (letters > 2 ? 10000 : 100), 2);
    else if (letter == 'd' && letters > 2)
        append_name(out, days[g_date_get_weekday(date) - G_DATE_MONDAY], MIN(letters, 4));
    else if (letter == 'd')
        append_count(out, g_date_get_day(date), letters);
    else if (letter == 'h')
        append_count(out, moment->twelve_hours ? (hour + 11) % 12 + 1 : hour, letters);
    else if (letter == 's')
        append_count(out, moment->second_of_day % SECONDS_A_MINUTE, letters);
    else if (letters > 2)
        append_name(out, months[g_date_get_month(date) - G_DATE_JANUARY], letters);
    else if (neighbour(section, index, -1) == 'h' || neighbour(section, index, 1) == 's')
        append_count(out, moment->second_of_day / SECONDS_A_MINUTE % 60, letters);
    else
        append_count(out, g_date_get_month(date), letters);
}

static void append_meridiem(GString *out, const PnpFormatToken *token, const Moment *moment)
{
    gboolean afternoon = moment->second_of_day >= SECONDS_A_DAY / 2;
    if (token->length == 3)
        g_string_append_c(out, token->text[afternoon ? 2 : 0]);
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
    moment->twelve_hours = pnp_format_find(section, PNP_FORMAT_MERIDIEM) < section.count;
    g_snprintf(moment->decimals, sizeof moment->decimals, "%0*d", decimals,
               (int)(ticks - seconds * ticks_a_second));
    return TRUE;
}

gboolean pnp_format_date(GString *out, PnpFormatSection section, double serial, gboolean from_1904)
{
    Moment moment;
    if (!find_moment(section, serial, from_1904, &moment))
        return FALSE;

    const char *decimal = moment.decimals;
    for (int i = 0; i < section.count; i++) {
        const PnpFormatToken *token = &section.tokens[i];
        if (token->kind == PNP_FORMAT_DATE)
            append_field(out, section, i, &moment);
        else if (token->kind == PNP_FORMAT_ELAPSED)
            append_count(out, moment.seconds / seconds_in(letter_of(token)), token->length);
        else if (token->kind == PNP_FORMAT_MERIDIEM)
            append_meridiem(out, token, &moment);
        else if (token->kind == PNP_FORMAT_DIGIT && *decimal != '\0')
            g_string_append_c(out, *decimal++);
        else
            g_string_append_len(out, token->text, token->length);
    }
    return TRUE;
}
