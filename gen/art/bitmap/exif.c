/* What matters in a camera's EXIF data: which way is up, the resolution, and the colour space. */
#include "art/bitmap/codecs.h"

#include <string.h>

enum { TAG_ORIENTATION = 0x112, TAG_X_RESOLUTION = 0x11a, TAG_Y_RESOLUTION = 0x11b, TAG_UNIT = 0x128 };
enum { TAG_CAMERA_DIRECTORY = 0x8769, TAG_INTEROP_DIRECTORY = 0xa005, TAG_INTEROP_INDEX = 1 };
enum { UNIT_INCH = 2, UNIT_CENTIMETRE = 3 };
#define ENTRY_BYTES 12
#define TIFF_MARK 42
#define JPEG_PREFIX "Exif\0"
#define CENTIMETRES_PER_INCH 2.54

typedef struct {
    const guint8 *data;
    gsize size;
} Tiff;

/* 0 beyond the end. */
static guint32 read_number(Tiff tiff, guint64 at, int bytes)
{
    guint32 number = 0;
    if (at + bytes > tiff.size)
        return 0;

    for (int i = 0; i < bytes; i++)
        number = number << 8 | tiff.data[at + (tiff.data[0] == 'M' ? i : bytes - 1 - i)];
    return number;
}

static double read_fraction(Tiff tiff, guint64 value_at)
{
    guint64 at = read_number(tiff, value_at, 4);
    guint32 divisor = read_number(tiff, at + 4, 4);
    return divisor > 0 ? (double)read_number(tiff, at, 4) / divisor : 0;
}

double pnp_tiff_units_per_inch(guint32 unit)
{
    if (unit == UNIT_CENTIMETRE)
        return CENTIMETRES_PER_INCH;
    return unit == UNIT_INCH ? 1 : 0;
}

void pnp_exif_read(const guint8 *data, gsize size, PnpImage *image)
{
    Tiff tiff = {data, size};
    if (size > sizeof JPEG_PREFIX && memcmp(data, JPEG_PREFIX, sizeof JPEG_PREFIX) == 0)
        tiff =
            (Tiff){data + sizeof JPEG_PREFIX, size - sizeof JPEG_PREFIX}; /* copied from a JPEG as it was */
    if (read_number(tiff, 2, 2) != TIFF_MARK)
        return;

    guint64 directory = read_number(tiff, 4, 4);
    PnpPoint resolution = {0, 0};
    guint32 unit = UNIT_INCH;
    for (guint32 i = 0; i < read_number(tiff, directory, 2); i++) {
        guint64 entry = directory + 2 + (guint64)i * ENTRY_BYTES;
        guint32 tag = read_number(tiff, entry, 2), value = read_number(tiff, entry + 8, 2);
        if (tag == TAG_ORIENTATION && value >= 1 && value <= 8)
            image->orientation = (int)value;
        else if (tag == TAG_X_RESOLUTION)
            resolution.x = read_fraction(tiff, entry + 8);
        else if (tag == TAG_Y_RESOLUTION)
            resolution.y = read_fraction(tiff, entry + 8);
        else if (tag == TAG_UNIT)
            unit = value;
    }

    if (image->stated_dpi.x == 0)
        pnp_image_set_resolution(image, resolution, pnp_tiff_units_per_inch(unit));
}

/* Returns where the value of @tag lies, or 0. */
static guint64 find_value(Tiff tiff, guint64 directory, guint32 tag)
{
    for (guint32 i = 0; i < read_number(tiff, directory, 2); i++) {
        guint64 entry = directory + 2 + (guint64)i * ENTRY_BYTES;
        if (entry + ENTRY_BYTES <= tiff.size && read_number(tiff, entry, 2) == tag)
            return entry + 8;
    }
    return 0;
}

gboolean pnp_exif_names_adobe_rgb(const guint8 *data, gsize size)
{
    static const guint32 way[] = {TAG_CAMERA_DIRECTORY, TAG_INTEROP_DIRECTORY, TAG_INTEROP_INDEX};
    Tiff tiff = {data, size};

    guint64 at = 4; /* where the header points at the first directory */
    for (gsize i = 0; i < G_N_ELEMENTS(way) && at != 0; i++)
        at = find_value(tiff, read_number(tiff, at, 4), way[i]);
    return at != 0 && memcmp(data + at, "R03", 3) == 0;
}
