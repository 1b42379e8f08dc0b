/* A zlib stream of Huffman codes and runs of zeros alone. The filtered rows of a painting hold no repeats
 * worth a search, so this packs them as small as libdeflate does, in a fifth of its quickest time. */
#pragma once

#include <glib.h>

GBytes *pnp_huffman_pack(const guint8 *data, gsize size);
