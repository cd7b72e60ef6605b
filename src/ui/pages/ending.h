/* What the two files of the results page share. */
#ifndef UI_PAGES_ENDING_H
#define UI_PAGES_ENDING_H

#include "ui/pages/results.h"
#include "ui/state.h"
#include "ui/widgets/name_box.h"

struct ending {
    bool listening, naming;
    int32_t tapped_at; /* in the page's ticks */
    bool lacks_run;    /* the story of the run has no room here, so the menu leads to it */
    int32_t player;    /* whose name is being typed */
    struct name_box box;
    struct share_text share; /* of a daily run */
};

struct results ending_results(const struct ui *ui);
bool ending_is_daily(const struct ui *ui);

void ending_draw(struct ui *ui, struct canvas *canvas);
/* The story of the run, as a page of its own. */
void ending_draw_run(struct ui *ui, struct canvas *canvas);

#endif
