/* The area filter: each new pixel is the mean of what it covers, weighted by alpha. Rows are summed first,
 * and then columns. Loops of a fixed length are those that compilers turn into vector code. */
#include "art/bitmap/reduce.h"

#include <string.h>

#define RUN 16
#define LANES 4
/* A trace of weight keeps the colour of clear pixels, which viewers blend into edges. */
#define TRACE 0.001F

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float))));

/* The source columns of a new one. */
typedef struct {
    int first, count;
} Span;

struct PnpReducer {
    PnpPixels *pixels;
    int width, height;
    int samples; /* in a source pixel */
    int rows_taken, rows_made;
    Span *spans;
    float *weights; /* of the columns of each span in turn */
    /* Both have room for whole lanes after their last pixel. */
    float *sums;  /* of the source rows that lie in the row being made */
    float *means; /* of the row being made */
};

/* How much of cell @a in a line of @a_count cells lies in cell @b of @b_count, as a share of cell @b. */
static float share(gint64 a, gint64 a_count, gint64 b, gint64 b_count)
{
    gint64 common = MIN((a + 1) * b_count, (b + 1) * a_count) - MAX(a * b_count, b * a_count);
    return (float)common / (float)a_count;
}

static void weigh_columns(PnpReducer *reducer)
{
    gint64 from = reducer->width, to = reducer->pixels->width;
    reducer->spans = g_new(Span, to);
    float *weight = reducer->weights = g_new(float, from + to);

    for (gint64 x = 0; x < to; x++) {
        gint64 first = x * from / to, source = first;
        for (; source * to < (x + 1) * from; source++)
            *weight++ = share(source, from, x, to);
        reducer->spans[x] = (Span){(int)first, (int)(source - first)};
    }
}

static gboolean only_copies(const PnpReducer *reducer)
{
    return reducer->pixels->width == reducer->width && reducer->pixels->height == reducer->height;
}

PnpReducer *pnp_reducer_new(int width, int height, PnpPixels *pixels)
{
    PnpReducer *reducer = g_new(PnpReducer, 1);
    int samples = pixels->alpha != NULL ? pixels->channels + 1 : pixels->channels;
    *reducer = (PnpReducer){pixels, width, height, .samples = samples};
    if (only_copies(reducer))
        return reducer;

    weigh_columns(reducer);
    reducer->sums = g_new0(float, (gsize)samples *width + LANES);
    reducer->means = g_new0(float, (gsize)samples * pixels->width + LANES);
    return reducer;
}

void pnp_reducer_free(PnpReducer *reducer)
{
    if (reducer == NULL)
        return;

    g_free(reducer->spans);
    g_free(reducer->weights);
    g_free(reducer->sums);
    g_free(reducer->means);
    g_free(reducer);
}

static void add_opaque(float *restrict sums, const guint8 *restrict row, gsize count, float weight)
{
    gsize i = 0;
    for (; i + RUN <= count; i += RUN)
        for (gsize k = 0; k < RUN; k++)
            sums[i + k] += weight * row[i + k];
    for (; i < count; i++)
        sums[i] += weight * row[i];
}

static void add_rgba(float *restrict sums, const guint8 *restrict row, gsize count, float weight)
{
    for (gsize i = 0; i < count; i += LANES) {
        Lanes sum;
        memcpy(&sum, sums + i, sizeof sum);
        sum += weight * ((float)row[i + 3] + TRACE) * (Lanes){row[i], row[i + 1], row[i + 2], 1};
        memcpy(sums + i, &sum, sizeof sum);
    }
}

static void add_with_alpha(float *sums, const guint8 *row, gsize count, int channels, float weight)
{
    for (gsize i = 0; i < count; i += channels + 1) {
        float cover = weight * ((float)row[i + channels] + TRACE);
        for (int c = 0; c < channels; c++)
            sums[i + c] += cover * row[i + c];
        sums[i + channels] += cover;
    }
}

static void accumulate(PnpReducer *reducer, const guint8 *row, float weight)
{
    gsize count = (gsize)reducer->width * reducer->samples;
    if (reducer->pixels->alpha == NULL)
        add_opaque(reducer->sums, row, count, weight);
    else if (reducer->samples == LANES)
        add_rgba(reducer->sums, row, count, weight);
    else
        add_with_alpha(reducer->sums, row, count, reducer->pixels->channels, weight);
}

/* Lanes past a pixel's samples hold rubbish, which the next pixel covers. */
static void average_columns(const PnpReducer *reducer)
{
    gsize samples = reducer->samples, width = reducer->pixels->width;
    const float *weights = reducer->weights, *sums = reducer->sums;
    float *means = reducer->means;

    for (gsize x = 0; x < width; x++) {
        Span span = reducer->spans[x];
        for (gsize c = 0; c < samples; c += LANES) {
            Lanes mean = {0}, sum;
            for (int i = 0; i < span.count; i++) {
                memcpy(&sum, sums + (span.first + i) * samples + c, sizeof sum);
                mean += weights[i] * sum;
            }
            memcpy(means + x * samples + c, &mean, sizeof mean);
        }
        weights += span.count;
    }
}

static guint8 to_byte(float value)
{
    int rounded = (int)(value + 0.5F);
    return (guint8)MIN(rounded, 255);
}

static void round_opaque(guint8 *restrict color, const float *restrict means, gsize count)
{
    gsize i = 0;
    for (; i + RUN <= count; i += RUN)
        for (gsize k = 0; k < RUN; k++)
            color[i + k] = to_byte(means[i + k]);
    for (; i < count; i++)
        color[i] = to_byte(means[i]);
}

static void round_with_alpha(const PnpPixels *out, gsize first, const float *mean)
{
    gsize channels = out->channels;
    for (gsize index = first; index < first + out->width; index++, mean += channels + 1) {
        float scale = 1 / mean[channels];
        for (gsize c = 0; c < channels; c++)
            out->color[index * channels + c] = to_byte(mean[c] * scale);
        out->alpha[index] = to_byte(mean[channels]);
    }
}

static void finish_row(PnpReducer *reducer)
{
    const PnpPixels *out = reducer->pixels;
    gsize first = (gsize)reducer->rows_made * out->width;

    average_columns(reducer);
    if (out->alpha == NULL)
        round_opaque(out->color + first * out->channels, reducer->means, (gsize)out->width * out->channels);
    else
        round_with_alpha(out, first, reducer->means);

    reducer->rows_made++;
    memset(reducer->sums, 0, sizeof(float) * reducer->width * reducer->samples);
}

static void copy_row(const PnpPixels *out, int y, const guint8 *row)
{
    gsize index = (gsize)y * out->width, channels = out->channels, width = out->width;
    guint8 *color = out->color + index * channels;
    if (out->alpha == NULL) {
        memcpy(color, row, width * channels);
        return;
    }

    guint8 *alpha = out->alpha + index;
    for (gsize x = 0; x < width; x++) {
        for (gsize c = 0; c < channels; c++)
            *color++ = *row++;
        alpha[x] = *row++;
    }
}

void pnp_reducer_add_row(PnpReducer *reducer, const guint8 *row)
{
    PnpPixels *out = reducer->pixels;
    gint64 y = reducer->rows_taken++;
    if (only_copies(reducer)) {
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
