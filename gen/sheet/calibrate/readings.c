/* Solves four readings for the shift and skew that put each crossing back on its slanted line. */
#include "sheet/calibrate/readings.h"

#include "sheet/frame.h"

#include <math.h>

#define EDGE_TO_MIDDLE (62 * PNP_MM)
#define SIDESTEP (9 * PNP_MM) /* B and D are too long to share a line */
#define MIN_PAPER ((PnpSize){200 * PNP_MM, 270 * PNP_MM})
#define ROUNDS 4
#define UNKNOWNS 3 /* the shift in x and y, and the skew */

PnpScale pnp_scale_get(PnpSize paper, int index)
{
    const PnpPoint right = {1, 0}, down = {0, 1};
    const PnpScale scales[PNP_SCALE_COUNT] = {
        {{paper.width / 2, EDGE_TO_MIDDLE}, down, right},
        {{paper.width - EDGE_TO_MIDDLE, paper.height / 2 + SIDESTEP}, right, down},
        {{paper.width / 2, paper.height - EDGE_TO_MIDDLE}, down, right},
        {{EDGE_TO_MIDDLE, paper.height / 2 - SIDESTEP}, right, down},
    };
    return scales[index];
}

PnpPoint pnp_scale_point(PnpScale scale, double reading, double offset)
{
    double distance = (reading - PNP_SCALE_MIDDLE) * PNP_MM;
    return (PnpPoint){scale.middle.x + distance * scale.along.x + offset * scale.across.x,
                      scale.middle.y + distance * scale.along.y + offset * scale.across.y};
}

PnpPoint pnp_scale_slant_point(PnpScale scale, double reading)
{
    return pnp_scale_point(scale, reading, (reading - PNP_SCALE_MIDDLE) * PNP_MM * PNP_SCALE_SLOPE);
}

gboolean pnp_calibration_check(const PnpSheetOptions *options, PnpDiags *diags)
{
    PnpPlace run = {.diags = diags};
    if (!pnp_sides_are_duplex(options->sides)) {
        pnp_error(run, "bad-value", "use --sides long-edge or --sides short-edge",
                  "'%s' prints on one side of the paper, so there is nothing to calibrate",
                  pnp_sides_names[options->sides]);
        return FALSE;
    }

    if (options->paper.width < MIN_PAPER.width || options->paper.height < MIN_PAPER.height) {
        pnp_error(run, "does-not-fit",
                  "use --paper a4 or --paper letter; the profile serves other papers too",
                  "the test sheet needs paper of at least 200 x 270 mm");
        return FALSE;
    }
    return TRUE;
}

/* On the back page: where a crossing was seen, and the line that was drawn for it. */
typedef struct {
    PnpPoint seen, on_line, normal;
} Crossing;

static Crossing find_crossing(const PnpSheetOptions *options, int index, double reading)
{
    PnpSheetFrame frame = pnp_sheet_frame_plain(options, FALSE, TRUE);
    PnpScale scale = pnp_scale_get(options->paper, index);
    PnpMatrix mirror = pnp_sheet_frame_mirror(&frame);
    PnpMatrix drawn = pnp_matrix_then(mirror, pnp_correction_matrix(options->correction, options->paper));

    PnpPoint from = pnp_matrix_point(drawn, pnp_scale_slant_point(scale, 0));
    PnpPoint to = pnp_matrix_point(drawn, pnp_scale_slant_point(scale, PNP_SCALE_END));
    double length = pnp_point_distance(to, from);
    return (Crossing){.seen = pnp_matrix_point(mirror, pnp_scale_point(scale, reading, 0)),
                      .on_line = from,
                      .normal = {(from.y - to.y) / length, (to.x - from.x) / length}};
}

/* Gauss-Jordan without pivoting, as normal equations are positive definite. */
static void solve(double system[UNKNOWNS][UNKNOWNS + 1])
{
    for (int pivot = 0; pivot < UNKNOWNS; pivot++) {
        for (int row = 0; row < UNKNOWNS; row++) {
            if (row == pivot)
                continue;
            double factor = system[row][pivot] / system[pivot][pivot];
            for (int column = 0; column <= UNKNOWNS; column++)
                system[row][column] -= factor * system[pivot][column];
        }
    }
}

/* The correction undoes the printer, so it takes each crossing that was seen onto the line that was drawn.
 * One step of least squares towards that. Returns how far off the crossings were before it. */
static double improve(PnpCorrection *correction, const Crossing *crossings, PnpSize paper)
{
    PnpMatrix matrix = pnp_correction_matrix(*correction, paper);
    PnpPoint center = pnp_matrix_point(matrix, (PnpPoint){paper.width / 2, paper.height / 2});
    double system[UNKNOWNS][UNKNOWNS + 1] = {{0}}, squares = 0;

    for (int i = 0; i < PNP_SCALE_COUNT; i++) {
        PnpPoint at = pnp_matrix_point(matrix, crossings[i].seen), normal = crossings[i].normal;
        double miss = normal.x * (crossings[i].on_line.x - at.x) + normal.y * (crossings[i].on_line.y - at.y);
        double per_degree = (normal.y * (at.x - center.x) - normal.x * (at.y - center.y)) * G_PI / 180;
        const double equation[UNKNOWNS + 1] = {normal.x, normal.y, per_degree, miss};

        for (int row = 0; row < UNKNOWNS; row++) {
            for (int column = 0; column <= UNKNOWNS; column++)
                system[row][column] += equation[row] * equation[column];
        }
        squares += miss * miss;
    }

    solve(system);
    correction->offset.x += system[0][UNKNOWNS] / system[0][0];
    correction->offset.y += system[1][UNKNOWNS] / system[1][1];
    correction->skew += system[2][UNKNOWNS] / system[2][2];
    return sqrt(squares);
}

PnpPrinter pnp_printer_from_readings(const double readings[PNP_SCALE_COUNT], const PnpSheetOptions *options,
                                     double *disagreement)
{
    Crossing crossings[PNP_SCALE_COUNT];
    for (int i = 0; i < PNP_SCALE_COUNT; i++)
        crossings[i] = find_crossing(options, i, readings[i]);

    PnpPrinter printer = {.paper = options->paper, .sides = options->sides};
    for (int round = 0; round < ROUNDS; round++)
        *disagreement = improve(&printer.correction, crossings, options->paper);
    return printer;
}
