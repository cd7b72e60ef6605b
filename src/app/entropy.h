#ifndef APP_ENTROPY_H
#define APP_ENTROPY_H

#include "base/random.h"

/* A generator seeded from the time and the process id: for seeds and the ids of runs, not for secrets. */
struct random entropy_random(void);

#endif
