/* Builds a matrix profile from primaries and a curve, through lcms2. */
#include "art/bitmap/spaces.h"

#include <lcms2.h>
#include <math.h>

/* Programs write these for sRGB, whose curve is no plain power. */
#define SRGB_EXPONENT 2.2
#define SAME_EXPONENT 0.05
#define SAME_CHROMATICITY 0.01
#define ADOBE_EXPONENT (563.0 / 256)
#define CURVE_POINTS 1024

enum {
    TRANSFER_BT709 = 1,
    TRANSFER_GAMMA_22 = 4,
    TRANSFER_GAMMA_28 = 5,
    TRANSFER_BT601 = 6,
    TRANSFER_LINEAR = 8,
    TRANSFER_SRGB = 13,
    TRANSFER_BT2020_10 = 14,
    TRANSFER_BT2020_12 = 15,
    TRANSFER_PQ = 16,
    TRANSFER_HLG = 18
};

enum { PRIMARIES_SRGB = 1 };

static const PnpPrimaries coded_primaries[] = {
    [PRIMARIES_SRGB] = {{0.3127, 0.329}, {0.64, 0.33}, {0.3, 0.6}, {0.15, 0.06}},
    [5] = {{0.3127, 0.329}, {0.64, 0.33}, {0.29, 0.6}, {0.15, 0.06}},       /* PAL */
    [6] = {{0.3127, 0.329}, {0.63, 0.34}, {0.31, 0.595}, {0.155, 0.07}},    /* NTSC */
    [9] = {{0.3127, 0.329}, {0.708, 0.292}, {0.17, 0.797}, {0.131, 0.046}}, /* BT.2020 */
    [11] = {{0.314, 0.351}, {0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}},     /* DCI-P3 */
    [12] = {{0.3127, 0.329}, {0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}},    /* Display P3 */
};

static cmsCIExyY to_xyy(PnpPoint point)
{
    return (cmsCIExyY){point.x, point.y, 1};
}

static GBytes *save_profile(cmsHPROFILE profile)
{
    cmsUInt32Number size = 0;
    if (!cmsSaveProfileToMem(profile, NULL, &size))
        return NULL;

    g_autofree guint8 *data = g_malloc(size);
    return cmsSaveProfileToMem(profile, data, &size) ? g_bytes_new(data, size) : NULL;
}

/* Takes @curve. */
static GBytes *make_profile(const PnpPrimaries *primaries, cmsToneCurve *curve, int channels)
{
    cmsCIExyY white = to_xyy(primaries->white);
    cmsCIExyYTRIPLE colors = {to_xyy(primaries->red), to_xyy(primaries->green), to_xyy(primaries->blue)};
    cmsHPROFILE profile = channels == 1
                              ? cmsCreateGrayProfile(cmsD50_xyY(), curve)
                              : cmsCreateRGBProfile(&white, &colors, (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    if (profile == NULL)
        return NULL;

    GBytes *file = save_profile(profile);
    cmsCloseProfile(profile);
    return file;
}

/* SMPTE ST 2084, with the 203 cd/m2 of diffuse white as 1. */
static double light_of_pq(double signal)
{
    double root = pow(signal, 32.0 / 2523);
    return pow(MAX(root - 107.0 / 128, 0) / (2413.0 / 128 - 2392.0 / 128 * root), 8192.0 / 1305) * 10000 /
           203;
}

/* BT.2100's hybrid log-gamma, with the signal 0.75 of diffuse white as 1. */
static double light_of_hlg(double signal)
{
    double scene =
        signal <= 0.5 ? signal * signal / 3 : (exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
    return pow(scene / 0.26496256, 1.2);
}

/* NAN for an unknown @transfer. Video's curves are shown like sRGB's, as browsers show them. */
static double light_of(int transfer, double signal)
{
    switch (transfer) {
    case TRANSFER_BT709:
    case TRANSFER_BT601:
    case TRANSFER_SRGB:
    case TRANSFER_BT2020_10:
    case TRANSFER_BT2020_12:
        return signal <= 0.04045 ? signal / 12.92 : pow((signal + 0.055) / 1.055, 2.4);
    case TRANSFER_GAMMA_22:
        return pow(signal, 2.2);
    case TRANSFER_GAMMA_28:
        return pow(signal, 2.8);
    case TRANSFER_LINEAR:
        return signal;
    case TRANSFER_PQ:
        return light_of_pq(signal);
    case TRANSFER_HLG:
        return light_of_hlg(signal);
    default:
        return NAN;
    }
}

static cmsToneCurve *tabulate(int transfer, gboolean full_range)
{
    cmsUInt16Number table[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        double signal = (double)i / (CURVE_POINTS - 1);
        if (!full_range)
            signal = fmin(fmax((signal * 255 - 16) / 219, 0), 1);
        table[i] = (cmsUInt16Number)lround(fmin(light_of(transfer, signal), 1) * G_MAXUINT16);
    }
    return cmsBuildTabulatedToneCurve16(NULL, CURVE_POINTS, table);
}

static gboolean is_near(PnpPoint a, PnpPoint b)
{
    return fabs(a.x - b.x) < SAME_CHROMATICITY && fabs(a.y - b.y) < SAME_CHROMATICITY;
}

static gboolean are_srgb(const PnpPrimaries *primaries)
{
    const PnpPrimaries *srgb = &coded_primaries[PRIMARIES_SRGB];
    return is_near(primaries->white, srgb->white) && is_near(primaries->red, srgb->red) &&
           is_near(primaries->green, srgb->green) && is_near(primaries->blue, srgb->blue);
}

/* Red, green and blue run anticlockwise round the white point. */
static gboolean are_sensible(const PnpPrimaries *primaries)
{
    const PnpPoint corners[] = {primaries->red, primaries->green, primaries->blue, primaries->red};
    PnpPoint white = primaries->white;
    for (int i = 0; i < 3; i++) {
        PnpPoint a = corners[i], b = corners[i + 1];
        if (a.x > 1 || a.y > 1 || (b.x - a.x) * (white.y - a.y) - (b.y - a.y) * (white.x - a.x) <= 0)
            return FALSE;
    }
    return TRUE;
}

GBytes *pnp_space_from_gamma(double exponent, const PnpPrimaries *primaries, int channels)
{
    if (primaries == NULL || channels == 1 || !are_sensible(primaries))
        primaries = &coded_primaries[PRIMARIES_SRGB];
    if (exponent < 0.1 || exponent > 10)
        exponent = 0;

    gboolean usual_curve = exponent == 0 || fabs(exponent / SRGB_EXPONENT - 1) < SAME_EXPONENT;
    if (usual_curve && are_srgb(primaries))
        return NULL;
    return make_profile(
        primaries, exponent == 0 ? tabulate(TRANSFER_SRGB, TRUE) : cmsBuildGamma(NULL, exponent), channels);
}

GBytes *pnp_space_adobe_rgb(void)
{
    static const PnpPrimaries adobe = {{0.3127, 0.329}, {0.64, 0.33}, {0.21, 0.71}, {0.15, 0.06}};
    return pnp_space_from_gamma(ADOBE_EXPONENT, &adobe, 3);
}

GBytes *pnp_space_from_code_points(PnpCodePoints points, int channels)
{
    if (points.primaries >= (int)G_N_ELEMENTS(coded_primaries) ||
        coded_primaries[points.primaries].white.y == 0 || isnan(light_of(points.transfer, 0)))
        return NULL;
    return make_profile(&coded_primaries[points.primaries], tabulate(points.transfer, points.full_range),
                        channels);
}

gboolean pnp_code_points_are_hdr(PnpCodePoints points)
{
    return points.transfer == TRANSFER_PQ || points.transfer == TRANSFER_HLG;
}
