/* The result of a daily run, as text to paste into a chat. */
#ifndef PROFILE_SHARE_H
#define PROFILE_SHARE_H

#include "play/play.h"

struct share_text {
    char heading[80]; /* the game and the day */
    char result[80];  /* the score and how far it got */
    char whole[400];  /* those, then a square for each stage; empty if the run is no daily */
};

/* What stands for each enum mark where there can be no coloured squares. */
extern const char share_plain_marks[];

struct share_text share_text(const struct play *play, bool plain);

#endif
