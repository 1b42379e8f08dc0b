/* Parses a cutter's files. */
#include "support/cuts.h"

#include <math.h>
#include <string.h>

PnpPath cut_read_svg(const char *name, const char *group)
{
    PnpPath path = {0};
    const char *at = strstr(scratch_read(name, NULL), format("<g id=\"%s\"", group));
    const char *end = at != NULL ? strstr(at, "</g>") : NULL;
    while (at != NULL && (at = strstr(at + 1, " d=\"")) != NULL && at < end) {
        int fault = 0;
        assert_true(pnp_path_parse(&path, format("%.*s", (int)strcspn(at + 4, "\""), at + 4), &fault));
    }
    return path;
}

PnpPath cut_read_dxf(const char *name, const char *layer, double height)
{
    g_auto(GStrv) lines = g_strsplit(scratch_read(name, NULL), "\n", -1);
    PnpPath path = {0};
    const char *entity = "";
    gboolean wanted = FALSE, closed = FALSE, started = FALSE;
    double x = 0;
    for (char **line = lines; line[0] != NULL && line[1] != NULL; line += 2) {
        int code = (int)g_ascii_strtoll(line[0], NULL, 10);
        double number = g_ascii_strtod(line[1], NULL);
        entity = code == 0 ? line[1] : entity;
        wanted = code == 8 ? g_str_equal(line[1], layer) : wanted;
        x = code == 10 ? number : x;
        if (code == 70 && g_str_equal(entity, "POLYLINE")) {
            closed = number == 1;
            started = FALSE;
        } else if (wanted && code == 20 && g_str_equal(entity, "VERTEX")) {
            (started ? pnp_path_line : pnp_path_move)(&path, x, height - number);
            started = TRUE;
        } else if (wanted && closed && code == 8 && g_str_equal(entity, "SEQEND")) {
            pnp_path_close(&path);
        }
    }
    assert_string_equal(entity, "EOF");
    return path;
}

double path_length(const PnpPath *path)
{
    g_auto(PnpPath) flat = {0};
    pnp_path_flatten(path, 0.001, &flat);
    double length = 0;
    PnpPoint start = {0, 0}, last = {0, 0};
    for (int i = 0, next = 0; i < flat.verb_count; i++) {
        PnpPoint point = flat.verbs[i] == PNP_CLOSE ? start : flat.points[next++];
        if (flat.verbs[i] == PNP_MOVE)
            start = last = point;
        length += hypot(point.x - last.x, point.y - last.y);
        last = point;
    }
    return length;
}

int path_count_closed(const PnpPath *path)
{
    int count = 0;
    for (int i = 0; i < path->verb_count; i++)
        count += path->verbs[i] == PNP_CLOSE;
    return count;
}

void assert_same_rect(PnpRect a, PnpRect b, double tolerance)
{
    assert_near(a.x, b.x, tolerance);
    assert_near(a.y, b.y, tolerance);
    assert_near(a.x + a.width, b.x + b.width, tolerance);
    assert_near(a.y + a.height, b.y + b.height, tolerance);
}
