/* The demo of `--demo --seed 1`, from the same screens, rules and effects, with no clock or terminal. */
#ifndef SUPPORT_OFFLINE_DEMO_H
#define SUPPORT_OFFLINE_DEMO_H

#include "gfx/canvas.h"
#include "sim/mode.h"

struct offline_demo;

/* `level` is as for --level, or 0. */
struct offline_demo *offline_demo_open(const struct mode *mode, int32_t level, int32_t columns, int32_t rows);
void offline_demo_close(struct offline_demo *demo);
void offline_demo_tick(struct offline_demo *demo);
const struct canvas *offline_demo_draw(struct offline_demo *demo);
/* On another canvas of its size. */
void offline_demo_draw_on(struct offline_demo *demo, struct canvas *canvas);

/* How often a second the full picture changes, from the start: the most frames that could be sent. */
double offline_demo_fps(const struct mode *mode, int32_t columns, int32_t rows, bool octants, double seconds);

#endif
