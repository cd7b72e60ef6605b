/* The demo that demo_open plays, from the same screens, rules and effects, with no clock or terminal. */
#ifndef BENCH_OFFLINE_DEMO_H
#define BENCH_OFFLINE_DEMO_H

#include "gfx/canvas.h"
#include "sim/mode.h"

struct offline_demo;

struct offline_demo *offline_demo_open(const struct mode *mode, int32_t columns, int32_t rows);
void offline_demo_close(struct offline_demo *demo);
void offline_demo_tick(struct offline_demo *demo);
const struct canvas *offline_demo_draw(struct offline_demo *demo);

/* How often a second the full picture changes, from the start: the most frames that could be sent. */
double offline_demo_fps(const struct mode *mode, int32_t columns, int32_t rows, bool octants, double seconds);

#endif
