/* What is written on the field. */
#include "modes/overdrive/draw/draw.h"

enum { LOGO_TICKS = 70 };

/* Its number tells how near the boss is. */
static void draw_title(const struct overdrive *state, struct scene *out)
{
    if (state->act_ticks >= TITLE_TICKS)
        return;
    struct item *number = draw_caption(out, VEC(MIDDLE, TITLE_Y), INK_SKY, "Wave ");
    item_append_number(number, state->stage + 1);
    item_append_text(number, " of ");
    item_append_number(number, WAVES_PER_SECTOR);
    draw_caption(out, VEC(MIDDLE, TITLE_Y), INK_FROST, overdrive_wave(state)->title)->rows_down = 1;
}

static void draw_tally(const struct overdrive *state, struct scene *out)
{
    enum { COUNTING_TICKS = 20 };
    static const struct {
        const char *title;
        enum ink ink;
    } verdicts[] = {[TALLY_CLEAR] = {"CLEAR", INK_FROST},
                    [TALLY_FLAWLESS] = {"FLAWLESS!", INK_MINT},
                    [TALLY_BONUS] = {"BONUS", INK_LIME},
                    [TALLY_PERFECT] = {"PERFECT!", INK_LEMON},
                    [TALLY_BOSS] = {"SECTOR CLEAR", INK_LEMON}};
    const struct stage_tally *tally = &state->tally;
    draw_words(out, SHAPE_BIG_TEXT, VEC(MIDDLE, HEADLINE_Y - 120), verdicts[tally->kind].ink,
               verdicts[tally->kind].title);
    if (tally->kind == TALLY_FLAWLESS && state->flawless_run > 1) {
        struct item *run = draw_words(out, SHAPE_TEXT, VEC(MIDDLE, HEADLINE_Y + 400), INK_MINT, "Streak x");
        item_append_number(run, state->flawless_run);
    }
    if (tally->extra_ship)
        scene_text(out, SHAPE_TEXT, VEC(MIDDLE, HEADLINE_Y + 400), INK_LIME, "EXTRA SHIP");
    if (tally->points > 0)
        item_append_number(draw_words(out, SHAPE_BIG_TEXT, VEC(MIDDLE, HEADLINE_Y + 170), INK_YELLOW, "+"),
                           scale(tally->points, min_of(state->act_ticks, COUNTING_TICKS), COUNTING_TICKS));
}

static void draw_warning(const struct overdrive *state, struct scene *out)
{
    enum { Y = 1200, BAND_OFFSET = 290 };
    const int32_t ticks = state->act_ticks;
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT,
                (struct box){VEC(MIDDLE, Y + 20), VEC(FIELD_WIDTH, 2 * BAND_OFFSET + 60)}, INK_BLACK);
    for (int32_t side = -1; side <= 1; side += 2)
        scene_add(out, (struct item){.shape = SHAPE_STRIP,
                                     .layer = LAYER_TERRAIN,
                                     .sprite = SPRITE_OVERDRIVE_HAZARD,
                                     .at = VEC(MIDDLE + side * 6 * ticks, Y + side * BAND_OFFSET),
                                     .size = VEC(3 * FIELD_WIDTH, 40)});
    draw_words(out, SHAPE_BIG_TEXT, VEC(MIDDLE, Y - 40), blinks(ticks, 19) ? INK_SCARLET : INK_SALMON,
               "WARNING");
    draw_words(out, SHAPE_TEXT, VEC(MIDDLE, Y + 170), INK_CREAM,
               overdrive_tuning(state)->bosses[state->boss.kind].name);
}

/* It rushes in from the left, rests, and leaves to the right. */
static void draw_logo(int32_t age, struct scene *out)
{
    enum { RUSH_TICKS = 7, Y = 940 };
    const int32_t beyond = age - clamp(age, RUSH_TICKS, LOGO_TICKS - RUSH_TICKS);
    const struct vec at = VEC(MIDDLE + beyond * FIELD_WIDTH / RUSH_TICKS, Y);
    scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_LOGO, at, 0)->shown = SHOWN_ROOMY;
    draw_words(out, SHAPE_TEXT, at, INK_LEMON, ">> OVERDRIVE <<")->shown = SHOWN_CRAMPED;
}

void overdrive_draw_words(const struct overdrive *state, struct scene *out)
{
    const bool igniting = overdrive_is_lit(state) && state->overdrive_age < LOGO_TICKS;
    if (igniting)
        draw_logo(state->overdrive_age, out);
    else if (overdrive_in_bonus(state))
        overdrive_draw_bonus_opening(state, out);
    else if (state->act == ACT_WAVE)
        draw_title(state, out);
    else if (state->act == ACT_TALLY)
        draw_tally(state, out);
    else if (state->act == ACT_WARNING)
        draw_warning(state, out);
    if (state->stage == BONUS_STAGE && (state->act == ACT_WAVE || state->act == ACT_TALLY))
        overdrive_draw_prize(state, out);
    overdrive_draw_lessons(state, out);
}
