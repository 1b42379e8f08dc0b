/* The language, calendar and digits that a number format asks for, as in [$-407] or [$-de-DE]. */
#include "formula/number_format/parts.h"

#include <string.h>

/* The number holds, from its high byte down: the digits, the calendar, and two bytes for the language. */
enum {
    LANGUAGE_MASK = 0x3FF,
    CALENDAR_SHIFT = 16,
    DIGITS_SHIFT = 24,
    WESTERN_DIGITS = 1,
    LAST_GREGORIAN = 2,
    JAPANESE_ERAS = 3
};

/* English comes first. */
static const PnpDateLanguage languages[] = {
    {0x09,
     "en",
     {"January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
      "November", "December"},
     {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"},
     {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"}},
    {0x07,
     "de",
     {"Januar", "Februar", "März", "April", "Mai", "Juni", "Juli", "August", "September", "Oktober",
      "November", "Dezember"},
     {"Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag"},
     {"Mo", "Di", "Mi", "Do", "Fr", "Sa", "So"}},
    {0x0A,
     "es",
     {"enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto", "septiembre", "octubre",
      "noviembre", "diciembre"},
     {"lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo"},
     {NULL}},
    {0x0C,
     "fr",
     {"janvier", "février", "mars", "avril", "mai", "juin", "juillet", "août", "septembre", "octobre",
      "novembre", "décembre"},
     {"lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"},
     {NULL}},
    {0x10,
     "it",
     {"gennaio", "febbraio", "marzo", "aprile", "maggio", "giugno", "luglio", "agosto", "settembre",
      "ottobre", "novembre", "dicembre"},
     {"lunedì", "martedì", "mercoledì", "giovedì", "venerdì", "sabato", "domenica"},
     {NULL}},
    {0x11,
     "ja",
     {"1月", "2月", "3月", "4月", "5月", "6月", "7月", "8月", "9月", "10月", "11月", "12月"},
     {"月曜日", "火曜日", "水曜日", "木曜日", "金曜日", "土曜日", "日曜日"},
     {"月", "火", "水", "木", "金", "土", "日"}},
    {0x13,
     "nl",
     {"januari", "februari", "maart", "april", "mei", "juni", "juli", "augustus", "september", "oktober",
      "november", "december"},
     {"maandag", "dinsdag", "woensdag", "donderdag", "vrijdag", "zaterdag", "zondag"},
     {NULL}},
    {0x16,
     "pt",
     {"janeiro", "fevereiro", "março", "abril", "maio", "junho", "julho", "agosto", "setembro", "outubro",
      "novembro", "dezembro"},
     {"segunda-feira", "terça-feira", "quarta-feira", "quinta-feira", "sexta-feira", "sábado", "domingo"},
     {NULL}},
};

/* Returns FALSE for a tag such as "de-DE". */
static gboolean read_number(const char *language, guint64 *number)
{
    char *end = NULL;
    *number = g_ascii_strtoull(language, &end, 16);
    return end > language && strchr("],", *end) != NULL;
}

const PnpDateLanguage *pnp_format_find_language(PnpFormatSection section)
{
    /* F800 and x-sysdate leave it to the reader's system. */
    const char *language = section.language;
    if (language == NULL || g_str_has_prefix(language, "x-"))
        return languages;

    guint64 number = 0;
    gboolean is_number = read_number(language, &number);
    if (is_number && (number & LANGUAGE_MASK) == 0)
        return languages;

    for (const PnpDateLanguage *known = languages; known < languages + G_N_ELEMENTS(languages); known++)
        if (is_number ? (int)(number & LANGUAGE_MASK) == known->id : g_str_has_prefix(language, known->tag))
            return known;
    return NULL;
}

static gboolean has_western_year(PnpFormatSection section)
{
    for (int i = 0; i < section.count; i++)
        if (section.tokens[i].kind == PNP_FORMAT_DATE && g_ascii_tolower(*section.tokens[i].text) == 'y')
            return TRUE;
    return FALSE;
}

gboolean pnp_format_knows_calendar(PnpFormatSection section)
{
    if (section.language == NULL)
        return TRUE;

    /* After a tag, the two high bytes follow a comma. */
    guint64 number = 0;
    const char *rest = section.language + strcspn(section.language, ",]");
    if (*rest == ',' && read_number(rest + 1, &number))
        number <<= CALENDAR_SHIFT;
    else if (!read_number(section.language, &number))
        return TRUE;

    /* LibreOffice names the calendar of eras, where the letters g and e say it too. */
    guint64 calendar = number >> CALENDAR_SHIFT & 0xFF;
    return number >> DIGITS_SHIFT <= WESTERN_DIGITS &&
           (calendar <= LAST_GREGORIAN || (calendar == JAPANESE_ERAS && !has_western_year(section)));
}
