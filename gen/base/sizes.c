/* The tables of card sizes and papers. */
#include "base/sizes.h"

#include "base/length.h"

#include <math.h>
#include <string.h>

#define SAME_SIDE_MM 0.05

const PnpNamedSize pnp_card_sizes[] = {
    {"poker", 63.5, 88.9},
    {"euro-poker", 63, 88},
    {"mtg", 63, 88},
    {"bridge", 57.15, 88.9},
    {"us-standard", 56, 87},
    {"japanese", 59, 86},
    {"mini", 44.45, 63.5},
    {"mini-us", 41, 63},
    {"mini-euro", 44, 68},
    {"micro", 31.75, 44.45},
    {"tarot", 69.85, 120.65},
    {"euro-tarot", 70, 120},
    {"square", 88.9, 88.9},
    {"euro-square", 70, 70},
    {"small-square", 63.5, 63.5},
    {"mini-square", 50.8, 50.8},
    {"jumbo", 88.9, 139.7},
    {"large", 88.9, 146.05},
    {NULL, 0, 0},
};

const PnpNamedSize pnp_papers[] = {
    {"a6", 105, 148},         {"a5", 148, 210},          {"b5", 176, 250},        {"a4", 210, 297},
    {"letter", 215.9, 279.4}, {"sra4", 225, 320},        {"legal", 215.9, 355.6}, {"b4", 250, 353},
    {"a3", 297, 420},         {"tabloid", 279.4, 431.8}, {"sra3", 320, 450},      {"a2", 420, 594},
    {"sra2", 450, 640},       {"a1", 594, 841},          {"a0", 841, 1189},       {NULL, 0, 0},
};

gboolean pnp_named_size_parse(const PnpNamedSize *names, const char *text, PnpSize *size)
{
    if (pnp_size_parse(text, 0, size))
        return TRUE;

    g_autofree char *name = g_strdelimit(g_strstrip(g_ascii_strdown(text, -1)), " _", '-');
    gboolean landscape = g_str_has_suffix(name, "-landscape");
    if (landscape || g_str_has_suffix(name, "-portrait"))
        *strrchr(name, '-') = '\0';

    for (; names != NULL && names->name != NULL; names++) {
        if (strcmp(names->name, name) == 0) {
            double width = names->width_mm * PNP_MM, height = names->height_mm * PNP_MM;
            *size = landscape ? (PnpSize){height, width} : (PnpSize){width, height};
            return TRUE;
        }
    }
    return FALSE;
}

const char *pnp_named_size_find(const PnpNamedSize *names, PnpSize size)
{
    double width = MIN(size.width, size.height) / PNP_MM, height = MAX(size.width, size.height) / PNP_MM;
    for (; names->name != NULL; names++)
        if (fabs(names->width_mm - width) < SAME_SIDE_MM && fabs(names->height_mm - height) < SAME_SIDE_MM)
            return names->name;
    return NULL;
}
