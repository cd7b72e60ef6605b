#include "ui/widgets/daily_panels.h"

#include "profile/daily.h"
#include "ui/widgets/medal_view.h"

enum { WEEK = 7, METER_AT = 17 };

static const char working[] = "Calculating the scores...";

void daily_twists_draw(struct canvas *canvas, struct rect box, const struct mode *mode, int32_t rules,
                       int32_t day)
{
    const struct variants variants = mode_variants(mode, rules);
    char title[48] = "TWISTS";
    if (variants.ship_count > 1)
        snprintf(title, sizeof title, "TWISTS · ship: %s",
                 variants.ships[mode->daily->ship(rules, day)].name);
    panel_draw(canvas, box, mode->ink, title);
    for (int32_t i = 0; i < TWISTS_PER_DAY; i++) {
        const struct twist *twist = mode->daily->twist(rules, day, i);
        text_draw(canvas, box.x + 2, box.y + 1 + 2 * i, INK_LEMON, INK_BLACK, twist->name);
        text_draw(canvas, box.x + 3, box.y + 2 + 2 * i, INK_FROST, INK_BLACK, twist->line);
    }
}

static void draw_score(struct canvas *canvas, int32_t column, int32_t row, enum ink ink, const char *name,
                       int32_t points)
{
    char text[48];
    snprintf(text, sizeof text, "%-6s %9s", name, figures_with_commas(points).text);
    text_draw(canvas, column, row, ink, INK_BLACK, text);
}

void daily_marks_bars_draw(struct canvas *canvas, struct rect box, const struct par *par, int32_t score)
{
    if (!par->known)
        text_centre(canvas, box.x + box.width / 2, box.y + 1, INK_ASH, INK_BLACK, working);
    for (int32_t mark = 0; par->known && mark < PAR_MARKS; mark++) {
        const enum ink ink = medal_ink(&(struct medal){.metal = (enum metal)mark});
        const int32_t row = box.y + mark, points = par->marks[mark];
        draw_score(canvas, box.x, row, ink, par_mark_name(mark), points);
        if (score >= points)
            text_draw(canvas, box.x + METER_AT, row, INK_LIME, INK_BLACK, "reached");
        else
            meter_draw(canvas, (struct rect){box.x + METER_AT, row, box.width - METER_AT, 1},
                       scale(ALL_THE_WAY, score, points), ink, "");
    }
}

void daily_marks_draw(struct canvas *canvas, struct rect box, const struct par *par, int32_t best)
{
    panel_draw(canvas, box, INK_STEEL, DAILY_MARKS_TITLE);
    daily_marks_bars_draw(canvas, (struct rect){box.x + 2, box.y + 1, box.width - 4, PAR_MARKS}, par, best);
    draw_score(canvas, box.x + 2, box.y + 1 + PAR_MARKS, INK_FROST, "Yours", best);
}

void daily_marks_line_draw(struct canvas *canvas, int32_t row, const struct par *par, int32_t best)
{
    enum { THOUSAND = 1000 };
    char texts[PAR_MARKS][24];
    int32_t width = 0;
    if (!par->known) {
        caption_draw(canvas, row, INK_ASH, working);
        return;
    }
    for (int32_t mark = 0; mark < PAR_MARKS; mark++) {
        const int32_t points = par->marks[mark];
        const bool round = points % THOUSAND == 0;
        width += 2 + snprintf(texts[mark], sizeof texts[mark], "%s %d%s", par_mark_name(mark),
                              round ? points / THOUSAND : points, round ? "k" : "");
    }
    int32_t column = (canvas->columns - width) / 2;
    canvas_erase(canvas, (struct rect){column, row, width, 1}, INK_BLACK);
    for (int32_t mark = 0; mark < PAR_MARKS; mark++) {
        const struct medal medal = {.metal = (enum metal)mark};
        if (best >= par->marks[mark])
            medal_pip_draw(canvas, column, row, &medal);
        column = text_draw(canvas, column + 1, row, medal_ink(&medal), INK_BLACK, texts[mark]) + 1;
    }
}

void daily_streak_draw(struct canvas *canvas, int32_t row, const struct profile *profile,
                       const struct mode *mode)
{
    const struct streak streak = daily_streak(profile, mode);
    char text[64] = "Play each day to build a streak";
    if (streak.days > 0)
        snprintf(text, sizeof text, "Streak: %d day%s · best %d", streak.days, streak.days == 1 ? "" : "s",
                 streak.longest);
    const int32_t left = (canvas->columns - WEEK - 2 - text_width(text)) / 2;
    canvas_erase(canvas, (struct rect){left - 1, row, WEEK + 4, 1}, INK_BLACK);
    for (int32_t i = WEEK - 1, day = profile->world_day; i >= 0; i--, day = day_before(day)) {
        const bool played = daily_was_played(profile, mode, day);
        canvas_glyph(canvas, left + i, row, played ? U'■' : U'·', played ? INK_AMBER : INK_ASH, INK_BLACK);
    }
    text_draw(canvas, left + WEEK + 2, row, streak.days > 0 ? INK_AMBER : INK_SILVER, INK_BLACK, text);
}
