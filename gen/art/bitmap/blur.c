/* Three running means in a row are close to a Gaussian. Each takes in a share of the two samples beside its
 * box, so that it can have any variance. */
#include "art/bitmap/blur.h"

#include <math.h>

#define PASSES 3

typedef struct {
    int radius;
    double rim; /* the weight of the samples beside it, from 0 to 1 */
} Box;

static Box find_box(double deviation)
{
    double variance = deviation * deviation / PASSES;
    double radius = floor(sqrt(12 * variance + 1) / 2 - 0.5);
    double rim = (2 * radius + 1) * (variance - radius * (radius + 1) / 3) /
                 (2 * ((radius + 1) * (radius + 1) - variance));
    return (Box){(int)radius, rim};
}

int pnp_blur_reach(double deviation)
{
    return PASSES * (find_box(deviation).radius + 1);
}

/* @from has zeros for more than the box's radius before and after its @count samples. */
static void take_means(const double *from, double *to, int count, Box box)
{
    double sum = 0, scale = 1 / (2 * box.radius + 1 + 2 * box.rim);
    for (int i = 0; i < box.radius; i++)
        sum += from[i];

    for (int i = 0; i < count; i++) {
        double before = from[i - box.radius - 1];
        sum += from[i + box.radius] - before;
        to[i] = (sum + box.rim * (before + from[i + box.radius + 1])) * scale;
    }
}

/* Of rows or columns: @count lines lie @across apart, and the @length samples of each @along. */
static void blur_lines(guint8 *samples, int count, gsize across, int length, gsize along, Box box)
{
    gsize margin = (gsize)box.radius + 1, padded = length + 2 * margin;
    double *buffer = g_new0(double, 2 * padded);
    double *lines[] = {buffer + margin, buffer + padded + margin};

    for (int line = 0; line < count; line++, samples += across) {
        for (int i = 0; i < length; i++)
            lines[0][i] = samples[i * along];
        for (int pass = 0; pass < PASSES; pass++)
            take_means(lines[pass % 2], lines[(pass + 1) % 2], length, box);
        for (int i = 0; i < length; i++)
            samples[i * along] = (guint8)(int)(lines[PASSES % 2][i] + 0.5);
    }
    g_free(buffer);
}

void pnp_blur(guint8 *samples, int width, int height, PnpSize deviation)
{
    if (deviation.width > 0)
        blur_lines(samples, height, width, width, 1, find_box(deviation.width));
    if (deviation.height > 0)
        blur_lines(samples, width, 1, height, width, find_box(deviation.height));
}
