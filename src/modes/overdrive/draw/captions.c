/* What the game says as it is played, since few read How to play. The last sector teaches nothing. */
#include "modes/overdrive/draw/draw.h"
#include "modes/overdrive/rules/rules.h"

/* The kinds that plain shooting does not answer, each at the depth that brings it in. */
static const struct {
    int32_t level;
    const char *words;
} tricks[SPECIES_COUNT] = {
    [CRAB] = {1, "Shoot a crab when it fires"},        [SERPENT] = {1, "Shoot a serpent's head"},
    [THIEF] = {2, "Shoot thieves to get sparks back"}, [PHANTOM] = {3, "Shoot a phantom when it is solid"},
    [MENDER] = {3, "Shoot the mender first"},          [PRISM] = {2, "Shoot a prism to clear its row"},
    [BUD] = {3, "An open bud gives triple points"},
};

/* For as long as it takes to read. */
static const char *trick_to_teach(const struct overdrive *state)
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
    return words;
}

/* While any falls, until a few have been caught. */
static bool teaches_sparks(const struct overdrive *state)
{
    enum { LEARNT = 8 };
    if (state->sparks_caught >= LEARNT)
        return false;
    EACH (const struct spark, spark, state->sparks)
        if (!spark->drawn)
            return true;
    return false;
}

/* In a sector's first wave, while its hazard shows. */
static const char *hazard_to_teach(const struct overdrive *state)
{
    if (state->stage > 0)
        return NULL;
    if (overdrive_patch_count(state, PATCH_FLARE) > 0)
        return "Get under the rock";
    if (overdrive_patch_count(state, PATCH_BRAMBLE) > 0)
        return "Stay near thorns for energy";
    EACH (const struct bomb, bomb, state->bombs)
        if (bomb->body.kind == BOMB_ICICLE && bomb->body.at.y < FIELD.centre.y)
            return "Icicles smash aliens too";
    return NULL;
}

static const char *lesson_of_wave(const struct overdrive *state)
{
    enum { TITLE_TICKS = 110, BONUS_TICKS = SECONDS(4) };
    if (overdrive_in_bonus(state))
        return state->act_ticks < BONUS_TICKS ? "Each alien that escapes halves the prize" : NULL;
    if (overdrive_tuning(state)->course.intro_ticks == 0 && state->act_ticks < TITLE_TICKS)
        return overdrive_wave(state)->title;
    if (hazard_to_teach(state))
        return hazard_to_teach(state);
    return teaches_sparks(state) ? "Catch sparks for energy" : trick_to_teach(state);
}

static void caption_wreck(const struct overdrive *state, struct status *out)
{
    static const char *const causes[HARM_COUNT][2] = {
        [HARM_BOMB] = {"HIT BY A BOMB", "Wait in a gap for it to pass"},
        [HARM_RAY] = {"HIT BY A RAY", "Move off its dotted line"},
        [HARM_ALIEN] = {"HIT BY AN ALIEN", "Shoot it or step aside"},
        [HARM_BOSS] = {"CRUSHED", "Move off the marked floor"},
        [HARM_DRAINED] = {"OUT OF ENERGY", "Catch the green sparks"},
        [HARM_THORNS] = {"CAUGHT IN THORNS", "Move off the marked floor"},
        [HARM_FIRE] = {"BURNT", "Move off the marked floor"}};
    static const char *const salvos[SALVO_COUNT] = {
        [SALVO_DROP] = "Do not stay under a glowing alien",   [SALVO_WALL] = "Wait in a gap of the wall",
        [SALVO_CROSS] = "These bombs fall diagonally",        [SALVO_FAN] = "Wait in a gap of the fan",
        [SALVO_BRACKET] = "Stay still between the two bombs", [SALVO_STREAM] = "It was aimed: step aside",
        [SALVO_SWEEP] = "Follow behind the line of bombs"};
    const struct culprit *culprit = &state->culprit;
    const char *advice = culprit->salvo != SALVO_NONE ? salvos[culprit->salvo]
                         : state->last_harm == HARM_BOMB && culprit->body.kind == BOMB_NEEDLE
                             ? salvos[SALVO_STREAM]
                             : causes[state->last_harm][1];
    out->captions[SIDE_LEFT] = (struct caption){.words = causes[state->last_harm][0], .ink = INK_SALMON};
    if (culprit->could_ignite)
        out->captions[SIDE_RIGHT] = (struct caption){"would have saved you", INK_LEMON, true, ACTION_SKILL1};
    else if (state->game.level < SECTORS_PER_RUN)
        out->captions[SIDE_RIGHT] = (struct caption){.words = advice, .ink = INK_CREAM};
}

/* It calls for the button only when the sky is worth it. */
static struct caption caption_of_ready(const struct overdrive *state, bool bright)
{
    const int32_t bombs = overdrive_bomb_count(state);
    if (bombs >= overdrive_tuning(state)->overdrive.jackpot)
        return (struct caption){"IGNITE NOW!", bright ? INK_WHITE : INK_YELLOW, true, ACTION_SKILL1};
    if (bombs >= overdrive_tuning(state)->overdrive.armed_bombs)
        return (struct caption){"IGNITE", INK_YELLOW, true, ACTION_SKILL1};
    return (struct caption){.words = "Ready: wait for bombs", .ink = INK_SAND};
}

static struct caption caption_of_bar(const struct overdrive *state)
{
    const bool bright = blinks(overdrive_clock(state), 15);
    if (overdrive_is_lit(state) && state->overdrive_age < SECONDS(2) &&
        state->haul >= overdrive_tuning(state)->overdrive.jackpot && state->haul > 0)
        return (struct caption){.words = "JACKPOT!", .ink = bright ? INK_WHITE : INK_LEMON};
    if (overdrive_is_lit(state))
        return (struct caption){.words = state->white_hot ? "WHITE-HOT: DAMAGE x2" : "OVERDRIVE",
                                .ink = state->white_hot ? INK_WHITE : INK_LEMON};
    if (overdrive_is_ready(state))
        return caption_of_ready(state, bright);
    if (overdrive_energy_is_low(state))
        return (struct caption){.words = "CATCH SPARKS", .ink = bright ? INK_SALMON : INK_SCARLET};
    return (struct caption){.words = NULL};
}

/* As a sector's first wave begins: in survival it has just risen. */
static void caption_heat(const struct overdrive *state, struct status *out)
{
    const int32_t heat = overdrive_climb(state);
    if (heat == 0)
        return;
    out->figures[0] = (struct figure){"HEAT ", heat, INK_ORANGE};
    if (state->game.difficulty == DIFFICULTY_SURVIVAL && heat <= MAX_HEAT)
        out->captions[SIDE_RIGHT] =
            (struct caption){.words = overdrive_tuning(state)->variants.heats[heat].line, .ink = INK_CREAM};
}

void overdrive_caption(const struct overdrive *state, struct status *out)
{
    enum { LEARNT_HAUL = 6 };
    if (game_is_over(&state->game))
        return;
    if (overdrive_shows_wreck(state)) {
        caption_wreck(state, out);
    } else if (overdrive_in_intro(state) && state->stage == 0) {
        caption_heat(state, out);
    } else if (overdrive_is_choosing(state) && overdrive_tuning(state)->offers.by_button &&
               (state->game.players > 1 || state->ships[0].chosen == NO_OFFER)) {
        out->captions[SIDE_LEFT] = (struct caption){"take it", INK_LEMON, true, ACTION_SKILL1};
        if (overdrive_can_reroll(state))
            out->captions[SIDE_RIGHT] = (struct caption){"reroll", INK_SILVER, true, ACTION_SKILL2};
    } else if (overdrive_in_combat(state)) {
        const bool teaches_button =
            overdrive_is_ready(state) && state->best_haul < LEARNT_HAUL && state->game.level == 1;
        out->captions[SIDE_LEFT] = caption_of_bar(state);
        if (overdrive_is_lit(state))
            out->figures[0] = (struct figure){"Points x", overdrive_burn_multiplier(state), INK_LEMON};
        out->captions[SIDE_RIGHT] =
            (struct caption){.words = teaches_button           ? "More bombs give far more points"
                                      : state->act == ACT_WAVE ? lesson_of_wave(state)
                                                               : NULL,
                             .ink = INK_CREAM};
    }
}
