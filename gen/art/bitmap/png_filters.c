/* PNG's five filters. Loops of a fixed length are those that compilers turn into vector code. */
#include "art/bitmap/png_filters.h"

#include <string.h>

#define RUN 32
#define MOST_SAMPLES 4
#define OPAQUE 255

static void add_rows(guint8 *restrict row, const guint8 *restrict above, gsize count)
{
    gsize i = 0;
    for (; i + RUN <= count; i += RUN)
        for (gsize k = 0; k < RUN; k++)
            row[i + k] += above[i + k];
    for (; i < count; i++)
        row[i] += above[i];
}

/* Paeth's choice is the one of three neighbours that is nearest to left + above - corner. This form of it
 * needs no branch, which the grain of a painting would defeat. */
static inline int predict(int filter, int left, int above, int corner)
{
    if (filter == PNP_FILTER_SUB)
        return left;
    if (filter == PNP_FILTER_AVERAGE)
        return (left + above) / 2;

    int low = MIN(left, above), high = MAX(left, above), turn = 3 * corner - above - left;
    int unless_high = high <= turn ? low : corner;
    return turn <= low ? high : unless_high;
}

/* The same choice within the range of a byte, so that vector code takes sixteen at a time. */
static inline guint8 predict_byte(guint8 left, guint8 above, guint8 corner)
{
    guint8 low = MIN(left, above), high = MAX(left, above);
    guint8 top = MAX(high, corner), bottom = MIN(low, corner);
    guint8 rise = top - corner, fall = corner - bottom, half_rise = rise / 2, half_fall = fall / 2;
    guint8 unless_high = rise <= half_fall ? low : corner;
    return fall <= half_rise ? high : unless_high;
}

static void filter_row(guint8 *restrict out, const guint8 *restrict row, const guint8 *restrict above,
                       gsize count, gsize samples)
{
    gsize i = 0;
    for (; i < samples; i++)
        out[i] = row[i] - above[i];
    for (; i + RUN <= count; i += RUN)
        for (gsize k = 0; k < RUN; k++)
            out[i + k] =
                row[i + k] - predict_byte(row[i - samples + k], above[i + k], above[i - samples + k]);
    for (; i < count; i++)
        out[i] = row[i] - predict_byte(row[i - samples], above[i], above[i - samples]);
}

/* From the bottom up, since each row moves down by a byte for each filter's number before it. */
void pnp_rows_filter(PnpRows *rows)
{
    gsize stride = pnp_rows_get_stride(rows), count = stride - 1;
    guint8 *zeros = g_new0(guint8, count), *filtered = g_new(guint8, stride);
    filtered[0] = PNP_FILTER_PAETH;

    rows->bytes = g_realloc(rows->bytes, pnp_rows_get_size(rows));
    for (gsize y = rows->height; y-- > 0;) {
        const guint8 *row = rows->bytes + y * count;
        if (y > 0 && memcmp(row, row - count, count) == 0)
            memset(filtered + 1, 0, count);
        else
            filter_row(filtered + 1, row, y > 0 ? row - count : zeros, count, rows->samples);
        memcpy(rows->bytes + y * stride, filtered, stride);
    }

    g_free(filtered);
    g_free(zeros);
}

/* Each pixel waits for the one to its left, so vector code gains nothing. Inlined with constants, the
 * channels stay in registers and run side by side. */
G_ALWAYS_INLINE static inline void unfilter_pixels(int filter, int samples, guint8 *restrict row,
                                                   const guint8 *restrict above, gsize count)
{
    int left[MOST_SAMPLES] = {0};
    for (int c = 0; c < samples; c++)
        left[c] = row[c] += predict(filter, 0, above[c], 0);

    for (gsize i = samples; i < count; i += samples) {
#pragma GCC unroll 4
        for (int c = 0; c < samples; c++)
            left[c] = row[i + c] += predict(filter, left[c], above[i + c], above[i + c - samples]);
    }
}

G_ALWAYS_INLINE static inline void unfilter_row(int filter, int samples, guint8 *row, const guint8 *above,
                                                gsize count)
{
    if (samples == 1)
        unfilter_pixels(filter, 1, row, above, count);
    else if (samples == 2)
        unfilter_pixels(filter, 2, row, above, count);
    else if (samples == 3)
        unfilter_pixels(filter, 3, row, above, count);
    else
        unfilter_pixels(filter, 4, row, above, count);
}

const guint8 *pnp_rows_unfilter(PnpRows *rows, int y)
{
    gsize stride = pnp_rows_get_stride(rows), count = stride - 1;
    guint8 *row = rows->bytes + y * stride + 1;
    guint8 *zeros = y == 0 ? g_new0(guint8, count) : NULL;
    const guint8 *above = y == 0 ? zeros : row - stride;

    int filter = row[-1];
    if (filter == PNP_FILTER_UP)
        add_rows(row, above, count);
    else if (filter == PNP_FILTER_SUB)
        unfilter_row(PNP_FILTER_SUB, rows->samples, row, above, count);
    else if (filter == PNP_FILTER_AVERAGE)
        unfilter_row(PNP_FILTER_AVERAGE, rows->samples, row, above, count);
    else if (filter == PNP_FILTER_PAETH)
        unfilter_row(PNP_FILTER_PAETH, rows->samples, row, above, count);

    g_free(zeros);
    return row;
}

/* What is stored for an opaque pixel with these neighbours. */
static int filter_opaque(int filter, int left, int above)
{
    if (filter == PNP_FILTER_NONE)
        return OPAQUE;
    return OPAQUE - (filter == PNP_FILTER_UP ? above : predict(filter, left, above, left & above));
}

gboolean pnp_rows_are_opaque(const PnpRows *rows)
{
    gsize stride = pnp_rows_get_stride(rows), samples = rows->samples;
    for (int y = 0; y < rows->height; y++) {
        const guint8 *row = rows->bytes + y * stride;
        int above = y > 0 ? OPAQUE : 0, usual = filter_opaque(row[0], OPAQUE, above);
        int differences = row[samples] ^ filter_opaque(row[0], 0, above);
#pragma GCC unroll 8
        for (gsize i = 2 * samples; i < stride; i += samples)
            differences |= row[i] ^ usual;
        if (differences != 0)
            return FALSE;
    }
    return TRUE;
}

static void copy_alpha(const PnpRows *rows, PnpRows *alpha)
{
    *alpha = (PnpRows){NULL, rows->width, rows->height, 1};
    guint8 *to = alpha->bytes = g_malloc(pnp_rows_get_size(alpha));
    gsize stride = pnp_rows_get_stride(rows), samples = rows->samples;

    /* The filter's number lies where a pixel before the first would have its alpha. */
    for (int y = 0; y < rows->height; y++)
        for (gsize i = 0; i < stride; i += samples)
            *to++ = rows->bytes[y * stride + i];
}

void pnp_rows_take_alpha(PnpRows *rows, PnpRows *alpha)
{
    if (alpha != NULL)
        copy_alpha(rows, alpha);

    const guint8 *from = rows->bytes;
    guint8 *to = rows->bytes;
    int width = rows->width;
    gboolean is_grey = rows->samples == 2;
    for (int y = 0; y < rows->height; y++) {
        *to++ = *from++;
        for (int x = 0; is_grey && x < width; x++, from += 2)
            *to++ = *from;
        /* Four bytes move faster than three, and the next pixel covers the fourth. */
        for (int x = 0; !is_grey && x < width; x++, from += 4, to += 3)
            memmove(to, from, 4);
    }
    rows->samples--;
}
