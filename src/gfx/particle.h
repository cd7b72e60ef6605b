/* One particle of a burst. */
#ifndef GFX_PARTICLE_H
#define GFX_PARTICLE_H

#include "base/random.h"
#include "sim/event.h"

struct particle {
    struct vec at, velocity;
    const struct burst *burst;
    int32_t age, life;
};

static inline struct particle particle_launch(const struct burst *burst, struct vec at, struct random *random)
{
    const int32_t angle = random_between(random, 0, 359);
    const fixed speed = random_between(random, burst->speed / 3, burst->speed);
    const int32_t life = random_between(random, (burst->ticks + 1) / 2, burst->ticks);
    return (struct particle){at, vec_from_angle(angle, speed), burst, 0, life};
}

static inline void particle_move(struct particle *particle)
{
    enum { DRAG_PERCENT = 95 };
    particle->age++;
    particle->at = vec_add(particle->at, particle->velocity);
    particle->velocity = vec_scale(particle->velocity, DRAG_PERCENT, 100);
    particle->velocity.y += particle->burst->gravity;
}

/* Which of its burst's three inks a living particle has. */
static inline int32_t particle_stage(const struct particle *particle)
{
    return 3 * particle->age / particle->life;
}

#endif
