/* Writes the dynamic blocks of RFC 1951, each with codes that are made from a sample of it. */
#include "base/huffman.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#define BLOCK_BYTES ((gsize)256 << 10)
/* Of each stretch of a block, the first bytes are counted. */
#define STRETCH_BYTES 1024
#define COUNTED_BYTES 128
#define HEADER_BYTES 256 /* enough for a block's codes, and for the stream's start or end */
#define WORD 8
#define LEAST_RUN 16
#define SHORTEST_MATCH 3
#define LONGEST_MATCH 258
/* Four such codes and the bits left over of a byte fit into 64. */
#define LONGEST_CODE 14
enum { END_OF_BLOCK = 256, FIRST_LENGTH = 257, SYMBOLS = 286 };

typedef struct {
    guint32 bits[SYMBOLS]; /* from the last to the first, as they are written */
    guint32 lengths[SYMBOLS];
} Codes;

typedef struct {
    guint8 *at;
    guint64 bits;
    guint count;
} Output;

static inline void put_bits(Output *out, guint64 bits, guint count)
{
    out->bits |= bits << out->count;
    out->count += count;

    guint64 stored = GUINT64_TO_LE(out->bits);
    memcpy(out->at, &stored, sizeof stored);
    out->at += out->count / 8;
    out->bits >>= out->count & ~7U;
    out->count %= 8;
}

/* Returns whole words of zeros, in bytes; 0 where they are too few for a run. */
static inline gsize measure_run(const guint8 *at, const guint8 *end)
{
    static const guint8 zeros[LEAST_RUN];
    if (end - at < LEAST_RUN || memcmp(at, zeros, LEAST_RUN) != 0)
        return 0;

    const guint8 *past = at + LEAST_RUN;
    while (end - past >= WORD && memcmp(past, zeros, WORD) == 0)
        past += WORD;
    return past - at;
}

typedef struct {
    guint symbol, extra, extra_bits;
} Match;

/* Takes one off the @left bytes of a run, and never leaves too few for another. */
static Match take_match(gsize *left)
{
    gsize length = MIN(*left, LONGEST_MATCH);
    if (*left > length && *left - length < SHORTEST_MATCH)
        length -= SHORTEST_MATCH;
    *left -= length;
    if (length == LONGEST_MATCH)
        return (Match){SYMBOLS - 1, 0, 0};

    guint value = length - SHORTEST_MATCH, extra_bits = MAX(g_bit_storage(value), 3) - 3;
    return (Match){FIRST_LENGTH + 4 * extra_bits + (value >> extra_bits), value & ((1U << extra_bits) - 1),
                   extra_bits};
}

/* Runs are few beside single bytes, but for the longest matches in a blank area. */
static void count_symbols(const guint8 *block, gsize size, guint32 *counts)
{
    for (gsize first = 0; first + COUNTED_BYTES <= size; first += STRETCH_BYTES) {
        const guint8 *at = block + first, *end = at + COUNTED_BYTES;
        while (at < end) {
            gsize run = measure_run(at, end);
            for (int i = 0; run == 0 && i < WORD; i++)
                counts[at[i]]++;
            counts[SYMBOLS - 1] += run == COUNTED_BYTES ? 1 : 0;
            at += MAX(run, WORD);
        }
    }
}

typedef struct {
    guint32 weight;
    int symbol, parent, depth;
} Node;

static int compare_nodes(const void *first, const void *second)
{
    const Node *a = first, *b = second;
    return a->weight != b->weight ? (a->weight > b->weight) - (a->weight < b->weight) : a->symbol - b->symbol;
}

/* Huffman's tree, from sorted leaves and a queue of branches. Returns the longest length. */
static int find_lengths(const guint32 *counts, guint32 least, guint32 *lengths)
{
    enum { NODES = 2 * SYMBOLS - 1 };
    Node nodes[NODES] = {0};
    for (int i = 0; i < SYMBOLS; i++)
        nodes[i] = (Node){MAX(counts[i], least), .symbol = i};
    qsort(nodes, SYMBOLS, sizeof *nodes, compare_nodes);

    for (int made = SYMBOLS, leaf = 0, branch = SYMBOLS; made < NODES; made++) {
        for (int child = 0; child < 2; child++) {
            gboolean takes_leaf =
                leaf < SYMBOLS && (branch == made || nodes[leaf].weight <= nodes[branch].weight);
            Node *lightest = &nodes[takes_leaf ? leaf++ : branch++];
            lightest->parent = made;
            nodes[made].weight += lightest->weight;
        }
    }

    for (int i = NODES - 2; i >= 0; i--)
        nodes[i].depth = nodes[nodes[i].parent].depth + 1;
    for (int i = 0; i < SYMBOLS; i++)
        lengths[nodes[i].symbol] = nodes[i].depth;
    return nodes[0].depth;
}

static guint32 reverse(guint32 code, guint32 length)
{
    guint32 reversed = 0;
    for (guint32 bit = 0; bit < length; bit++)
        reversed = reversed << 1 | (code >> bit & 1);
    return reversed;
}

/* Each symbol gets a code, since the sample may have missed it. */
static void make_codes(const guint8 *start, const guint8 *end, Codes *codes)
{
    guint32 counts[SYMBOLS] = {0}, least = 1;
    count_symbols(start, end - start, counts);
    while (find_lengths(counts, least, codes->lengths) > LONGEST_CODE)
        least *= 2;

    for (guint32 length = 1, code = 0; length <= LONGEST_CODE; length++, code *= 2)
        for (int i = 0; i < SYMBOLS; i++)
            if (codes->lengths[i] == length)
                codes->bits[i] = reverse(code++, length);
}

/* Each length is spelled in four bits. Of two distances of one bit each, only the first is used. */
static void put_header(Output *out, const Codes *codes, gboolean is_last)
{
    enum { DYNAMIC = 2, DISTANCES = 2, LENGTH_CODES = 19, REPEAT_CODES = 3, LENGTH_BITS = 4 };
    put_bits(out, is_last ? 1 : 0, 1);
    put_bits(out, DYNAMIC, 2);
    put_bits(out, SYMBOLS - FIRST_LENGTH, 5);
    put_bits(out, DISTANCES - 1, 5);
    put_bits(out, LENGTH_CODES - 4, 4);

    for (int i = 0; i < LENGTH_CODES; i++)
        put_bits(out, i < REPEAT_CODES ? 0 : LENGTH_BITS, 3);
    for (int i = 0; i < SYMBOLS + DISTANCES; i++)
        put_bits(out, reverse(i < SYMBOLS ? codes->lengths[i] : 1, LENGTH_BITS), LENGTH_BITS);
}

static inline void put_symbol(Output *out, const Codes *codes, guint symbol)
{
    put_bits(out, codes->bits[symbol], codes->lengths[symbol]);
}

/* One zero, and then copies of the byte before. */
static Output put_run(Output out, const Codes *codes, gsize length)
{
    put_symbol(&out, codes, 0);
    for (gsize left = length - 1; left > 0;) {
        Match match = take_match(&left);
        put_symbol(&out, codes, match.symbol);
        put_bits(&out, match.extra, match.extra_bits + 1);
    }
    return out;
}

static inline void put_four(Output *out, const Codes *codes, const guint8 *bytes)
{
    guint64 bits = 0;
    guint count = 0;
#pragma GCC unroll 4
    for (int i = 3; i >= 0; i--) {
        bits = bits << codes->lengths[bytes[i]] | codes->bits[bytes[i]];
        count += codes->lengths[bytes[i]];
    }
    put_bits(out, bits, count);
}

/* @out is passed by value so that it stays in registers. */
static Output put_symbols(Output out, const Codes *codes, const guint8 *at, const guint8 *end)
{
    while (end - at >= WORD) {
        gsize run = measure_run(at, end);
        if (run > 0) {
            out = put_run(out, codes, run);
            at += run;
        } else {
            put_four(&out, codes, at);
            put_four(&out, codes, at + WORD / 2);
            at += WORD;
        }
    }

    for (; at < end; at++)
        put_symbol(&out, codes, *at);
    put_symbol(&out, codes, END_OF_BLOCK);
    return out;
}

GBytes *pnp_huffman_pack(const guint8 *data, gsize size)
{
    enum { ZLIB_START = 0x0178 }; /* deflate, at its fastest */
    gsize blocks = MAX((size + BLOCK_BYTES - 1) / BLOCK_BYTES, 1);
    guint8 *packed = g_malloc((size / 8 + 1) * LONGEST_CODE + (blocks + 1) * HEADER_BYTES);
    Output out = {.at = packed};
    put_bits(&out, ZLIB_START, 16);

    for (gsize block = 0; block < blocks; block++) {
        const guint8 *start = data + block * BLOCK_BYTES, *end = data + MIN(size, (block + 1) * BLOCK_BYTES);
        Codes codes;
        make_codes(start, end, &codes);
        put_header(&out, &codes, block + 1 == blocks);
        out = put_symbols(out, &codes, start, end);
    }

    put_bits(&out, 0, (8 - out.count) % 8);
    put_bits(&out, GUINT32_SWAP_LE_BE(libdeflate_adler32(1, data, size)), 32);
    gsize length = out.at - packed;
    return g_bytes_new_take(g_realloc(packed, length), length);
}
