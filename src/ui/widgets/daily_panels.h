/* The parts of the daily page. Positions are in cells. */
#ifndef UI_WIDGETS_DAILY_PANELS_H
#define UI_WIDGETS_DAILY_PANELS_H

#include "play/par.h"
#include "profile/profile.h"
#include "ui/widgets/widgets.h"

enum { TWISTS_ROWS = 2 * TWISTS_PER_DAY + 2, MARKS_ROWS = PAR_MARKS + 3 };

/* The day's twists and ship, under the newest rules. */
void daily_twists_draw(struct canvas *canvas, struct rect box, const struct mode *mode, int32_t rules,
                       int32_t day);
#define DAILY_MARKS_TITLE "SCORES TO REACH"

/* A row for each mark, with a bar of how near the score is. */
void daily_marks_bars_draw(struct canvas *canvas, struct rect box, const struct par *par, int32_t score);
/* The three marks, and how near to each the best score is. */
void daily_marks_draw(struct canvas *canvas, struct rect box, const struct par *par, int32_t best);
/* The same as one centred line. */
void daily_marks_line_draw(struct canvas *canvas, int32_t row, const struct par *par, int32_t best);
/* The last week, with today on the right, and the streak. */
void daily_streak_draw(struct canvas *canvas, int32_t row, const struct profile *profile,
                       const struct mode *mode);

#endif
