/* How the UI's last run went, as the results page shows it. Positions are in cells. */
#ifndef UI_PAGES_RESULTS_H
#define UI_PAGES_RESULTS_H

#include "profile/achievements.h"
#include "ui/state.h"

enum { NARROWEST_CARD = 34, DAILY_CARD_ROWS = 9 };

struct inked_text {
    char text[96];
    enum ink ink;
};

const char *results_verdict(const struct play *play);
struct inked_text results_score(const struct ui *ui);
struct inked_text results_against_best(const struct ui *ui);
struct inked_text results_how_far(const struct play *play);
/* Those to show: the new ones, if there are any. */
medal_set results_medals(const struct ui *ui);
const char *results_medals_heading(const struct ui *ui);
struct approach results_nearest(const struct ui *ui);
bool results_too_easy_for(const struct ui *ui, const struct medal *medal);

/* The rows that the card would like, given at most `rows`. */
int32_t results_card_height(const struct ui *ui, int32_t rows);
/* A panel: the score against the best, how far and how long, the medals won, and the nearest still to win. */
void results_card_draw(const struct ui *ui, struct canvas *canvas, struct rect box);
/* The same as centred lines, for a small screen. Returns the row after them. */
int32_t results_lines_draw(const struct ui *ui, struct canvas *canvas, int32_t row);
/* A daily run's text to paste, in a panel. */
void results_daily_draw(const struct ui *ui, struct canvas *canvas, struct rect box);

#endif
