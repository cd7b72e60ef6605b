/* The demo that demo_open plays, from the same screens, rules and effects, with no clock or terminal. */
#ifndef BENCH_REHEARSAL_H
#define BENCH_REHEARSAL_H

#include "gfx/canvas.h"
#include "sim/mode.h"

struct rehearsal;

struct rehearsal *rehearsal_open(const struct mode *mode, int32_t columns, int32_t rows);
void rehearsal_close(struct rehearsal *rehearsal);
void rehearsal_tick(struct rehearsal *rehearsal);
const struct canvas *rehearsal_draw(struct rehearsal *rehearsal);

/* How often a second the full picture changes, from the start: the most frames that could be sent. */
double rehearsal_fps(const struct mode *mode, int32_t columns, int32_t rows, bool octants, double seconds);

#endif
