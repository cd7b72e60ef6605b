#include "ui/widgets/daily_panels.h"

#include "profile/daily.h"
#include "ui/widgets/medal_view.h"

enum { WEEK = 7, METER_AT = 18 };

static const char working[] = "Working out the marks...";

void daily_twists_draw(struct canvas *canvas, struct rect box, const struct mode *mode, int32_t rules,
                       int32_t day)
{
    const struct variants variants = mode_variants(mode, rules);
    char title[48] = "TWISTS";
    if (variants.ship_count > 1)
        snprintf(title, sizeof title, "TWISTS · flying %s",
                 variants.ships[mode->daily->ship(rules, day)].name);
    panel_draw(canvas, box, mode->ink, title);
    for (int32_t i = 0; i < TWISTS_PER_DAY; i++) {
        const struct twist *twist = mode->daily->twist(rules, day, i);
        text_draw(canvas, box.x + 2, box.y + 1 + 2 * i, INK_LEMON, INK_BLACK, twist->name);
        text_draw(canvas, box.x + 3, box.y + 2 + 2 * i, INK_FROST, INK_BLACK, twist->line);
    }
}

void daily_marks_draw(struct canvas *canvas, struct rect box, const struct par *par, int32_t best)
{
    char text[32];
    panel_draw(canvas, box, INK_STEEL, "MARKS TO REACH");
    snprintf(text, sizeof text, "%-6s %7d", "Yours", best);
    text_draw(canvas, box.x + 2, box.y + 1 + PAR_MARKS, INK_FROST, INK_BLACK, text);
    if (!par->known)
        text_centre(canvas, box.x + box.width / 2, box.y + 2, INK_ASH, INK_BLACK, working);
    for (int32_t mark = 0; par->known && mark < PAR_MARKS; mark++) {
        const struct medal medal = {.metal = (enum metal)mark};
        const int32_t row = box.y + 1 + mark, points = par->marks[mark];
        snprintf(text, sizeof text, "%-6s %7d", par_mark_name(mark), points);
        text_draw(canvas, box.x + 2, row, medal_ink(&medal), INK_BLACK, text);
        if (best >= points)
            text_draw(canvas, box.x + METER_AT, row, INK_LIME, INK_BLACK, "reached");
        else
            meter_draw(canvas, (struct rect){box.x + METER_AT, row, box.width - METER_AT - 2, 1},
                       scale(ALL_THE_WAY, best, points), medal_ink(&medal), "");
    }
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
            medal_pip_draw(canvas, column, row, &medal, true);
        column = text_draw(canvas, column + 1, row, medal_ink(&medal), INK_BLACK, texts[mark]) + 1;
    }
}

void daily_streak_draw(struct canvas *canvas, int32_t row, const struct profile *profile,
                       const struct mode *mode)
{
    const struct streak streak = daily_streak(profile, mode);
    char text[64] = "Play today to start a streak";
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
