#include "ui/pages/results.h"

#include "profile/daily.h"
#include "ui/choices.h"
#include "ui/widgets/medal_view.h"
#include "ui/widgets/summary_view.h"

#include <ctype.h>
#include <string.h>

/* The next medal takes up to three, a name or a few choices three more, and the footer one. */
enum { NEXT_AND_CHOICES_ROWS = 7 };

const char *results_verdict(const struct play *play)
{
    return play->run.state.game.phase == PHASE_WON ? "VICTORY" : "GAME OVER";
}

struct inked_text results_score(struct results results)
{
    const struct play *play = results.play;
    return inked(INK_WHITE, "SCORE %05d   BEST %05d", play->run.state.game.score,
                 profile_best(results.profile, play));
}

struct inked_text results_against_best(struct results results)
{
    const struct play *play = results.play;
    const int32_t score = play->run.state.game.score, top = profile_best(results.profile, play);
    const int32_t best = top > score ? top : results.profile->recording.best_before, lead = score - best;
    const enum ink ink = lead > 0 ? INK_LIME : INK_SILVER;
    if (!play_counts(play))
        return inked(INK_SILVER, "Practice: nothing is saved");
    if (play->info.slowed_to != 0)
        return inked(INK_SILVER, "Slowed down, so not ranked");
    if (!profile_gives_row(results.profile, &play->info))
        return inked(INK_SILVER, "Races are not ranked here");
    if (best == 0 && score <= 0)
        return inked(INK_SILVER, "No points this time");
    if (best == 0)
        return inked(ink, "The first score in this table");
    if (lead == 0)
        return inked(INK_LEMON, "Equal to the best");
    return inked(ink, lead > 0 ? "A new best, by %s" : "%s below the best",
                 figures_with_commas(magnitude(lead)).text);
}

int32_t results_race_lines(struct results results, struct inked_text lines[2])
{
    const struct play *play = results.play;
    const struct rival *rival = results.rival;
    int32_t count = 0;
    if (!rival)
        return 0;
    const bool said = rival->is_own_best && !profile_is_public(results.profile) && play_counts(play) &&
                      play->info.slowed_to == 0 && race_result(play, rival).kind == LEAD_POINTS;
    if (!said)
        lines[count++] = race_result_line(play, rival);
    lines[count] = race_place_line(play, rival);
    return count + (lines[count].text[0] != '\0');
}

struct inked_text results_how_far(const struct play *play)
{
    const struct game *game = &play->run.state.game;
    const struct score_entry entry = {.level = game->level,
                                      .outcome = game->phase == PHASE_WON ? OUTCOME_WON : OUTCOME_LOST};
    const struct entry_text reached = entry_reached(&entry, play->info.mode);
    struct inked_text line =
        inked(INK_FROST, "%.30s · %s · %.20s", reached.text, duration_format(game->tick).text,
              game->daily != 0 ? "daily" : difficulty_label(play->info.mode, &play->info.setup).text);
    line.text[0] = (char)toupper((uint8_t)line.text[0]);
    return line;
}

medal_set results_medals(struct results results)
{
    const medal_set fresh = results.profile->recording.fresh;
    return fresh != 0 ? fresh : results.play->progress.medals;
}

const char *results_medals_heading(struct results results)
{
    const medal_set fresh = results.profile->recording.fresh;
    return fresh == 0 ? "GOALS REACHED" : (fresh & (fresh - 1)) != 0 ? "NEW MEDALS" : "NEW MEDAL";
}

struct approach results_nearest(struct results results)
{
    const struct play *play = results.play;
    return play_counts(play) ? achievements_nearest(results.profile, play) : (struct approach){.medal = NULL};
}

bool results_has_marks(struct results results)
{
    const int32_t day = results.play->run.state.game.daily;
    return day != 0 && results.par->day == day;
}

bool results_too_easy_for(struct results results, const struct medal *medal)
{
    return results.play->run.state.game.difficulty < medal->least_difficulty;
}

/* In one line, with a blank between two levels. Returns the column after them. */
static int32_t draw_signs(struct canvas *canvas, int32_t column, int32_t row, const struct play *play)
{
    const struct grades grades = play->info.mode->daily->grades(&play->run.state);
    for (int32_t i = 0; i < grades.count; i++) {
        column += i > 0 && i % grades.per_row == 0;
        grade_draw(canvas, column++, row, grades.list[i]);
    }
    return column;
}

/* The signs, and the mark that was reached, or else the first. */
static void draw_daily_line(struct results results, struct canvas *canvas, int32_t row)
{
    const int32_t reached = par_marks_reached(results.par, results.play->run.state.game.score);
    char mark[32] = "";
    if (reached > 0)
        snprintf(mark, sizeof mark, " %s", par_mark_name(reached - 1));
    else if (results.par->known)
        snprintf(mark, sizeof mark, " %s at %.15s", par_mark_name(0),
                 figures_with_commas(results.par->marks[0]).text);
    /* On row -1 nothing lands on the canvas, which measures. */
    const int32_t width = draw_signs(canvas, 0, -1, results.play) + text_width(mark);
    text_draw(canvas, draw_signs(canvas, (canvas->columns - width) / 2, row, results.play), row, INK_AMBER,
              INK_BLACK, mark);
}

void results_daily_draw(struct results results, const struct share_text *share, struct canvas *canvas,
                        struct rect box, const char *title)
{
    const struct play *play = results.play;
    const int32_t middle = box.x + box.width / 2, days = daily_streak(results.profile, play->info.mode).days;
    const struct rect setup = {box.x + 2, box.y + 2, box.width - 4, 2};
    char streak[48];
    snprintf(streak, sizeof streak, " Streak: %d day%s ", days, days == 1 ? "" : "s");
    panel_draw(canvas, box, play->info.mode->ink, title);
    text_draw(canvas, setup.x, box.y + 1, INK_WHITE, INK_BLACK, share->heading);
    const int32_t row = setup.y + paragraph_draw(canvas, setup, INK_SILVER, INK_BLACK, share->setup);
    text_draw(canvas, setup.x, row, INK_FROST, INK_BLACK, share->result);
    draw_signs(canvas, setup.x, row + 1, play);
    if (days > 0 && !play->info.practice)
        text_centre(canvas, middle, box.y + box.height - 1, INK_AMBER, INK_BLACK, streak);
}

static struct inked_text medal_names(struct results results, int32_t width)
{
    const struct mode *mode = results.play->info.mode;
    const medal_set shown = results_medals(results);
    struct inked_text line = {.ink = results.profile->recording.fresh != 0 ? INK_YELLOW : INK_SILVER};
    int used = snprintf(line.text, sizeof line.text, "%s:", results_medals_heading(results));
    for (size_t i = 0; i < achievements_medal_count(mode); i++) {
        const char *name = mode->medals->list[i].name;
        const int32_t after = __builtin_popcount(shown >> i >> 1);
        if (!(shown >> i & 1))
            continue;
        const bool fits = used + text_width(name) + (int32_t)strlen(after > 0 ? " , +99" : " ") <=
                          min_of(width, (int32_t)sizeof line.text - 1);
        if (!fits) {
            snprintf(line.text + used, sizeof line.text - (size_t)used, " +%d", after + 1);
            break;
        }
        used +=
            snprintf(line.text + used, sizeof line.text - (size_t)used, " %s%s", name, after > 0 ? "," : "");
    }
    return line;
}

int32_t results_lines_draw(struct results results, struct canvas *canvas, int32_t row)
{
    const struct play *play = results.play;
    const struct approach near = results_nearest(results);
    const struct inked_text score = results_score(results), against = results_against_best(results),
                            far = results_how_far(play), medals = medal_names(results, canvas->columns),
                            opened = results_opened(results);
    struct inked_text race[2];
    caption_draw(canvas, row++, score.ink, score.text);
    caption_draw(canvas, row++, against.ink, against.text);
    for (int32_t i = 0, count = results_race_lines(results, race); i < count; i++)
        caption_draw(canvas, row++, race[i].ink, race[i].text);
    caption_draw(canvas, row++, far.ink, far.text);
    if (results_medals(results) != 0)
        caption_draw(canvas, row++, medals.ink, medals.text);
    row += lines_centre(canvas, row, opened.ink, opened.text);
    if (play->run.state.game.daily != 0)
        draw_daily_line(results, canvas, row++);
    if (!near.medal || canvas->rows - row < NEXT_AND_CHOICES_ROWS)
        return row;
    struct inked_text next = {.ink = INK_WHITE};
    struct figures_text progress = medal_figures(near.medal, near.measure);
    if (results_too_easy_for(results, near.medal))
        snprintf(progress.text, sizeof progress.text, "(needs %s)",
                 difficulty_name(near.medal->least_difficulty));
    snprintf(next.text, sizeof next.text, "%s: %s %s", near.ship ? "NEXT SHIP" : "NEXT",
             near.ship ? near.ship->name : near.medal->name, progress.text);
    caption_draw(canvas, row++, next.ink, next.text);
    return row + lines_centre(canvas, row, INK_ASH, near.medal->goal);
}
