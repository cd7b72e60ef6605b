#include "modes/classic/paths.h"

/* The clock and angles are both in hundredths. */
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
    return on_ring(x, -180, 1800);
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
    const int32_t row = point.place / 5;
    return (struct vec){FIXED(120 + 400 * (point.place % 5) + 200 * (row % 2)),
                        FIXED(50) + scale(FIXED(FIELD_HEIGHT), 2 * row, 9)};
}

/* Rows that cross. Twist: the middle one goes the other way, and all ripple. */
struct vec path_saucer(struct path_point point)
{
    const int32_t row = point.place / 6;
    const fixed gone = travelled(point.clock, 6) * (point.twisted ? alternate(row) : 1);
    const fixed ripple = point.twisted ? swing(2 * point.clock + point.place * 120 * DEGREE, 70) : 0;
    return (struct vec){across_the_sky(FIXED(120 + 300 * (point.place % 6) + 150 * (row % 2)) + gone),
                        FIXED(180 + 290 * row) + ripple};
}

/* Sidestep, dip and reverse; after four dips they climb again. Twist: odd rows step the other way. */
struct vec path_crab(struct path_point point)
{
    const int32_t row = point.place / 4;
    const int32_t clock = point.clock + 40 * TICK; /* they start in the middle of a step */
    const fixed step = to_and_fro(travelled(time_in(clock, 0, 80, 100), 6), 480);
    const fixed dip = to_and_fro(travelled(time_in(clock, 80, 100, 100), 7), 560);
    return (struct vec){FIXED(90 + 260 * (point.place % 4)) +
                            (point.twisted && row % 2 == 1 ? FIXED(480) - step : step),
                        FIXED(130 + 250 * row) + dip};
}

/* Two strands that weave through each other. Twist: the braid surges and ebbs. */
struct vec path_jelly(struct path_point point)
{
    const int32_t along = 100 * point.place;
    const fixed surge = point.twisted ? swing(3 * point.clock / 2, 240) : 0;
    return (struct vec){across_the_sky(FIXED(along + 70) - travelled(point.clock, 4) + surge),
                        FIXED(700) + alternate(point.place) * swing(along * DEGREE / 5 + point.clock, 480)};
}

/*
 * Rows march in opposite directions, halt, and step down. One step takes a row right through the ship's
 * lane, so that it never marches there. Twist: they march faster, and turn about after each step.
 */
struct vec path_stomper(struct path_point point)
{
    const int32_t row = point.place / 4;
    const int32_t marching = time_in(point.clock, 0, 90, 175);
    const fixed march = point.twisted ? to_and_fro(travelled(marching, 7), 630) : travelled(marching, 5);
    const fixed descent = travelled(time_in(point.clock, 120, 175, 175), 8);
    return (struct vec){
        across_the_sky(FIXED(270 + 450 * (point.place % 4) - 225 * (row % 2)) + alternate(row) * march),
        on_ring(FIXED(440 * row - 140) + descent, -140, 2200)};
}

/* Columns that fall, with room for the ship between any two. Twist: they snake. */
struct vec path_watcher(struct path_point point)
{
    static const int32_t heads[] = {620, 1060, 300, 900, 460};
    const int32_t column = point.place / 4;
    const fixed y =
        on_ring(FIXED(heads[column] - 240 * (point.place % 4)) + travelled(point.clock, 6), -440, 2520);
    const fixed sway = point.twisted ? swing(scale(y, DEGREE, FIXED(3)), 80) : 0;
    return (struct vec){FIXED(144 + 288 * column) + sway, y};
}

/* Two flocks, nose to tail, loop their way round the sky. Twist: the loops turn outward, and they meet. */
struct vec path_bat(struct path_point point)
{
    enum { QUARTER = 90 * DEGREE };
    const int32_t flock = point.place / 9;
    const int32_t round = point.clock / 2 + (180 * flock - 16 * (point.place % 9) + 64) * DEGREE;
    const int32_t loop = point.twisted ? -3 * round : 3 * round;
    const fixed out = swing(round, 330) + swing(loop, 290);
    return (struct vec){FIXED(720) + (point.twisted ? alternate(flock) * out : out),
                        FIXED(820) - swing(round + QUARTER, 380) - swing(loop + QUARTER, 320)};
}

/* A fast rain, in which each drop lands far from the one before. Twist: it slants, by turns each way. */
struct vec path_cinder(struct path_point point)
{
    enum { TOP = -1540, RING = 3600 };
    const fixed fallen = FIXED(860 - RING / MAX_ALIENS * point.place) + travelled(point.clock, 15);
    const int32_t lap = max_of(0, floor_div(fallen - FIXED(TOP), FIXED(RING)));
    const fixed y = fallen - lap * FIXED(RING);
    const fixed slant = point.twisted ? alternate(lap) * (y - FIXED(SHIP_Y)) / 6 : 0;
    return (struct vec){FIXED(80 + (point.place + lap * MAX_ALIENS) * 490 % 1280) + slant, y};
}
