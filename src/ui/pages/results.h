/* How a run went, as the results page shows it. Positions are in cells. */
#ifndef UI_PAGES_RESULTS_H
#define UI_PAGES_RESULTS_H

#include "gfx/canvas.h"
#include "profile/achievements.h"
#include "profile/share.h"
#include "ui/widgets/race_words.h"

enum { NARROWEST_CARD = 34, DAILY_CARD_ROWS = 7 };

/* A run that is over, and the profile that it was added to. */
struct results {
    const struct play *play;
    const struct profile *profile;
    const struct rival *rival; /* or NULL */
    const struct par *par;     /* of its day, if it is a daily run */
};

const char *results_verdict(const struct play *play);
struct inked_text results_score(struct results results);
struct inked_text results_against_best(struct results results);
struct inked_text results_how_far(const struct play *play);
/* Who won the race, and where, as far as results_against_best has not said so. Returns how many lines. */
int32_t results_race_lines(struct results results, struct inked_text lines[2]);
/* Those to show: the new ones, if there are any. */
medal_set results_medals(struct results results);
const char *results_medals_heading(struct results results);
struct approach results_nearest(struct results results);
/* Whether it was a daily run, to be measured against that day's marks. */
bool results_has_marks(struct results results);
bool results_too_easy_for(struct results results, const struct medal *medal);

/* The rows that the card would like, given at most `rows`. */
int32_t results_card_height(struct results results, int32_t rows);
/* A panel: the score against the best, how far and how long, the medals won, and the nearest still to win. */
void results_card_draw(struct results results, struct canvas *canvas, struct rect box);
/* The same as centred lines, for a small screen. Returns the row after them. */
int32_t results_lines_draw(struct results results, struct canvas *canvas, int32_t row);
/* A daily run's text to paste, in a panel. */
void results_daily_draw(struct results results, const struct share_text *share, struct canvas *canvas,
                        struct rect box, const char *title);

/* The ships and the heat that the run has unlocked; empty if there are none. */
struct inked_text results_opened(struct results results);
/* For a game that has records. The fewest rows of the panel, at this width. */
int32_t results_run_height(struct results results, int32_t width);
/* A panel: the route, points by source, the build, the best chain, and what it unlocked or comes next. */
void results_run_draw(struct results results, struct canvas *canvas, struct rect box);

#endif
