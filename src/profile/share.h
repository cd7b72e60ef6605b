/* A run's result as a text to paste into a chat. It ends in the run's challenge code. */
#ifndef PROFILE_SHARE_H
#define PROFILE_SHARE_H

#include "play/par.h"

enum { SHARE_LINE_SIZE = 96, SHARE_TEXT_SIZE = 512 };

struct share_text {
    char heading[SHARE_LINE_SIZE]; /* the game, or the day and the attempt */
    char setup[SHARE_LINE_SIZE];   /* the twists, ship and so on; may be empty */
    char result[SHARE_LINE_SIZE];  /* the score, how far it got, and a daily's mark */
    char whole[SHARE_TEXT_SIZE];   /* those, a daily's sign for each stage, and the code */
};

/* What stands for each enum grade in ASCII. */
extern const char share_plain_signs[];

/* For a daily run, this first works out its marks in `par`, unless that has them. `plain` gives only ASCII.
 */
struct share_text share_text(const struct play *play, struct par *par, bool plain);

#endif
