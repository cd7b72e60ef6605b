#include "ui/results.h"

#include "keep/share.h"
#include "ui/medal_view.h"

#include <ctype.h>
#include <string.h>

enum {
    SCORE_ROWS = 4,
    SMALLEST_MEDAL = 4,
    LARGER_MEDAL = 7,

    NAME_WIDTH = 16,
    DIGITS_ROWS = 5
};

struct line {
    char text[96];
    enum ink ink;
};

const char *results_verdict(const struct play *play)
{
    return play->run.state.game.phase == PHASE_WON ? "VICTORY" : "GAME OVER";
}

static struct line score_line(const struct arcade *arcade)
{
    const struct play *play = &arcade->session.play;
    struct line line = {.ink = INK_WHITE};
    snprintf(line.text, sizeof line.text, "SCORE %05d   BEST %05d", play->run.state.game.score,
             records_best(&arcade->records, play));
    return line;
}

static struct line against_the_best(const struct arcade *arcade)
{
    const struct play *play = &arcade->session.play;
    const int32_t score = play->run.state.game.score, top = records_best(&arcade->records, play);
    const int32_t best = top > score ? top : arcade->records.sitting.best_before, lead = score - best;
    struct line line = {.ink = lead > 0 ? INK_LIME : INK_SILVER};
    if (!play_keeps(play, KEEP_SCORE))
        return (struct line){"Practice: nothing is kept", INK_SILVER};
    if (best == 0 && score <= 0)
        return (struct line){"No points this time", INK_SILVER};
    if (best == 0)
        return (struct line){.ink = line.ink, .text = "The first score in its table"};
    if (lead == 0)
        return (struct line){"Level with the best", INK_LEMON};
    snprintf(line.text, sizeof line.text, lead > 0 ? "A new best, by %d" : "%d short of the best",
             magnitude(lead));
    return line;
}

static struct line how_far(const struct play *play)
{
    const struct game *game = &play->run.state.game;
    const struct score_entry entry = {.level = game->level,
                                      .outcome = game->phase == PHASE_WON ? OUTCOME_WON : OUTCOME_LOST};
    const struct entry_text reached = entry_reached(&entry, play->ticket.mode);
    struct line line = {.ink = INK_FROST};
    snprintf(line.text, sizeof line.text, "%.30s · %s · %s",
             reached.text[0] != '\0' ? reached.text : outcome_name(entry.outcome),
             duration_format(game->tick).text,
             game->daily != 0 ? "daily" : difficulty_name(game->difficulty));
    line.text[0] = (char)toupper((uint8_t)line.text[0]);
    return line;
}

/* The new ones, if there are any. */
static medal_set medals_shown(const struct arcade *arcade)
{
    const medal_set fresh = arcade->records.sitting.fresh;
    return fresh != 0 ? fresh : arcade->session.play.progress.medals;
}

static const char *medals_heading(const struct arcade *arcade)
{
    const medal_set fresh = arcade->records.sitting.fresh;
    return fresh == 0 ? "EARNED" : (fresh & (fresh - 1)) != 0 ? "NEW MEDALS" : "NEW MEDAL";
}

static struct approach nearest_medal(const struct arcade *arcade)
{
    const struct play *play = &arcade->session.play;
    return play_keeps(play, KEEP_MEDALS) ? chase_nearest(&arcade->records, play)
                                         : (struct approach){NULL, 0, 0};
}

static bool is_out_of_reach(const struct arcade *arcade, const struct medal *medal)
{
    return arcade->session.play.run.state.game.difficulty < medal->least_difficulty;
}

static struct line needs_harder(const struct medal *medal)
{
    struct line line = {.ink = INK_ASH};
    snprintf(line.text, sizeof line.text, "On %s or harder", difficulty_name(medal->least_difficulty));
    return line;
}

/* The rows of each part of the card. 0 leaves it out. */
struct card_plan {
    int32_t digits, won, next, whole;
};

static struct card_plan plan_card(const struct arcade *arcade, int32_t rows)
{
    const bool won = medals_shown(arcade) != 0, next = nearest_medal(arcade).medal != NULL;
    const int32_t parts = won + next, rest = 2 + SCORE_ROWS + parts;
    const int32_t medal = rest + DIGITS_ROWS + parts * LARGER_MEDAL <= rows ? LARGER_MEDAL : SMALLEST_MEDAL;
    const int32_t digits = rest + DIGITS_ROWS + parts * medal <= rows ? DIGITS_ROWS : 0;
    return (struct card_plan){digits, won * medal, next * medal, rest + digits + parts * medal};
}

int32_t results_card_height(const struct arcade *arcade, int32_t rows)
{
    return plan_card(arcade, rows).whole;
}

static void draw_rule(struct canvas *canvas, struct rect box, int32_t row, enum ink ink, const char *title)
{
    char padded[64];
    for (int32_t column = box.x + 1; column < box.x + box.width - 1; column++)
        canvas_glyph(canvas, column, row, U'─', INK_STONE, INK_BLACK);
    snprintf(padded, sizeof padded, " %s ", title);
    text_centre(canvas, box.x + box.width / 2, row, ink, INK_BLACK, padded);
}

static void draw_won(const struct arcade *arcade, struct canvas *canvas, struct rect box)
{
    const struct mode *mode = arcade->session.play.ticket.mode;
    const medal_set shown = medals_shown(arcade);
    const int32_t count = __builtin_popcount(shown), each = medal_size(canvas, box.height).width + 2;
    const int32_t shelf = min_of(count * each - 2, box.width - NAME_WIDTH - 1);
    int32_t row = box.y + max_of(0, box.height - count) / 2, left_to_name = count;
    medal_shelf_draw(canvas, (struct rect){box.x, box.y, shelf, box.height}, mode, shown, shown);
    for (size_t i = 0; i < chase_medal_count(mode) && row < box.y + box.height; i++) {
        if (!(shown >> i & 1))
            continue;
        struct line more = {.ink = INK_SILVER};
        snprintf(more.text, sizeof more.text, "and %d more", left_to_name);
        const bool last = row == box.y + box.height - 1 && left_to_name > 1;
        const struct medal *medal = &mode->medals->list[i];
        text_draw(canvas, box.x + shelf + 1, row++, last ? more.ink : medal_ink(medal), INK_BLACK,
                  last ? more.text : medal->name);
        left_to_name--;
    }
}

static void draw_next(const struct arcade *arcade, struct canvas *canvas, struct rect box,
                      struct approach near)
{
    const struct stamp stamp = medal_stamp(canvas, near.medal, false, box.height);
    const int32_t indent = medal_size(canvas, box.height).width + 1;
    const struct figures_text figures = medal_figures(near.medal, near.measure);
    struct rect words = {box.x + indent, box.y + (box.height - SMALLEST_MEDAL + 1) / 2, box.width - indent,
                         SMALLEST_MEDAL - 1};
    stamp_draw(canvas, &stamp, box.x, 2 * box.y);
    words.y += paragraph_draw(NULL, words, INK_FROST, INK_BLACK, near.medal->goal) < words.height;
    words.y += paragraph_draw(canvas, words, INK_FROST, INK_BLACK, near.medal->goal);
    if (is_out_of_reach(arcade, near.medal))
        text_draw(canvas, words.x, words.y, INK_ASH, INK_BLACK, needs_harder(near.medal).text);
    else if (figures.text[0] != '\0')
        meter_draw(canvas, words, near.share, medal_ink(near.medal), figures.text);
}

void results_card_draw(const struct arcade *arcade, struct canvas *canvas, struct rect box)
{
    const struct play *play = &arcade->session.play;
    const struct card_plan plan = plan_card(arcade, box.height);
    const struct approach near = nearest_medal(arcade);
    const struct line score = score_line(arcade), against = against_the_best(arcade), far = how_far(play);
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
    const int32_t best = max_of(points, records_best(&arcade->records, play));
    meter_draw(canvas, part, points > 0 ? scale(ALL_THE_WAY, points, best) : 0,
               points >= best ? INK_LIME : INK_AZURE, "");
    text_centre(canvas, middle, ++part.y, against.ink, INK_BLACK, against.text);
    text_centre(canvas, middle, ++part.y, far.ink, INK_BLACK, far.text);
    if (plan.won > 0) {
        draw_rule(canvas, box, ++part.y, arcade->records.sitting.fresh != 0 ? INK_YELLOW : INK_SILVER,
                  medals_heading(arcade));
        draw_won(arcade, canvas, (struct rect){part.x, part.y + 1, part.width, plan.won});
        part.y += plan.won;
    }
    if (near.medal) {
        snprintf(text, sizeof text, "NEXT: %s", near.medal->name);
        draw_rule(canvas, box, ++part.y, INK_WHITE, text);
        draw_next(arcade, canvas, (struct rect){part.x, part.y + 1, part.width, plan.next}, near);
    }
}

/* Each takes `width` cells, and a row of them ends after `per_row`. */
static void draw_marks(struct canvas *canvas, struct rect box, struct marks marks, int32_t width)
{
    static const enum ink inks[] = {[MARK_FLAWLESS] = INK_GRASS,
                                    [MARK_CLEARED] = INK_AZURE,
                                    [MARK_SHIP_LOST] = INK_ORANGE,
                                    [MARK_FELL] = INK_SCARLET};
    const bool plain = canvas->look.ascii || canvas->look.depth == DEPTH_MONO;
    for (int32_t i = 0; i < marks.count; i++)
        canvas_glyph(canvas, box.x + i % marks.per_row * width, box.y + i / marks.per_row,
                     plain ? (uint8_t)share_plain_marks[marks.list[i]] : U'■', inks[marks.list[i]],
                     INK_BLACK);
}

void results_daily_draw(const struct arcade *arcade, struct canvas *canvas, struct rect box)
{
    const struct play *play = &arcade->session.play;
    const struct share_text share = share_text(play, false);
    const struct marks marks = play->ticket.mode->daily->marks(&play->run.state);
    const int32_t middle = box.x + box.width / 2,
                  days = chase_streak(&arcade->records, play->ticket.mode).days;
    char streak[48];
    snprintf(streak, sizeof streak, " Streak: %d day%s ", days, days == 1 ? "" : "s");
    panel_draw(canvas, box, play->ticket.mode->ink, "C copies this");
    text_centre(canvas, middle, box.y + 1, INK_WHITE, INK_BLACK, share.heading);
    text_centre(canvas, middle, box.y + 2, INK_FROST, INK_BLACK, share.result);
    draw_marks(canvas, (struct rect){middle - marks.per_row, box.y + 3, 0, 0}, marks, 2);
    if (days > 0 && !play->ticket.practice)
        text_centre(canvas, middle, box.y + box.height - 1, INK_AMBER, INK_BLACK, streak);
}

static struct line medal_names(const struct arcade *arcade, int32_t width)
{
    const struct mode *mode = arcade->session.play.ticket.mode;
    const medal_set shown = medals_shown(arcade);
    struct line line = {.ink = arcade->records.sitting.fresh != 0 ? INK_YELLOW : INK_SILVER};
    int used = snprintf(line.text, sizeof line.text, "%s:", medals_heading(arcade));
    for (size_t i = 0; i < chase_medal_count(mode); i++) {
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

int32_t results_lines_draw(const struct arcade *arcade, struct canvas *canvas, int32_t row)
{
    const struct play *play = &arcade->session.play;
    const struct approach near = nearest_medal(arcade);
    struct line lines[] = {score_line(arcade), against_the_best(arcade), how_far(play),
                           medal_names(arcade, canvas->columns)};
    for (size_t i = 0; i < COUNT_OF(lines) - (medals_shown(arcade) == 0); i++)
        caption_draw(canvas, row++, lines[i].ink, lines[i].text);
    if (play->run.state.game.daily != 0) {
        struct marks marks = play->ticket.mode->daily->marks(&play->run.state);
        marks.per_row = MAX_MARKS;
        draw_marks(canvas, (struct rect){(canvas->columns - marks.count) / 2, row++, 0, 0}, marks, 1);
    }
    if (!near.medal)
        return row;
    struct line next = {.ink = INK_WHITE};
    snprintf(next.text, sizeof next.text, "NEXT: %s %s", near.medal->name,
             is_out_of_reach(arcade, near.medal) ? "(a harder game)"
                                                 : medal_figures(near.medal, near.measure).text);
    caption_draw(canvas, row++, next.ink, next.text);
    return row + lines_centre(canvas, row, INK_ASH, near.medal->goal);
}
