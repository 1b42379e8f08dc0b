/* Checks a font file's tables against the lengths and sums in its directory. */
#include "text/font/checksums.h"

#include <hb.h>
#include <string.h>

/* Offsets in bytes: in a collection's header, in a font's directory, and in the record of one table. */
enum { FIRST_FONT_AT = 12 };
enum { TABLE_COUNT_AT = 4, RECORDS_AT = 12 };
enum { CHECKSUM_AT = 4, OFFSET_AT = 8, LENGTH_AT = 12, RECORD_SIZE = 16 };

static guint64 big_endian(const PnpSource *source, guint64 offset, int size)
{
    guint64 number = 0;
    for (int i = 0; i < size; i++)
        number = number << 8 | (offset + i < source->length ? (guint8)source->text[offset + i] : 0xff);
    return number;
}

static guint32 sum_words(const char *table, guint64 length)
{
    guint32 sum = 0;
    for (guint64 at = 0; at < length; at += 4) {
        guint32 word = 0;
        memcpy(&word, table + at, MIN(4, length - at));
        sum += GUINT32_FROM_BE(word);
    }
    return sum;
}

static gboolean is_table_whole(const PnpSource *source, guint64 record)
{
    /* Only the tables that decide the print: tools that rename a font often leave the others' sums stale. */
    static const char *const summed[] = {"glyf", "loca", "CFF ", "CFF2", "gvar",
                                         "cmap", "hmtx", "GSUB", "GPOS", NULL};

    guint64 offset = big_endian(source, record + OFFSET_AT, 4);
    guint64 length = big_endian(source, record + LENGTH_AT, 4);
    if (offset + length > source->length)
        return FALSE;

    g_autofree char *tag = g_strndup(source->text + record, 4);
    guint64 stated = big_endian(source, record + CHECKSUM_AT, 4);
    if (stated == 0 || !g_strv_contains(summed, tag))
        return TRUE;
    return sum_words(source->text + offset, length) == stated;
}

gboolean pnp_font_is_whole(const PnpSource *source)
{
    gboolean is_collection = big_endian(source, 0, 4) == HB_TAG('t', 't', 'c', 'f');
    guint64 start = is_collection ? big_endian(source, FIRST_FONT_AT, 4) : 0;

    guint64 table_count = big_endian(source, start + TABLE_COUNT_AT, 2);
    for (guint64 i = 0; i < table_count; i++)
        if (!is_table_whole(source, start + RECORDS_AT + RECORD_SIZE * i))
            return FALSE;
    return TRUE;
}
