/* What the headless protocol is told. */
#include "modes/mothership/views.h"

static const char *const kamikaze_names[KAMIKAZE_TYPES] = {
    [KAMIKAZE_SCOUT] = "scout", [KAMIKAZE_DART] = "dart", [KAMIKAZE_BRUTE] = "brute"};
static const char *const pickup_names[PICKUP_TYPES] = {
    [PICKUP_HEALTH] = "health", [PICKUP_POWER] = "power", [PICKUP_MEGAKILL] = "megakill"};

static void report_fields(const struct mothership *state, struct facts *facts)
{
    facts_number(facts, "hp", state->ship.hp);
    facts_number(facts, "escaped", state->escaped);
    facts_number(facts, "kills", state->kills);
    facts_number(facts, "kills_needed", mothership_difficulty(state)->kills_needed);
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
        facts_word(report_actor(out, "kamikaze", kamikaze), "type", kamikaze_names[kamikaze->kind]);
    if (boss->body.hp > 0) {
        struct facts *facts = report_actor(out, "mothership", &boss->body);
        facts_number(facts, "max_hp", boss->full_hp);
        facts_flag(facts, "charging", mothership_boss_is_charging(state));
    }
    report_pool(out, "enemy_bullet", POOL(state->enemy_bullets));
    EACH_CONST_ACTOR (pickup, state->pickups)
        report_actor(out, pickup_names[pickup->kind], pickup);
}
