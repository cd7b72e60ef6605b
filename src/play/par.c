#include "play/par.h"

#include <stdlib.h>

/* So that the work ends, whatever the autopilot does. */
enum { LONGEST_RUN = SECONDS(30 * 60) };

/* Of the autopilot's score. */
static const int32_t percents[PAR_MARKS] = {10, 50, 100};

void par_free(struct par *par)
{
    free(par->play);
    *par = (struct par){.mode = NULL};
}

void par_ask(struct par *par, const struct mode *mode, int32_t rules, int32_t day)
{
    if (par->mode == mode && par->rules == rules && par->day == day)
        return;
    struct play *play = par->play ? par->play : calloc(1, sizeof *play);
    *par = (struct par){.mode = mode, .rules = rules, .day = day, .play = play};
    if (!play)
        return;
    const struct run_info info = {.mode = mode, .setup = {.rules = rules, .daily = day}, .practice = true};
    play_start(play, &info, (struct terms){.logged = false});
    play_seat_all(play, SEAT_AUTOPILOT);
}

/* Down to two significant digits, which are easy to remember. */
static int32_t rounded(int32_t points)
{
    int32_t unit = 1;
    while (points / unit >= 100)
        unit *= 10;
    return points / unit * unit;
}

static void settle(struct par *par)
{
    const int32_t score = par->play->run.state.game.score;
    for (int32_t mark = 0; mark < PAR_MARKS; mark++)
        par->marks[mark] = max_of(mark + 1, rounded(scale(score, percents[mark], 100)));
    par->known = true;
    free(par->play);
    par->play = NULL;
}

void par_work(struct par *par, int32_t ticks)
{
    struct events events;
    for (; ticks > 0 && par_has_work(par); ticks--)
        if (par->play->progress.at == LONGEST_RUN || !play_advance(par->play, &events))
            settle(par);
}

void par_finish(struct par *par)
{
    par_work(par, LONGEST_RUN + 1);
}

int32_t par_marks_reached(const struct par *par, int32_t score)
{
    int32_t reached = 0;
    while (par->known && reached < PAR_MARKS && score >= par->marks[reached])
        reached++;
    return reached;
}

const char *par_mark_name(int32_t mark)
{
    static const char *const names[PAR_MARKS] = {"Bronze", "Silver", "Gold"};
    return names[mark];
}
