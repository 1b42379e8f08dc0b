/* Reads lists of transforms, in the syntax of SVG's attributes and in that of CSS. */
#include "art/svg/css.h"
#include "art/svg/values.h"

#include <math.h>
#include <string.h>

#define MOST_ARGUMENTS 6
#define SEPARATORS PNP_CSS_SPACES ","

typedef struct {
    char name[16];
    char arguments[MOST_ARGUMENTS][48];
    int count;
    gboolean has_units;
} Call;

/* Returns: (nullable): what follows the call. */
static const char *read_call(const char *at, Call *call)
{
    gsize length = strcspn(at, PNP_CSS_SPACES "(");
    *call = (Call){0};
    g_strlcpy(call->name, at, MIN(length + 1, sizeof call->name));
    at += length + strspn(at + length, PNP_CSS_SPACES);
    if (*at != '(')
        return NULL;

    for (at += 1 + strspn(at + 1, SEPARATORS); *at != ')'; at += strspn(at, SEPARATORS)) {
        const char *unit = pnp_css_read_number(at, &(double){0}), *end = unit;
        if (unit == NULL || call->count == MOST_ARGUMENTS)
            return NULL;
        while (g_ascii_isalpha(*end) || *end == '%')
            end++;
        if ((gsize)(end - at) >= sizeof call->arguments[0])
            return NULL;

        call->has_units |= end > unit || unit[-1] == '.';
        memcpy(call->arguments[call->count++], at, end - at);
        at = end;
    }
    return at + 1 + strspn(at + 1, SEPARATORS);
}

static gboolean is_call(const Call *call, const char *names, int least, int most)
{
    return call->count >= least && call->count <= most && pnp_svg_is_among(call->name, names);
}

static double get_factor(const Call *call, int index)
{
    return pnp_css_read_length(call->arguments[index], NAN, 1);
}

static double get_slope(const Call *call, int index)
{
    return index < call->count ? tan(pnp_css_read_angle(call->arguments[index]) * G_PI / 180) : 0;
}

static double get_length(const Call *call, int index, double font_size, double whole)
{
    return index < call->count ? pnp_css_read_length(call->arguments[index], font_size, whole) : 0;
}

/* Holds NAN where the call is not understood. */
static PnpMatrix evaluate(const Call *call, double font_size, PnpSize box)
{
    if (is_call(call, "matrix", 6, 6))
        return (PnpMatrix){get_factor(call, 0), get_factor(call, 1), get_factor(call, 2),
                           get_factor(call, 3), get_factor(call, 4), get_factor(call, 5)};

    if (is_call(call, "translate translateX", 1, 2) || is_call(call, "translate3d", 3, 3))
        return pnp_matrix_translate(get_length(call, 0, font_size, box.width),
                                    get_length(call, 1, font_size, box.height));
    if (is_call(call, "translateY", 1, 1))
        return pnp_matrix_translate(0, get_length(call, 0, font_size, box.height));
    if (is_call(call, "translateZ", 1, 1))
        return PNP_IDENTITY;

    if (is_call(call, "scale", 1, 2) || is_call(call, "scale3d", 3, 3))
        return pnp_matrix_scale(get_factor(call, 0), get_factor(call, call->count > 1 ? 1 : 0));
    if (is_call(call, "scaleX", 1, 1))
        return pnp_matrix_scale(get_factor(call, 0), 1);
    if (is_call(call, "scaleY", 1, 1))
        return pnp_matrix_scale(1, get_factor(call, 0));

    if (is_call(call, "skew skewX", 1, 2))
        return (PnpMatrix){1, get_slope(call, 1), get_slope(call, 0), 1, 0, 0};
    if (is_call(call, "skewY", 1, 1))
        return (PnpMatrix){1, get_slope(call, 0), 0, 1, 0, 0};

    double degrees = pnp_css_read_angle(call->arguments[0]);
    if ((is_call(call, "rotate rotateZ", 1, 1) || is_call(call, "rotate", 3, 3)) && isfinite(degrees))
        return pnp_matrix_rotate(fmod(degrees, 360), (PnpPoint){get_length(call, 1, font_size, box.width),
                                                                get_length(call, 2, font_size, box.height)});
    if (is_call(call, "rotateX", 1, 1))
        return pnp_matrix_scale(1, cos(degrees * G_PI / 180));
    if (is_call(call, "rotateY", 1, 1))
        return pnp_matrix_scale(cos(degrees * G_PI / 180), 1);
    return (PnpMatrix){.xx = NAN};
}

gboolean pnp_css_read_transform(const char *text, double font_size, PnpSize box, PnpMatrix *matrix)
{
    PnpMatrix m = *matrix = PNP_IDENTITY;
    const char *at = text + strspn(text, PNP_CSS_SPACES);
    if (strcmp(at, "none") == 0)
        return TRUE;

    while (*at != '\0') {
        Call call;
        at = read_call(at, &call);
        if (at == NULL)
            return FALSE;
        m = pnp_matrix_then(evaluate(&call, font_size, box), m);
    }

    if (!isfinite(m.xx + m.yx + m.xy + m.yy + m.x0 + m.y0))
        return FALSE;
    *matrix = m;
    return TRUE;
}

gboolean pnp_css_is_plain_transform(const char *text)
{
    for (const char *at = text; *at != '\0';) {
        Call call;
        at = read_call(at, &call);
        if (at == NULL || call.has_units ||
            !pnp_svg_is_among(call.name, "matrix translate scale rotate skewX skewY"))
            return FALSE;
    }
    return !g_str_has_suffix(text, ",");
}

const char *pnp_css_matrix_text(PnpArena *arena, PnpMatrix m)
{
    return pnp_arena_printf(arena, "matrix(%s,%s,%s,%s,%s,%s)", pnp_css_number_text(arena, m.xx),
                            pnp_css_number_text(arena, m.yx), pnp_css_number_text(arena, m.xy),
                            pnp_css_number_text(arena, m.yy), pnp_css_number_text(arena, m.x0),
                            pnp_css_number_text(arena, m.y0));
}
