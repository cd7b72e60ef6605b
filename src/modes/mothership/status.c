/* The HUD, the banners and the endings. */
#include "modes/mothership/views.h"

static const char *const wrecks[] = {[HARM_SCOUT] = "A scout crashed into your ship.",
                                     [HARM_DART] = "A dart crashed into your ship.",
                                     [HARM_BRUTE] = "A brute crashed into your ship.",
                                     [HARM_PLASMA] = "The mothership's guns destroyed your ship."};

static void tell_ending(const struct mothership *state, struct status *out)
{
    if (state->game.phase == PHASE_WON) {
        out->ending = "The mothership is destroyed.";
        out->ending_picture = SPRITE_MOTHERSHIP_ENDING_WON;
    } else if (state->defeat == DEFEAT_DESTROYED) {
        out->ending = wrecks[state->last_harm];
        out->ending_picture = SPRITE_MOTHERSHIP_ENDING_DESTROYED;
    } else {
        out->ending = "20 kamikazes got past you.";
        out->ending_picture = SPRITE_MOTHERSHIP_ENDING_OVERRUN;
    }
}

/* Kamikazes fly all over the field, so these words are never written on it. */
static struct caption alarm_of(const struct mothership *state)
{
    const struct boss *boss = &state->boss;
    if (state->defeat != DEFEAT_NONE)
        return (struct caption){.words = state->defeat == DEFEAT_OVERRUN ? "TOO MANY GOT PAST" : "SHIP LOST",
                                .ink = INK_SCARLET};
    if (boss->phase == BOSS_ARRIVING)
        return (struct caption){.words =
                                    boss->met == 1 ? "WARNING: the mothership!" : "WARNING: a stronger one!",
                                .ink = boss->ticks / 30 % 2 == 0 ? INK_SALMON : INK_WHITE};
    return (struct caption){.words = NULL};
}

void mothership_status(const void *memory, struct status *out)
{
    const struct mothership *state = memory;
    const struct boss *boss = &state->boss;
    struct gauge *gauge = out->gauges;
    *gauge++ = (struct gauge){.label = "HULL",
                              .style = GAUGE_BAR,
                              .value = state->ship.hp,
                              .most = SHIP_HP,
                              .ink = INK_LIME,
                              .alarm = state->ship.hp <= LOW_HP};
    *gauge++ = (struct gauge){.label = "ESCAPED",
                              .style = GAUGE_NUMBER,
                              .side = SIDE_RIGHT,
                              .value = state->escaped,
                              .most = MOST_ESCAPES,
                              .ink = INK_SALMON,
                              .alarm = state->escaped >= MOST_ESCAPES * 3 / 4};
    *gauge++ = (struct gauge){.label = "KILLS",
                              .style = GAUGE_NUMBER,
                              .side = SIDE_RIGHT,
                              .value = state->kills,
                              .most = mothership_difficulty(state)->kills_needed,
                              .ink = INK_SKY};
    /* In seconds: a second bar would not fit 80 columns without shrinking the hull's. */
    if (state->power_ticks > 0)
        *gauge = (struct gauge){.label = "POWER",
                                .style = GAUGE_NUMBER,
                                .value = (state->power_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND,
                                .ink = INK_YELLOW};

    if (boss->body.hp > 0)
        status_show_boss(out, "MOTHERSHIP", boss->body.hp, boss->full_hp, INK_SCARLET);
    if (boss->phase != BOSS_DYING && state->defeat == DEFEAT_NONE)
        out->music = boss->phase == BOSS_AWAY ? SOUND_MOTHERSHIP_THEME : SOUND_MOTHERSHIP_BOSS;
    if ((int32_t)state->game.tick < mothership_tuning(state)->entries.first_ticks)
        out->banner = "Do not let the kamikazes pass";
    out->captions[SIDE_RIGHT] = alarm_of(state);
    if (game_is_over(&state->game))
        tell_ending(state, out);
}

struct stages mothership_stages(const void *memory)
{
    const struct boss *boss = &((const struct mothership *)memory)->boss;
    const bool fighting = boss->body.hp > 0;
    return (struct stages){2 * boss->met - fighting, fighting ? "kamikazes" : "mothership"};
}
