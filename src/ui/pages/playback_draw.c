/* The viewer's time bar, and its buttons, which name their keys. */
#include "ui/pages/playback.h"

#include "gfx/lettering.h"

#include <stdio.h>
#include <string.h>

enum { WIDEST = 140, ROOMY_ROWS = 32, GAP = 2, COLUMNS_A_MARK = 5 };

/* One or two keys, each a button, and what they do. */
struct button_group {
    const char *keys[2];
    enum playback_action actions[2];
    const char *label;
    int32_t least_columns; /* in fewer, it gives way to the others */
};

int32_t playback_rows(int32_t canvas_rows)
{
    return canvas_rows >= ROOMY_ROWS ? 3 : 2;
}

uint32_t playback_tick_at(const struct playback *playback, int32_t column)
{
    const int32_t last = max_of(1, playback->bar.width - 1);
    const uint64_t along = (uint64_t)clamp(column - playback->bar.x, 0, last);
    /* Rounded up, so that the head lands in that very column. */
    return (uint32_t)((along * timeline_length(&playback->timeline) + (uint64_t)last - 1) / (uint64_t)last);
}

static int32_t column_of(const struct playback *playback, uint32_t at)
{
    return playback->bar.x + scale((int32_t)at, playback->bar.width - 1,
                                   max_of(1, (int32_t)timeline_length(&playback->timeline)));
}

static void draw_track(const struct playback *playback, struct canvas *canvas, int32_t head)
{
    const uint32_t played = canvas->look.ascii ? '=' : look_is_rich(canvas->look) ? U'━' : U'═';
    for (int32_t column = playback->bar.x; column < playback->bar.x + playback->bar.width; column++)
        canvas_glyph(canvas, column, playback->bar.y, column < head ? played : U'─',
                     column < head ? playback->timeline.play.run.mode->ink : INK_STONE, INK_BLACK);
}

static bool has_death_at(const struct playback *playback, int32_t column)
{
    for (size_t i = 0; i < playback->timeline.landmark_count; i++)
        if (playback->timeline.landmarks[i].kind == LANDMARK_DEATH &&
            column_of(playback, playback->timeline.landmarks[i].at) == column)
            return true;
    return false;
}

/* In a long run only every second level is marked, or fifth, or tenth, and so on. */
static int32_t levels_a_mark(const struct playback *playback)
{
    int32_t levels = 0;
    for (size_t i = 0; i < playback->timeline.landmark_count; i++)
        levels += playback->timeline.landmarks[i].kind == LANDMARK_LEVEL;
    int32_t step = 1;
    for (int32_t round = 0; levels / step > playback->bar.width / COLUMNS_A_MARK; round++)
        step = round % 3 == 1 ? step * 5 / 2 : step * 2;
    return step;
}

/* A level is its number where that has room, over the bar if there is a row for it. */
static void draw_levels(const struct playback *playback, struct canvas *canvas)
{
    const bool above = playback_rows(canvas->rows) > 2;
    const int32_t step = levels_a_mark(playback);
    int32_t free_from = playback->bar.x;
    for (size_t i = 0; i < playback->timeline.landmark_count; i++) {
        const struct landmark *mark = &playback->timeline.landmarks[i];
        const int32_t column = column_of(playback, mark->at);
        char number[16];
        const int32_t width = snprintf(number, sizeof number, "%d", mark->level);
        if (mark->kind != LANDMARK_LEVEL || mark->level % step != 0 || (column < free_from && !above))
            continue;
        canvas_glyph(canvas, column, playback->bar.y, U'│', INK_FROST, INK_BLACK);
        if (column >= free_from && column + width <= playback->bar.x + playback->bar.width &&
            (above || !(has_death_at(playback, column) || has_death_at(playback, column + width - 1))))
            free_from = text_draw(canvas, column, playback->bar.y - above, INK_FROST, INK_BLACK, number) + 1;
    }
}

static void draw_bar(struct playback *playback, struct canvas *canvas, struct rect line)
{
    static const char *const speeds[] = {"1/4×", "1/2×", "1×", "2×", "4×", "8×"};
    const struct timeline *timeline = &playback->timeline;
    const struct duration_text now = duration_format(timeline->play.progress.at);
    const struct duration_text length = duration_format(timeline_length(timeline));
    const int32_t clock = text_width(length.text);
    const char *speed = speeds[playback->speed - SLOWEST_SPEED];
    const int32_t right = line.x + line.width;

    const char *state = playback_is_at_end(playback) ? "■" : playback->paused ? "││" : "►";
    text_draw(canvas, line.x, line.y, playback->paused ? INK_YELLOW : INK_LIME, INK_BLACK, state);
    const int32_t start =
        text_draw(canvas, line.x + 3 + clock - text_width(now.text), line.y, INK_WHITE, INK_BLACK, now.text) +
        1;
    playback->bar = (struct rect){start, line.y, right - text_width(speeds[0]) - 1 - clock - 1 - start, 1};
    text_draw(canvas, start + playback->bar.width + 1, line.y, INK_SILVER, INK_BLACK, length.text);
    text_draw(canvas, right - text_width(speed), line.y, playback->speed != 0 ? INK_YELLOW : INK_ASH,
              INK_BLACK, speed);

    const int32_t head = column_of(playback, timeline->play.progress.at);
    draw_track(playback, canvas, head);
    draw_levels(playback, canvas);
    for (size_t i = 0; i < timeline->landmark_count; i++)
        if (timeline->landmarks[i].kind == LANDMARK_DEATH)
            canvas_glyph(canvas, column_of(playback, timeline->landmarks[i].at), line.y, U'×', INK_SCARLET,
                         INK_BLACK);
    canvas_glyph(canvas, head, line.y, U'█', INK_WHITE, INK_BLACK);
}

/* Returns the column after it. On row -1 nothing lands on the canvas, which measures. */
static int32_t draw_group(struct playback *playback, struct canvas *canvas, const struct button_group *group,
                          int32_t column, int32_t row)
{
    const enum ink paper = look_is_rich(canvas->look) ? INK_SLATE : INK_BLACK;
    const int32_t padding = canvas->columns >= WIDEST - 20;
    struct rect *button = NULL;
    for (size_t i = 0; i < COUNT_OF(group->keys) && (i == 0 || group->keys[i]); i++) {
        button = &playback->buttons[group->actions[i]];
        *button = (struct rect){column, row, text_width(group->keys[i]) + 2 * padding, 1};
        canvas_erase(canvas, *button, paper);
        text_draw(canvas, column + padding, row, INK_CREAM, paper, group->keys[i]);
        column += ++button->width;
    }
    column = text_draw(canvas, column, row, INK_SILVER, INK_BLACK, group->label);
    button->width = column - button->x;
    return column;
}

static void draw_buttons(struct playback *playback, struct canvas *canvas, struct rect line)
{
    const char *play = playback_is_at_end(playback) ? "Again" : playback->paused ? "Play " : "Pause";
    const struct button_group take_over = {{"T"}, {PLAYBACK_TAKE_OVER}, "Take over", 0};
    const struct button_group race = {{"R"}, {PLAYBACK_RACE}, "Race this", 0};
    const struct button_group groups[] = {
        {{"Space"}, {PLAYBACK_PLAY}, play, 0},
        {{"◄", "►"}, {PLAYBACK_BACK, PLAYBACK_FORWARD}, "5 s", 44},
        {{"[", "]"}, {PLAYBACK_LAST_LEVEL, PLAYBACK_NEXT_LEVEL}, "Level", 66},
        {{",", "."}, {PLAYBACK_STEP_BACK, PLAYBACK_STEP}, "Step", 76},
        {{"▼", "▲"}, {PLAYBACK_SLOWER, PLAYBACK_FASTER}, "Speed", 55},
        playback_is_at_end(playback) ? race : take_over,
        {{"Esc"}, {PLAYBACK_LEAVE}, "Back", 0},
    };
    memset(playback->buttons, 0, sizeof playback->buttons);
    int32_t count = 0;
    int32_t width = 0;
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        if (canvas->columns >= groups[i].least_columns) {
            width = draw_group(playback, canvas, &groups[i], width, -1);
            count++;
        }
    }
    const int32_t gap = max_of(GAP, (line.width - width) / max_of(1, count - 1));
    int32_t column = (canvas->columns - width - gap * (count - 1)) / 2;
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (canvas->columns >= groups[i].least_columns)
            column = draw_group(playback, canvas, &groups[i], column, line.y) + gap;
}

void playback_draw(struct playback *playback, struct canvas *canvas)
{
    const int32_t rows = playback_rows(canvas->rows);
    const int32_t width = min_of(canvas->columns - 2, WIDEST);
    const int32_t left = (canvas->columns - width) / 2;
    canvas_erase(canvas, (struct rect){0, canvas->rows - rows, canvas->columns, rows}, INK_BLACK);
    draw_bar(playback, canvas, (struct rect){left, canvas->rows - 2, width, 1});
    draw_buttons(playback, canvas, (struct rect){left, canvas->rows - 1, width, 1});
}
