/* Point, rectangle and matrix arithmetic. */
#include "base/geometry.h"

#include <math.h>

double pnp_point_distance(PnpPoint a, PnpPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

PnpRect pnp_rect_of_size(PnpSize size)
{
    return (PnpRect){0, 0, size.width, size.height};
}

PnpRect pnp_rect_inset(PnpRect rect, PnpEdges edges)
{
    return (PnpRect){rect.x + edges.left, rect.y + edges.top, rect.width - edges.left - edges.right,
                     rect.height - edges.top - edges.bottom};
}

PnpRect pnp_rect_fit(PnpSize shape, PnpRect box)
{
    double zoom = MIN(box.width / shape.width, box.height / shape.height);
    double width = shape.width * zoom, height = shape.height * zoom;
    return (PnpRect){box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height};
}

PnpMatrix pnp_matrix_translate(double x, double y)
{
    return (PnpMatrix){1, 0, 0, 1, x, y};
}

PnpMatrix pnp_matrix_scale(double x, double y)
{
    return (PnpMatrix){x, 0, 0, y, 0, 0};
}

PnpMatrix pnp_matrix_rotate(double degrees, PnpPoint about)
{
    double radians = fmod(degrees, 360) * G_PI / 180;
    double c = cos(radians), s = sin(radians);
    if (fmod(degrees, 90) == 0) {
        /* Adding zero turns -0 into 0. */
        c = round(c) + 0.0;
        s = round(s) + 0.0;
    }
    return (PnpMatrix){c, s, -s, c, about.x - c * about.x + s * about.y, about.y - s * about.x - c * about.y};
}

PnpMatrix pnp_matrix_between(PnpRect from, PnpRect to)
{
    double x = from.width != 0 ? to.width / from.width : 1;
    double y = from.height != 0 ? to.height / from.height : 1;
    return (PnpMatrix){x, 0, 0, y, to.x - from.x * x, to.y - from.y * y};
}

PnpMatrix pnp_matrix_invert(PnpMatrix matrix)
{
    double det = matrix.xx * matrix.yy - matrix.xy * matrix.yx;
    if (!isnormal(det))
        return PNP_IDENTITY;

    PnpMatrix inverse = {matrix.yy / det, -matrix.yx / det, -matrix.xy / det, matrix.xx / det, 0, 0};
    PnpPoint origin = pnp_matrix_point(inverse, (PnpPoint){-matrix.x0, -matrix.y0});
    inverse.x0 = origin.x;
    inverse.y0 = origin.y;
    return inverse;
}

gboolean pnp_matrix_is_identity(PnpMatrix matrix)
{
    return matrix.xx == 1 && matrix.yx == 0 && matrix.xy == 0 && matrix.yy == 1 && matrix.x0 == 0 &&
           matrix.y0 == 0;
}

double pnp_matrix_zoom(PnpMatrix matrix)
{
    return sqrt(fabs(matrix.xx * matrix.yy - matrix.xy * matrix.yx));
}
