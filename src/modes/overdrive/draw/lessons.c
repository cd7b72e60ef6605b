/* What the game teaches as it is played, since few read How to play. The last sector teaches nothing. */
#include "modes/overdrive/draw/draw.h"

/* The kinds that plain shooting does not answer, each in the sector that brings it in. */
static const struct {
    int32_t level;
    const char *words;
} tricks[SPECIES_COUNT] = {
    [CRAB] = {1, "Hit a crab as it fires"},         [SERPENT] = {1, "Shoot a serpent's head"},
    [THIEF] = {2, "Shoot thieves for your sparks"}, [PHANTOM] = {3, "Hit a phantom while solid"},
    [MENDER] = {3, "Shoot the mender first"},
};

/* Once the wave's title has gone, and for as long as it takes to read. */
static void draw_trick(const struct overdrive *state, struct scene *out)
{
    enum { FROM = SECONDS(1), UNTIL = SECONDS(5) };
    const char *words = NULL;
    int32_t oldest = FROM;
    EACH (const struct alien, alien, state->aliens) {
        if (alien->squad == NO_SQUAD || tricks[alien->body.kind].level != state->game.level)
            continue;
        const int32_t age = state->wave.squads[alien->squad].age;
        if (age > oldest && age < UNTIL) {
            oldest = age;
            words = tricks[alien->body.kind].words;
        }
    }
    if (words && state->act_ticks >= TITLE_TICKS)
        draw_advice_line(out, VEC(MIDDLE, TITLE_Y), INK_CREAM, words);
}

/* A hit clears the fire, so its cause is gone before the player has seen it. */
static void draw_cause(const struct overdrive *state, struct scene *out)
{
    static const char *const causes[HARM_COUNT][2] = {
        [HARM_BOMB] = {"HIT BY A BOMB", "Only green is for catching"},
        [HARM_RAY] = {"HIT BY A RAY", "Keep off its line"},
        [HARM_ALIEN] = {"RAMMED", "Shoot it or step aside"},
        [HARM_BOSS] = {"CRUSHED", "Leave the marked lane"},
        [HARM_DRAINED] = {"OUT OF ENERGY", "Catch the green sparks"}};
    const struct vec at = VEC(MIDDLE, 1250);
    scene_text(out, SHAPE_TEXT, at, INK_SALMON, causes[state->last_harm][0]);
    if (state->game.level >= SECTORS_PER_RUN)
        return;
    struct item *advice = draw_advice_line(out, at, INK_CREAM, causes[state->last_harm][1]);
    advice->layer = LAYER_LABELS;
    advice->rows_down = 1;
}

/* While any falls, until a few have been caught. */
static bool teaches_sparks(const struct overdrive *state)
{
    enum { LEARNT = 8 };
    if (state->sparks_caught >= LEARNT || state->act != ACT_WAVE)
        return false;
    EACH (const struct spark, spark, state->sparks)
        if (!spark->drawn)
            return true;
    return false;
}

void overdrive_draw_lessons(const struct overdrive *state, struct scene *out)
{
    if (state->game.phase == PHASE_DYING) {
        if (state->game.level < SECTORS_PER_RUN || state->last_harm == HARM_DRAINED)
            draw_cause(state, out);
        return;
    }
    if (state->act == ACT_WAVE && !overdrive_in_bonus(state))
        draw_trick(state, out);
    if (overdrive_energy_is_low(state) && state->game.phase == PHASE_PLAYING)
        draw_caption(out, VEC(MIDDLE, 1600), blinks(overdrive_clock(state), 15) ? INK_SALMON : INK_SCARLET,
                     "CATCH SPARKS");
    else if (teaches_sparks(state))
        draw_caption(out, VEC(MIDDLE, 1400), INK_SPRING, "Catch sparks for energy");
}
