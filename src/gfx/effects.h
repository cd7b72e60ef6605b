/* What events leave on the screen: explosions, particles, floating points, shake and flash. */
#ifndef GFX_EFFECTS_H
#define GFX_EFFECTS_H

#include "gfx/painter.h"
#include "gfx/particle.h"

enum { MAX_PARTICLES = 512, MAX_SHOWERS = 16, MAX_ANIMATIONS = 48, MAX_FLOATERS = 16 };

/* Starts zeroed. Each list is a ring: when it is full, the oldest gives way. */
struct effects {
    struct random random;
    struct particle particles[MAX_PARTICLES];
    struct shower { /* in real pixels, all the particles of a burst are one image */
        struct vec at;
        const struct burst *burst; /* NULL when it is over */
        int32_t age;
    } showers[MAX_SHOWERS];
    struct animation {
        struct vec at;
        enum sprite_id sprite;
        int32_t age;
    } animations[MAX_ANIMATIONS];
    struct floater {
        struct vec at;
        int32_t points, ticks_left;
    } floaters[MAX_FLOATERS], grand;
    size_t next_particle, next_shower, next_animation, next_floater;
    size_t first_particle; /* counted like the next; all before it are over */
    int32_t shake, flash;  /* ticks left */
    enum ink flash_ink;
};

void effects_add(struct effects *effects, const struct event_kind *kind, const struct event *event);
void effects_tick(struct effects *effects);
/* Sets the painter's shake for this frame. */
void effects_shake(const struct effects *effects, struct painter *painter);
void effects_draw(const struct effects *effects, const struct painter *painter);
/* Before the actors, which fly in front of it: the points of the last grand event, large. */
void effects_draw_grand(const struct effects *effects, const struct painter *painter);
/* After all else. Each is drawn whole, a little higher if it must be, or left out; the newest first. */
void effects_draw_points(const struct effects *effects, const struct painter *painter);

#endif
