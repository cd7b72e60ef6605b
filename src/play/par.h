/* A daily run's three marks. They come from the autopilot's run of that day, flown a little at a time. */
#ifndef PLAY_PAR_H
#define PLAY_PAR_H

#include "play/play.h"

/* Bronze, silver and gold, as in enum metal. */
enum { PAR_MARKS = METAL_GOLD + 1 };

/* Starts zeroed. */
struct par {
    const struct mode *mode;
    int32_t rules, day;
    struct play *play; /* the autopilot's, until it is over */
    bool known;
    int32_t marks[PAR_MARKS]; /* in points, once they are known */
};

/* Starts on that day's, unless it has them already or is at work on them. */
void par_ask(struct par *par, const struct mode *mode, int32_t rules, int32_t day);
void par_free(struct par *par);

static inline bool par_has_work(const struct par *par)
{
    return par->play != NULL;
}

void par_work(struct par *par, int32_t ticks);
void par_finish(struct par *par);

/* How many marks a score reaches; 0 while they are not known. */
int32_t par_marks_reached(const struct par *par, int32_t score);
/* "Bronze", for mark 0. */
const char *par_mark_name(int32_t mark);

#endif
