/* Recognises the Unicode encodings, and converts a file to UTF-8. */
#include "data/table/encoding.h"

#include "base/words.h"
#include "data/table/code_page.h"

#include <string.h>

#define ENCODING_HINT                                                                                        \
    "save the file as UTF-8, or name its encoding: --encoding windows-1252, or 'encoding' in a definition"
#define UTF16_SAMPLE_BYTES 4096

void pnp_decoded_clear(PnpDecoded *text)
{
    g_free(text->converted);
}

static const char *find_marked_encoding(const char *data, gsize size)
{
    static const struct {
        const char *mark;
        gsize length;
        const char *encoding;
    } marks[] = {
        {PNP_UTF8_MARK, 3, "utf-8"}, {"\xFF\xFE\0\0", 4, "utf-32le"}, {"\0\0\xFE\xFF", 4, "utf-32be"},
        {"\xFF\xFE", 2, "utf-16le"}, {"\xFE\xFF", 2, "utf-16be"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
        if (size >= marks[i].length && memcmp(data, marks[i].mark, marks[i].length) == 0)
            return marks[i].encoding;
    return NULL;
}

static gboolean is_separator(char c)
{
    return c != '\0' && strchr("\r\n\t,; ", c) != NULL;
}

/* In any script, the delimiters and line ends of UTF-16 are ASCII beside a zero byte. */
static const char *guess_utf16(const char *data, gsize size)
{
    int little = 0, big = 0;
    gsize sample = MIN(size, UTF16_SAMPLE_BYTES);
    for (gsize i = 0; i + 1 < sample; i += 2) {
        if (is_separator(data[i]) && data[i + 1] == '\0')
            little++;
        if (data[i] == '\0' && is_separator(data[i + 1]))
            big++;
    }

    if (size % 2 != 0 || little == big || MAX(little, big) < 2)
        return NULL;
    return little > big ? "utf-16le" : "utf-16be";
}

/* DOS ends a file with Ctrl-Z, and some programs pad it with zeros. */
static gsize without_end_padding(const char *data, gsize size)
{
    while (size > 0 && (data[size - 1] == '\0' || data[size - 1] == '\x1A'))
        size--;
    return size;
}

/* A code page seldom forms UTF-8 by chance. Where much of a file does, reading it as one would garble that.
 */
static gboolean is_mostly_utf8(const char *data, gsize size)
{
    gssize balance = 0;
    for (gsize i = 0; i < size; i++) {
        if ((guchar)data[i] < 0x80)
            continue;

        if (g_unichar_validate(g_utf8_get_char_validated(data + i, (gssize)(size - i)))) {
            balance++;
            i = g_utf8_next_char(data + i) - data - 1;
        } else {
            balance--;
        }
    }
    return balance >= 0;
}

static gboolean report_bad_byte(const char *data, gsize offset, const char *encoding, PnpPlace file)
{
    int line_feeds = 0, returns = 0;
    for (gsize i = 0; i < offset; i++) {
        if (data[i] == '\n')
            line_feeds++;
        else if (data[i] == '\r')
            returns++;
    }
    file.span.line = MAX(line_feeds, returns) + 1;

    if (data[offset] == '\0')
        pnp_error(file, "bad-encoding",
                  "save the table as CSV, .xlsx or .ods; for UTF-16, give --encoding utf-16le",
                  "this is not a text table: line %d holds a zero byte", file.span.line);
    else
        pnp_error(file, "bad-encoding", ENCODING_HINT,
                  "the byte 0x%02X in line %d is not valid in the encoding %s", (guchar)data[offset],
                  file.span.line, encoding);
    return FALSE;
}

static gboolean accept_utf8(const char *data, gsize size, PnpDecoded *text)
{
    const gsize mark_length = strlen(PNP_UTF8_MARK);
    while (size >= mark_length && memcmp(data, PNP_UTF8_MARK, mark_length) == 0) {
        data += mark_length;
        size -= mark_length;
    }

    const char *valid_end = NULL;
    gboolean valid = g_utf8_validate_len(data, without_end_padding(data, size), &valid_end);
    text->start = data;
    text->length = valid_end - data;
    return valid;
}

static gboolean is_known(const char *encoding)
{
    /* iconv takes an empty name for the locale's encoding, and "//IGNORE" for leave to drop text. */
    if (*encoding == '\0' || strchr(encoding, '/') != NULL)
        return FALSE;

    GIConv converter = g_iconv_open("UTF-8", encoding);
    return converter != (GIConv)-1 && g_iconv_close(converter) == 0;
}

static gboolean convert(const char *data, gsize size, const char *encoding, PnpPlace file, PnpDecoded *text)
{
    if (g_ascii_strcasecmp(encoding, "utf-8") != 0) {
        if (!is_known(encoding)) {
            pnp_error(file, "bad-encoding", "use a name such as utf-8, utf-16le, windows-1252 or shift_jis",
                      "there is no 'encoding' called '%s'", encoding);
            return FALSE;
        }

        gsize read = 0, written = 0;
        text->converted = g_convert(data, (gssize)size, "UTF-8", encoding, &read, &written, NULL);
        if (text->converted == NULL || read < size)
            return report_bad_byte(data, MIN(read, size - 1), encoding, file);
        data = text->converted;
        size = written;
    }

    return accept_utf8(data, size, text) || report_bad_byte(text->start, text->length, encoding, file);
}

static void report_guess(const char *guess, const PnpCodePageDoubt *doubt, PnpPlace file)
{
    g_autofree char *hint = g_strdup_printf(
        "--encoding %s, or 'encoding: %s' in a definition, settles it; if letters look wrong, name another",
        guess, guess);
    if (doubt->page == NULL)
        pnp_note(file, "guessed-encoding", hint, "the file is not UTF-8; its encoding is taken to be %s",
                 guess);
    else
        pnp_flaw(file, "guessed-encoding", hint,
                 "the file is not UTF-8; its encoding is taken to be %s, which reads '%s' where --encoding "
                 "%s reads '%s'",
                 guess, doubt->as_guessed, doubt->page, doubt->otherwise);
}

gboolean pnp_decode(const char *data, gsize size, const char *encoding, PnpPlace file, PnpDecoded *text)
{
    const char *marked = find_marked_encoding(data, size);
    if (marked != NULL || encoding != NULL)
        return convert(data, size, marked != NULL ? marked : encoding, file, text);

    const char *guess = guess_utf16(data, size);
    gboolean is_code_page = guess == NULL;
    if (is_code_page) {
        if (accept_utf8(data, size, text))
            return TRUE;

        size = without_end_padding(data, size);
        const char *zero = memchr(data, '\0', size);
        if (zero != NULL)
            return report_bad_byte(data, (gsize)(zero - data), "utf-8", file);
        if (is_mostly_utf8(data, size))
            return report_bad_byte(data, text->length, "utf-8", file);
        guess = pnp_code_page_guess(data, size);
    }

    if (!convert(data, size, guess, file, text))
        return FALSE;

    g_auto(PnpCodePageDoubt) doubt = {0};
    if (is_code_page)
        doubt = pnp_code_page_doubt(data, size, guess);
    report_guess(guess, &doubt, file);
    return TRUE;
}
