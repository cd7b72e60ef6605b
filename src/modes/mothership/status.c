/* The HUD, the endings and the headless report. */
#include "modes/mothership/views.h"

static void tell_ending(const struct mothership *state, struct status *out)
{
    if (state->game.phase == PHASE_WON) {
        out->ending = "The mothership is destroyed.";
        out->ending_picture = SPRITE_MOTHERSHIP_ENDING_WON;
    } else if (state->defeat == DEFEAT_DESTROYED) {
        out->ending = "Your ship was destroyed.";
        out->ending_picture = SPRITE_MOTHERSHIP_ENDING_DESTROYED;
    } else {
        out->ending = "Overrun: 20 kamikazes got past you.";
        out->ending_picture = SPRITE_MOTHERSHIP_ENDING_OVERRUN;
    }
}

static const char *banner_of(const struct mothership *state)
{
    if (state->game.tick < OPENING_TICKS)
        return "Let no kamikaze past";
    if (state->boss.phase == BOSS_ARRIVING && state->defeat == DEFEAT_NONE)
        return state->boss.met == 1 ? "The mothership is here" : "A tougher mothership is here";
    return NULL;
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
                              .most = mothership_tuning(state)->kills_needed,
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
    out->banner = banner_of(state);
    if (game_is_over(&state->game))
        tell_ending(state, out);
}

static void report_fields(const struct mothership *state, struct facts *facts)
{
    facts_number(facts, "hp", state->ship.hp);
    facts_number(facts, "escaped", state->escaped);
    facts_number(facts, "kills", state->kills);
    facts_number(facts, "kills_needed", mothership_tuning(state)->kills_needed);
    facts_number(facts, "power", state->power_ticks);
    if (mothership_entry_is_signalled(state)) {
        facts_number(facts, "incoming_x", fixed_round(state->incoming.at.x));
        facts_number(facts, "incoming_y", fixed_round(state->incoming.at.y));
    }
    if (state->defeat != DEFEAT_NONE)
        facts_word(facts, "defeat", state->defeat == DEFEAT_DESTROYED ? "destroyed" : "overrun");
}

void mothership_report(const void *memory, struct report *out)
{
    const struct mothership *state = memory;
    const struct boss *boss = &state->boss;
    report_fields(state, &out->facts);
    report_actor(out, "ship", &state->ship);
    report_pool(out, "bullet", POOL(state->bullets));
    EACH_CONST_ACTOR (kamikaze, state->kamikazes)
        facts_word(report_actor(out, "kamikaze", kamikaze), "type", mothership_designs[kamikaze->kind].name);
    if (boss->body.hp > 0) {
        struct facts *facts = report_actor(out, "mothership", &boss->body);
        facts_number(facts, "max_hp", boss->full_hp);
        facts_flag(facts, "charging", mothership_boss_is_charging(boss));
    }
    report_pool(out, "enemy_bullet", POOL(state->enemy_bullets));
    EACH_CONST_ACTOR (pickup, state->pickups)
        report_actor(out, mothership_pickup_names[pickup->kind], pickup);
}
