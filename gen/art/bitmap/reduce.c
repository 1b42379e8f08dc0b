/* The area filter: each new pixel is the mean of what it covers, weighted by alpha. */
#include "art/bitmap/reduce.h"

#include <string.h>

#define MOST_SAMPLES 4

struct PnpReducer {
    PnpPixels *pixels;
    int width, height;
    int samples; /* in a source pixel */
    int rows_taken, rows_made;
    float *sums; /* of the source rows that lie in the row being made */
};

PnpReducer *pnp_reducer_new(int width, int height, PnpPixels *pixels)
{
    PnpReducer *reducer = g_new(PnpReducer, 1);
    int samples = pixels->alpha != NULL ? pixels->channels + 1 : pixels->channels;
    *reducer = (PnpReducer){pixels, width, height, samples, .sums = g_new0(float, (gsize)width *samples)};
    return reducer;
}

void pnp_reducer_free(PnpReducer *reducer)
{
    if (reducer != NULL)
        g_free(reducer->sums);
    g_free(reducer);
}

/* How much of cell @a in a line of @a_count cells lies in cell @b of @b_count, as a share of cell @b. */
static float share(gint64 a, gint64 a_count, gint64 b, gint64 b_count)
{
    gint64 common = MIN((a + 1) * b_count, (b + 1) * a_count) - MAX(a * b_count, b * a_count);
    return (float)common / (float)a_count;
}

static void add_opaque(float *restrict sums, const guint8 *restrict row, gsize count, float weight)
{
    gsize i = 0;
    for (; i + 16 <= count; i += 16) /* a fixed length, which compilers turn into vector code */
        for (gsize k = 0; k < 16; k++)
            sums[i + k] += weight * row[i + k];
    for (; i < count; i++)
        sums[i] += weight * row[i];
}

static void accumulate(PnpReducer *reducer, const guint8 *row, float weight)
{
    int channels = reducer->pixels->channels;
    gsize count = (gsize)reducer->width * reducer->samples;
    if (reducer->pixels->alpha == NULL) {
        add_opaque(reducer->sums, row, count, weight);
        return;
    }

    for (gsize i = 0; i < count; i += reducer->samples) {
        /* A trace of weight keeps the colour of clear pixels, which viewers blend into edges. */
        float cover = weight * ((float)row[i + channels] + 0.001F);
        for (int c = 0; c < channels; c++)
            reducer->sums[i + c] += cover * row[i + c];
        reducer->sums[i + channels] += cover;
    }
}

static guint8 to_byte(float value)
{
    return (guint8)MIN(value + 0.5F, 255);
}

static void finish_row(PnpReducer *reducer)
{
    PnpPixels *out = reducer->pixels;
    int samples = reducer->samples, channels = out->channels;
    gsize index = (gsize)reducer->rows_made * out->width;

    gint64 source = 0;
    for (gint64 x = 0; x < out->width; x++, index++) {
        float mean[MOST_SAMPLES + 1] = {0};
        if (source * out->width > x * reducer->width)
            source--;
        for (; source * out->width < (x + 1) * reducer->width; source++) {
            float weight = share(source, reducer->width, x, out->width);
            for (int c = 0; c < samples; c++)
                mean[c] += weight * reducer->sums[source * samples + c];
        }

        float scale = out->alpha != NULL ? 1 / mean[channels] : 1;
        for (int c = 0; c < channels; c++)
            out->color[index * channels + c] = to_byte(mean[c] * scale);
        if (out->alpha != NULL)
            out->alpha[index] = to_byte(mean[channels]);
    }

    reducer->rows_made++;
    memset(reducer->sums, 0, sizeof(float) * reducer->width * samples);
}

static void copy_row(PnpPixels *out, int y, const guint8 *row)
{
    gsize index = (gsize)y * out->width;
    guint8 *color = out->color + index * out->channels;
    if (out->alpha == NULL) {
        memcpy(color, row, (gsize)out->width * out->channels);
        return;
    }

    for (int x = 0; x < out->width; x++) {
        for (int c = 0; c < out->channels; c++)
            *color++ = *row++;
        out->alpha[index + x] = *row++;
    }
}

void pnp_reducer_add_row(PnpReducer *reducer, const guint8 *row)
{
    PnpPixels *out = reducer->pixels;
    gint64 y = reducer->rows_taken++;
    if (out->width == reducer->width && out->height == reducer->height) {
        copy_row(out, (int)y, row);
        return;
    }

    gint64 bottom = (y + 1) * out->height;
    while ((gint64)reducer->rows_made * reducer->height < bottom) {
        accumulate(reducer, row, share(y, reducer->height, reducer->rows_made, out->height));
        if ((gint64)(reducer->rows_made + 1) * reducer->height > bottom)
            break;
        finish_row(reducer);
    }
}
