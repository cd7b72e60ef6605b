/* How the novice makes up its mind: a brain for each game, and the habits that they share. */
#ifndef SUPPORT_NOVICE_BRAIN_H
#define SUPPORT_NOVICE_BRAIN_H

#include "support/novice_eyes.h"

struct wish {
    double dx, dy; /* how far it means to go */
    bool urgent;   /* worth a press, however short the way */
    bool buttons[BUTTON_COUNT];
    bool jumps;
    int32_t jump_delay; /* ticks */
};

struct brain {
    const char *mode;
    double speed; /* of the player, a tick, as it has got used to it */
    struct wish (*think)(const struct sight *sight, struct random *random);
};

/* Aborts if there is none. */
const struct brain *brain_for(const struct mode *mode);

struct wish classic_brain(const struct sight *sight, struct random *random);
struct wish invaders_brain(const struct sight *sight, struct random *random);
struct wish mothership_brain(const struct sight *sight, struct random *random);
struct wish overdrive_brain(const struct sight *sight, struct random *random);
struct wish reef_brain(const struct sight *sight, struct random *random);
struct wish wasteland_brain(const struct sight *sight, struct random *random);

#define KINDS(...) ((const char *const[]){__VA_ARGS__, NULL})

bool thing_is(const struct thing *thing, const char *const kinds[]);
void things_add(struct things *things, struct thing thing);
/* Empties `chosen` first. */
void things_choose(struct things *chosen, const struct sight *sight, const char *const kinds[]);

/* Whether something looks to be heading for `me`; `threat` is the first such, where it would strike. */
bool coming_at(struct thing me, const struct things *dangers, int32_t horizon, double margin,
               struct thing *threat);
/* Whether going that far, or half of it, would walk into something. */
bool way_is_barred(struct thing me, double dx, double dy, const struct things *dangers, int32_t horizon);
/* How far to go along one axis to clear a threat, in a field of that length. */
double sidestep(double at, double size, double threat_at, double threat_size, double field);

/* A ship at the bottom: dodges what is coming, or else moves under the nearest target, always firing. */
struct wish fixed_shooter(struct thing me, const struct things *dangers, const struct things *targets,
                          double shot_speed, double width, struct random *random);

static inline int32_t way_of(double distance)
{
    return (distance > 0) - (distance < 0);
}

static inline double within(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

#endif
