#include "modes/classic/paths.h"

/* The clock and angles are both in hundredths. Places are in whole units, and speeds in units a tick. */
enum { TICK = 100, DEGREE = 100 };

static fixed travelled(int32_t clock, int32_t speed)
{
    return scale(FIXED(speed), clock, TICK);
}

/* A sine that is smooth between whole degrees, where a wide swing would stutter. */
static fixed swing(int32_t angle, int32_t reach)
{
    const int32_t degrees = floor_div(angle, DEGREE);
    const fixed from = sine(degrees, FIXED(reach));
    return from + scale(sine(degrees + 1, FIXED(reach)) - from, wrap(angle, DEGREE), DEGREE);
}

/* Up from 0 to `top` and back, over and over. */
static fixed to_and_fro(fixed distance, int32_t top)
{
    return FIXED(top) - magnitude(wrap(distance, FIXED(2 * top)) - FIXED(top));
}

static fixed across_the_sky(fixed x)
{
    enum { MARGIN = 180 };
    return on_ring(x, -MARGIN, FIELD_WIDTH + 2 * MARGIN);
}

/* The part of the clock spent between two ticks of a routine that lasts `period` ticks and repeats. */
static int32_t time_in(int32_t clock, int32_t from, int32_t to, int32_t period)
{
    const int32_t length = (to - from) * TICK;
    return clock / (period * TICK) * length + clamp(clock % (period * TICK) - from * TICK, 0, length);
}

static int32_t alternate(int32_t number)
{
    return number % 2 == 0 ? 1 : -1;
}

struct vec path_bee(struct path_point point)
{
    enum { IN_ROW = 5, LEFT = 120, APART = 400, STAGGER = 200, TOP = 50 };
    /* The four rows span two thirds of the field. */
    const int32_t row = point.place / IN_ROW;
    return (struct vec){FIXED(LEFT + APART * (point.place % IN_ROW) + STAGGER * (row % 2)),
                        FIXED(TOP) + scale(FIXED(FIELD_HEIGHT), 2 * row, 9)};
}

/* Rows that cross. Twist: the middle one goes the other way, and all ripple. */
struct vec path_saucer(struct path_point point)
{
    enum { IN_ROW = 6, LEFT = 120, APART = 300, STAGGER = 150, TOP = 180, ROWS_APART = 290, SPEED = 6 };
    enum { RIPPLE = 70, RIPPLE_LAG = 120 * DEGREE };
    const int32_t row = point.place / IN_ROW;
    const fixed gone = travelled(point.clock, SPEED) * (point.twisted ? alternate(row) : 1);
    const fixed ripple = point.twisted ? swing(2 * point.clock + point.place * RIPPLE_LAG, RIPPLE) : 0;
    return (struct vec){
        across_the_sky(FIXED(LEFT + APART * (point.place % IN_ROW) + STAGGER * (row % 2)) + gone),
        FIXED(TOP + ROWS_APART * row) + ripple};
}

/* Sidestep, dip and reverse; after four dips they climb again. Twist: odd rows step the other way. */
struct vec path_crab(struct path_point point)
{
    enum { IN_ROW = 4, LEFT = 90, APART = 260, TOP = 130, ROWS_APART = 250 };
    enum { STEP_TICKS = 80, PERIOD = 100, STEP_SPEED = 6, STEP = 480, DIP_SPEED = 7, DEEPEST = 560 };
    const int32_t row = point.place / IN_ROW;
    const int32_t clock = point.clock + STEP_TICKS / 2 * TICK; /* they start in the middle of a step */
    const fixed step = to_and_fro(travelled(time_in(clock, 0, STEP_TICKS, PERIOD), STEP_SPEED), STEP);
    const fixed dip = to_and_fro(travelled(time_in(clock, STEP_TICKS, PERIOD, PERIOD), DIP_SPEED), DEEPEST);
    return (struct vec){FIXED(LEFT + APART * (point.place % IN_ROW)) +
                            (point.twisted && row % 2 == 1 ? FIXED(STEP) - step : step),
                        FIXED(TOP + ROWS_APART * row) + dip};
}

/* Two strands that weave through each other. Twist: the braid surges and ebbs. */
struct vec path_jelly(struct path_point point)
{
    enum {
        LEFT = 70,
        APART = 100,
        SPEED = 4,
        MIDDLE = 700,
        WEAVE = 480,
        WEAVE_LAG = 20 * DEGREE,
        SURGE = 240
    };
    const fixed surge = point.twisted ? swing(3 * point.clock / 2, SURGE) : 0;
    return (struct vec){
        across_the_sky(FIXED(LEFT + APART * point.place) - travelled(point.clock, SPEED) + surge),
        FIXED(MIDDLE) + alternate(point.place) * swing(point.place * WEAVE_LAG + point.clock, WEAVE)};
}

/*
 * Rows march in opposite directions, halt, and step down. One step takes a row right through the ship's
 * lane, so that it never marches there. Twist: they march faster, and turn about after each step.
 */
struct vec path_stomper(struct path_point point)
{
    enum { IN_ROW = 4, LEFT = 270, APART = 450, STAGGER = 225, TOP = -140, ROWS_APART = 440, RING = 2200 };
    enum { HALT_AT = 90, STEP_AT = 120, PERIOD = 175, SPEED = 5, TWISTED_SPEED = 7, STEP_SPEED = 8 };
    const int32_t row = point.place / IN_ROW;
    const int32_t marching = time_in(point.clock, 0, HALT_AT, PERIOD);
    const fixed march = point.twisted
                            ? to_and_fro(travelled(marching, TWISTED_SPEED), HALT_AT * TWISTED_SPEED)
                            : travelled(marching, SPEED);
    const fixed descent = travelled(time_in(point.clock, STEP_AT, PERIOD, PERIOD), STEP_SPEED);
    const fixed x = FIXED(LEFT + APART * (point.place % IN_ROW) - STAGGER * (row % 2));
    return (struct vec){across_the_sky(x + alternate(row) * march),
                        on_ring(FIXED(TOP + ROWS_APART * row) + descent, TOP, RING)};
}

/* Columns that fall, with room for the ship between any two. Twist: they snake. */
struct vec path_watcher(struct path_point point)
{
    enum { IN_COLUMN = 4, APART = 240, COLUMNS_APART = 288, SPEED = 6, TOP = -440, RING = 2520 };
    enum { SWAY = 80, FALL_PER_DEGREE = FIXED(3) };
    static const int32_t heads[] = {620, 1060, 300, 900, 460};
    const int32_t column = point.place / IN_COLUMN;
    const fixed y = on_ring(
        FIXED(heads[column] - APART * (point.place % IN_COLUMN)) + travelled(point.clock, SPEED), TOP, RING);
    const fixed sway = point.twisted ? swing(scale(y, DEGREE, FALL_PER_DEGREE), SWAY) : 0;
    return (struct vec){FIXED(COLUMNS_APART / 2 + COLUMNS_APART * column) + sway, y};
}

/* Two flocks, nose to tail, loop their way round the sky. Twist: the loops turn outward, and they meet. */
struct vec path_bat(struct path_point point)
{
    enum { IN_FLOCK = 9, QUARTER = 90 * DEGREE, APART = 16 * DEGREE, LOOPS = 3, MIDDLE = 820 };
    enum { ROUND_ACROSS = 330, ROUND_DOWN = 380, LOOP_ACROSS = 290, LOOP_DOWN = 320 };
    const int32_t flock = point.place / IN_FLOCK;
    const int32_t round =
        point.clock / 2 + 2 * QUARTER * flock + APART * (IN_FLOCK / 2 - point.place % IN_FLOCK);
    const int32_t loop = point.twisted ? -LOOPS * round : LOOPS * round;
    const fixed out = swing(round, ROUND_ACROSS) + swing(loop, LOOP_ACROSS);
    return (struct vec){FIXED(FIELD_WIDTH / 2) + (point.twisted ? alternate(flock) * out : out),
                        FIXED(MIDDLE) - swing(round + QUARTER, ROUND_DOWN) -
                            swing(loop + QUARTER, LOOP_DOWN)};
}

/* A fast rain, in which each drop lands far from the one before. Twist: it slants, by turns each way. */
struct vec path_cinder(struct path_point point)
{
    enum { TOP = -1540, RING = 3600, LOWEST = 860, SPEED = 15, FALL_PER_SLANT = 6 };
    enum { MARGIN = 80, STRIDE = 490 };
    const fixed fallen = FIXED(LOWEST - RING / MAX_ALIENS * point.place) + travelled(point.clock, SPEED);
    const int32_t lap = max_of(0, floor_div(fallen - FIXED(TOP), FIXED(RING)));
    const fixed y = fallen - lap * FIXED(RING);
    const fixed slant = point.twisted ? alternate(lap) * (y - FIXED(SHIP_Y)) / FALL_PER_SLANT : 0;
    return (struct vec){
        FIXED(MARGIN + (point.place + lap * MAX_ALIENS) * STRIDE % (FIELD_WIDTH - 2 * MARGIN)) + slant, y};
}
