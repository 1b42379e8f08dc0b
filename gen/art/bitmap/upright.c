/* Sets a stored picture upright. */
#include "art/bitmap/upright.h"

PnpMatrix pnp_upright_over(int orientation, PnpRect rect)
{
    static const PnpMatrix upright[] = {
        {1, 0, 0, 1, 0, 0}, {-1, 0, 0, 1, 1, 0}, {-1, 0, 0, -1, 1, 1}, {1, 0, 0, -1, 0, 1},
        {0, 1, 1, 0, 0, 0}, {0, 1, -1, 0, 1, 0}, {0, -1, -1, 0, 1, 1}, {0, -1, 1, 0, 0, 1},
    };
    return pnp_matrix_then(upright[orientation - 1],
                           (PnpMatrix){rect.width, 0, 0, rect.height, rect.x, rect.y});
}
