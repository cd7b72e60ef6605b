#include "ui/pages/results.h"

#include "ui/widgets/daily_panels.h"
#include "ui/widgets/medal_view.h"

#include <string.h>

enum {
    SCORE_ROWS = 4,
    SMALLEST_MEDAL = 4,
    LARGER_MEDAL = 7,
    SHORTEST_METER = 6,
    NAME_WIDTH = 16,
    DIGITS_ROWS = 5
};

static struct inked_text needs_harder(const struct medal *medal)
{
    return inked(INK_ASH, "On %s or harder", difficulty_name(medal->least_difficulty));
}

/* The rows of each part of the card. 0 leaves it out. */
struct card_plan {
    int32_t digits, marks, won, next, whole;
};

static struct card_plan plan_card(struct results results, int32_t rows)
{
    struct inked_text race[2];
    const int32_t marks = results_has_marks(results) ? PAR_MARKS : 0;
    const int32_t top = 2 + SCORE_ROWS + results_race_lines(results, race) + (marks > 0) + marks;
    const bool won = results_medals(results) != 0;
    const bool next = results_nearest(results).medal && top + (won + 1) * (1 + SMALLEST_MEDAL) <= rows;
    const int32_t parts = won + next, rest = top + parts;
    const int32_t medal = rest + DIGITS_ROWS + parts * LARGER_MEDAL <= rows ? LARGER_MEDAL : SMALLEST_MEDAL;
    const int32_t digits = rest + DIGITS_ROWS + parts * medal <= rows ? DIGITS_ROWS : 0;
    return (struct card_plan){digits, marks, won * medal, next * medal, rest + digits + parts * medal};
}

int32_t results_card_height(struct results results, int32_t rows)
{
    return plan_card(results, rows).whole;
}

static void draw_rule(struct canvas *canvas, struct rect box, int32_t row, enum ink ink, const char *title)
{
    char padded[64];
    for (int32_t column = box.x + 1; column < box.x + box.width - 1; column++)
        canvas_glyph(canvas, column, row, U'─', INK_STONE, INK_BLACK);
    snprintf(padded, sizeof padded, " %s ", title);
    text_centre(canvas, box.x + box.width / 2, row, ink, INK_BLACK, padded);
}

static void draw_won(struct results results, struct canvas *canvas, struct rect box)
{
    const struct mode *mode = results.play->info.mode;
    const medal_set shown = results_medals(results);
    const int32_t count = __builtin_popcount(shown), each = medal_size(canvas, box.height).width + 2;
    const int32_t fitting = clamp((box.width - NAME_WIDTH + 1) / each, 1, count), shelf = fitting * each - 2;
    /* The names tell of those that have no room, which would only overlap. */
    medal_set pictured = shown;
    while (__builtin_popcount(pictured) > fitting)
        pictured ^= 1U << (31 - __builtin_clz(pictured));
    int32_t row = box.y + max_of(0, box.height - count) / 2, left_to_name = count;
    medal_shelf_draw(canvas, (struct rect){box.x, box.y, shelf, box.height}, mode, pictured, pictured);
    for (size_t i = 0; i < achievements_medal_count(mode) && row < box.y + box.height; i++) {
        if (!(shown >> i & 1))
            continue;
        struct inked_text more = inked(INK_SILVER, "and %d more", left_to_name);
        const bool last = row == box.y + box.height - 1 && left_to_name > 1;
        const struct medal *medal = &mode->medals->list[i];
        text_draw(canvas, box.x + shelf + 1, row++, last ? more.ink : medal_ink(medal), INK_BLACK,
                  last ? more.text : medal->name);
        left_to_name--;
    }
}

static void draw_next(struct results results, struct canvas *canvas, struct rect box, struct approach near)
{
    struct stamp stamp = medal_stamp(canvas, near.medal, false, box.height);
    const int32_t indent = medal_size(canvas, box.height).width + 1;
    struct figures_text figures = medal_figures(near.medal, near.measure);
    struct rect words = {box.x + indent, box.y + (box.height - SMALLEST_MEDAL + 1) / 2, box.width - indent,
                         SMALLEST_MEDAL - 1};
    if (near.ship) {
        stamp = (struct stamp){.sprite = near.ship->picture, .zoom = {TIER_LARGE, 1}, .ink = INK_STEEL};
        stamp_shrink_to(canvas, &stamp, indent, 2 * box.height);
    }
    stamp_centre(canvas, &stamp, box.x + (indent - 1) / 2, 2 * box.y + box.height);
    words.y += paragraph_draw(NULL, words, INK_FROST, INK_BLACK, near.medal->goal) < words.height;
    words.y += paragraph_draw(canvas, words, INK_FROST, INK_BLACK, near.medal->goal);
    /* The goal above gives the target. */
    if (text_width(figures.text) + SHORTEST_METER >= words.width)
        figures.text[strcspn(figures.text, "/")] = '\0';
    if (results_too_easy_for(results, near.medal))
        text_draw(canvas, words.x, words.y, INK_ASH, INK_BLACK, needs_harder(near.medal).text);
    else if (figures.text[0] != '\0')
        meter_draw(canvas, words, near.share, medal_ink(near.medal), figures.text);
}

void results_card_draw(struct results results, struct canvas *canvas, struct rect box)
{
    const struct play *play = results.play;
    const struct card_plan plan = plan_card(results, box.height);
    const struct approach near = results_nearest(results);
    const struct inked_text score = results_score(results), against = results_against_best(results),
                            far = results_how_far(play);
    const int32_t points = play->run.state.game.score, middle = box.x + box.width / 2;
    struct rect part = {box.x + 2, box.y + 1, box.width - 4, 1};
    char text[48];
    panel_draw(canvas, box, INK_STEEL, results_verdict(play));
    snprintf(text, sizeof text, "%d", points);
    if (plan.digits > 0)
        big_text_draw(
            canvas, middle, 2 * part.y + 1,
            (struct big_style){big_text_fit(text, part.width, 1), INK_WHITE, INK_YELLOW, INK_INDIGO}, text);
    part.y += plan.digits;
    text_centre(canvas, middle, part.y++, score.ink, INK_BLACK, score.text);
    const int32_t best = max_of(points, profile_best(results.profile, play));
    meter_draw(canvas, part, points > 0 ? scale(ALL_THE_WAY, points, best) : 0,
               points >= best ? INK_LIME : INK_AZURE, "");
    text_centre(canvas, middle, ++part.y, against.ink, INK_BLACK, against.text);
    struct inked_text race[2];
    for (int32_t i = 0, count = results_race_lines(results, race); i < count; i++)
        text_centre(canvas, middle, ++part.y, race[i].ink, INK_BLACK, race[i].text);
    text_centre(canvas, middle, ++part.y, far.ink, INK_BLACK, far.text);
    if (plan.marks > 0) {
        draw_rule(canvas, box, ++part.y, INK_AMBER, DAILY_MARKS_TITLE);
        daily_marks_bars_draw(canvas, (struct rect){part.x, part.y + 1, part.width, plan.marks}, results.par,
                              points);
        part.y += plan.marks;
    }
    if (plan.won > 0) {
        draw_rule(canvas, box, ++part.y, results.profile->recording.fresh != 0 ? INK_YELLOW : INK_SILVER,
                  results_medals_heading(results));
        draw_won(results, canvas, (struct rect){part.x, part.y + 1, part.width, plan.won});
        part.y += plan.won;
    }
    if (plan.next > 0) {
        snprintf(text, sizeof text, "%s: %s", near.ship ? "NEXT SHIP" : "NEXT",
                 near.ship ? near.ship->name : near.medal->name);
        draw_rule(canvas, box, ++part.y, INK_WHITE, text);
        draw_next(results, canvas, (struct rect){part.x, part.y + 1, part.width, plan.next}, near);
    }
}
