/* What the headless protocol is told. */
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"

static const char *upgrade_id(const void *list, size_t upgrade)
{
    const struct upgrade_kind *upgrades = list;
    return upgrades[upgrade].id;
}

static struct counts upgrades_of(const struct overdrive *state, int32_t player)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    return (struct counts){upgrade_id, tuning->upgrades, state->ships[player].build,
                           (size_t)min_of((int32_t)tuning->upgrade_count, FIRST_FUSION)};
}

static struct counts fusions_of(const struct overdrive *state, int32_t player)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t first = min_of((int32_t)tuning->upgrade_count, FIRST_FUSION);
    return (struct counts){upgrade_id, tuning->upgrades + first, state->ships[player].build + first,
                           (size_t)((int32_t)tuning->upgrade_count - first)};
}

static void report_fields(const struct overdrive *state, struct facts *facts)
{
    static const char *const acts[] = {"arrival", "offer", "wave",       "tally",
                                       "warning", "boss",  "boss_death", "gate"};
    const bool at_boss = state->stage == BOSS_STAGE && state->act != ACT_OFFER;
    facts_number(facts, "lives", state->ships[0].lives);
    facts_number(facts, "energy", (state->energy * 100 + FULL_ENERGY - 1) / FULL_ENERGY);
    facts_number(facts, "chain", state->chain.kills);
    facts_number(facts, "multiplier", overdrive_multiplier(state));
    facts_number(facts, "overdrive", state->overdrive);
    facts_flag(facts, "ready", overdrive_is_ready(state));
    facts_number(
        facts, "overcharge",
        scale(state->overcharge, 100, max_of(1, overdrive_tuning(state)->overdrive.full_overcharge)));
    facts_word(facts, "sector", overdrive_tuning(state)->sectors[state->sector].id);
    facts_word(facts, "wave", at_boss ? "boss" : overdrive_wave(state)->name);
    facts_word(facts, "act", overdrive_in_bonus(state) ? "bonus" : acts[state->act]);
    facts_counts(facts, "upgrades", upgrades_of(state, 0));
    facts_names(facts, "fusions", fusions_of(state, 0));
    facts_number(facts, "rerolls", state->rerolls);
    if (state->game.players > 1) {
        facts_number(facts, "lives2", state->ships[1].lives);
        facts_counts(facts, "upgrades2", upgrades_of(state, 1));
        facts_names(facts, "fusions2", fusions_of(state, 1));
    }
}

static void report_aliens(const struct overdrive *state, struct report *out)
{
    static const char *const actions[] = {"entering", "joining",  "formed", "winding_up", "diving",
                                          "stalking", "slamming", "faded",  "sinking",    "fleeing",
                                          "sliding",  "leaping",  "doomed"};
    EACH (const struct alien, alien, state->aliens) {
        if (!box_overlaps(actor_box(&alien->body), FIELD))
            continue;
        struct facts *facts = report_actor(out, "alien", &alien->body);
        facts_word(facts, "species", species_name((enum species)alien->body.kind));
        facts_word(facts, "action", actions[alien->state]);
        facts_flag(facts, "shielded", alien->guarded || alien->bubble);
        if (alien->elite)
            facts_flag(facts, "elite", true);
        if (alien->body.kind == BUD)
            facts_flag(facts, "open", alien->bloomed);
    }
    report_pool(out, "alien", POOL(state->struck.aliens));
}

static void report_boss(const struct overdrive *state, struct report *out)
{
    const struct boss *boss = &state->boss;
    static const char *const parts[] = {"hive", "claw", "plate", "moon",   "turret", "coil",
                                        "tusk", "trap", "wing",  "cannon", "escort"};
    static const char *const stances[] = {"resting", "signalling", "attacking", "raging"};
    if (boss->core.id == 0)
        return;
    struct facts *facts = report_actor(out, "boss", &boss->core);
    facts_word(facts, "species", overdrive_tuning(state)->bosses[boss->kind].id);
    facts_word(facts, "action", stances[boss->stance]);
    if (boss->stance == BOSS_SIGNALLING || boss->stance == BOSS_ATTACKING)
        facts_word(facts, "pattern", overdrive_patterns[boss->pattern].name);
    facts_flag(facts, "enraged", boss->enraged);
    EACH (const struct part, part, boss->parts)
        facts_word(report_actor(out, "part", &part->body), "species", parts[part->body.kind]);
}

static void report_fire(const struct overdrive *state, struct report *out)
{
    static const char *const shapes[] = {"ball", "needle", "shell", "icicle"};
    EACH (const struct bomb, bomb, state->bombs)
        facts_word(report_actor(out, "bomb", &bomb->body), "shape", shapes[bomb->body.kind]);
    report_pool(out, "bomb", POOL(state->struck.bombs));
    EACH (const struct ray, ray, state->rays) {
        struct facts *facts = report_actor(out, "bomb", &ray->body);
        facts_word(facts, "shape", ray->body.kind == RAY_BEAM ? "ray" : "lane");
        facts_flag(facts, "warning", ray->warning > 0);
        facts_number(facts, "target_x", fixed_round(ray->body.at.x + ray->sweep * ray->burning));
    }
}

static void report_patches(const struct overdrive *state, struct report *out)
{
    static const char *const shapes[] = {"bramble", "thistle", "bonfire", "flare"};
    EACH (const struct patch, patch, state->patches) {
        struct facts *facts = report_actor(out, "bomb", &patch->body);
        facts_word(facts, "shape", shapes[patch->body.kind]);
        facts_flag(facts, "warning", patch->warning > 0);
        facts_number(facts, "target_x", fixed_round(patch->body.at.x));
    }
}

static void report_gates(const struct overdrive *state, struct report *out)
{
    static const char *const boons[] = {
        [BOON_SHIP] = "ship", [BOON_BOUNTY] = "points", [BOON_UPGRADE] = "upgrade"};
    EACH (const struct gate, gate, state->route.gates) {
        struct facts *facts = report_actor(out, "gate", &gate->body);
        facts_word(facts, "sector", overdrive_tuning(state)->sectors[gate->sector].id);
        facts_word(facts, "gives", boons[gate->boon]);
        if (gate->boon == BOON_UPGRADE)
            facts_word(facts, "upgrade", overdrive_tuning(state)->upgrades[gate->upgrade].id);
        if (gate->fusion != NO_UPGRADE)
            facts_word(facts, "fusion", overdrive_tuning(state)->upgrades[gate->fusion].id);
    }
}

static void report_offers(const struct overdrive *state, struct report *out)
{
    static const char *const names[MAX_PLAYERS] = {"fusion", "fusion2"};
    static const char *const trades[MAX_PLAYERS] = {"replaces", "replaces2"};
    const struct upgrade_kind *kinds = overdrive_tuning(state)->upgrades;
    EACH (const struct offer, offer, state->offers) {
        struct facts *facts = report_actor(out, "offer", &offer->body);
        facts_word(facts, "upgrade", kinds[offer->upgrade].id);
        facts_word(facts, "family", family_name(kinds[offer->upgrade].family));
        for (int32_t player = 0; player < MAX_PLAYERS; player++) {
            const enum upgrade fusion = overdrive_completes(state, &state->ships[player], offer->upgrade);
            if (fusion != NO_UPGRADE)
                facts_word(facts, names[player], kinds[fusion].id);
            if (overdrive_trades(state, &state->ships[player], offer))
                facts_word(facts, trades[player], kinds[offer->replaces].id);
        }
    }
}

void overdrive_report(const void *memory, struct report *out)
{
    const struct overdrive *state = memory;
    report_fields(state, &out->facts);
    EACH_SHIP (const struct ship, ship, state) {
        struct facts *facts = report_actor(out, ship == state->ships ? "ship" : "ship2", &ship->body);
        facts_flag(facts, "flying", ship->state == SHIP_FLYING);
        facts_flag(facts, "shielded", ship->shielded);
        facts_flag(facts, "invulnerable", ship->body.grace > 0);
    }
    EACH (const struct shot, shot, state->shots)
        report_entity(out, shot->body.id, "laser", actor_box(&shot->body));
    report_aliens(state, out);
    report_boss(state, out);
    report_fire(state, out);
    report_patches(state, out);
    report_gates(state, out);
    EACH (const struct spark, spark, state->sparks)
        facts_flag(report_actor(out, "spark", &spark->body), "big", spark->body.kind == SPARK_BIG);
    report_offers(state, out);
    EACH (const struct helper, helper, state->helpers)
        facts_word(report_actor(out, "helper", &helper->body), "upgrade",
                   overdrive_tuning(state)->upgrades[helper->body.kind].id);
    report_pool(out, "pod", &state->pod, 1);
}
