/* What is written on the field, which is only while no alien is on it. captions.c has the rest. */
#include "modes/overdrive/draw/draw.h"

/* Its number tells how near the boss is. */
static void draw_intro(const struct overdrive *state, struct scene *out)
{
    const struct vec at = VEC(MIDDLE, HEADLINE_Y + 120);
    const bool bonus = overdrive_in_bonus(state);
    struct item *number = draw_words(out, SHAPE_BIG_TEXT, VEC(MIDDLE, HEADLINE_Y - 120),
                                     bonus ? INK_LIME : INK_SKY, bonus ? "BONUS STAGE" : "WAVE ");
    if (!bonus) {
        item_append_number(number, state->stage + 1);
        item_append_text(number, " OF ");
        item_append_number(number, WAVES_PER_SECTOR);
    }
    draw_caption(out, at, INK_WHITE, overdrive_wave(state)->title);
    draw_advice_line(out, at, INK_CREAM, overdrive_wave(state)->hint)->rows_down = 2;
}

static void draw_tally(const struct overdrive *state, struct scene *out)
{
    enum { COUNTING_TICKS = 20 };
    static const struct {
        const char *title;
        enum ink ink;
    } verdicts[] = {[TALLY_CLEAR] = {"CLEAR", INK_FROST},
                    [TALLY_FLAWLESS] = {"UNHURT!", INK_MINT},
                    [TALLY_BONUS] = {"BONUS", INK_LIME},
                    [TALLY_PERFECT] = {"PERFECT!", INK_LEMON},
                    [TALLY_BOSS] = {"SECTOR CLEAR", INK_LEMON}};
    const struct stage_tally *tally = &state->tally;
    draw_words(out, SHAPE_BIG_TEXT, VEC(MIDDLE, HEADLINE_Y - 120), verdicts[tally->kind].ink,
               verdicts[tally->kind].title);
    if (tally->kind == TALLY_FLAWLESS && state->flawless_run > 1) {
        struct item *run = draw_words(out, SHAPE_TEXT, VEC(MIDDLE, HEADLINE_Y + 400), INK_MINT, "");
        item_append_number(run, state->flawless_run);
        item_append_text(run, " in a row");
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

void overdrive_draw_words(const struct overdrive *state, struct scene *out)
{
    if (overdrive_in_intro(state))
        draw_intro(state, out);
    else if (state->act == ACT_TALLY)
        draw_tally(state, out);
    else if (state->act == ACT_WARNING)
        draw_warning(state, out);
    if (state->game.players > 1 && (overdrive_in_intro(state) || state->act == ACT_GATE))
        overdrive_draw_name_tags(state, out);
    if (state->stage == BONUS_STAGE && state->act == ACT_TALLY)
        overdrive_draw_prize(state, out);
}
