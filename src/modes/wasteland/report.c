/* What the headless protocol tells. */
#include "modes/wasteland/views.h"

static struct facts *report_fighter(struct report *out, const char *kind, const struct actor *body,
                                    int32_t facing)
{
    struct facts *facts = report_actor(out, kind, body);
    facts_word(facts, "facing", facing < 0 ? "left" : "right");
    return facts;
}

static void report_soldiers(const struct wasteland *state, struct report *out)
{
    static const char *const roles[ROLE_COUNT] = {
        [ROLE_SNIPER] = "sniper", [ROLE_RIFLEMAN] = "rifleman", [ROLE_CHARGER] = "charger"};
    static const char *const duties[] = {
        [SOLDIER_PATROLS] = "patrolling", [SOLDIER_WATCHES] = "watching", [SOLDIER_AIMS] = "aiming",
        [SOLDIER_HIDES] = "hiding",       [SOLDIER_BRACES] = "bracing",   [SOLDIER_CHARGES] = "charging",
        [SOLDIER_PANTS] = "winded"};
    EACH_CONST_SOLDIER (soldier, state) {
        struct facts *facts = report_fighter(out, "soldier", &soldier->body, soldier->facing);
        facts_word(facts, "action", duties[soldier->duty]);
        facts_word(facts, "role", roles[soldier->role]);
        facts_flag(facts, "shielded", soldier->duty == SOLDIER_HIDES);
    }
}

static void report_enemies(const struct wasteland *state, struct report *out)
{
    static const char *const actions[] = {
        [BOSS_WAITS] = "waiting",      [BOSS_COVERS] = "covering",   [BOSS_AIMS] = "aiming",
        [BOSS_FIRES] = "firing",       [BOSS_WINDS_UP] = "throwing", [BOSS_RESTS] = "resting",
        [BOSS_CROUCHES] = "crouching", [BOSS_LEAPS] = "leaping",     [BOSS_DIES] = "dying"};
    const struct boss *boss = &state->boss;
    report_soldiers(state, out);
    if (boss->body.id != 0) {
        struct facts *facts = report_fighter(out, "boss", &boss->body, boss->facing);
        facts_word(facts, "action", actions[boss->stance]);
        facts_flag(facts, "shielded", boss_is_shielded(boss));
        if (boss->stance == BOSS_CROUCHES || boss->stance == BOSS_LEAPS)
            facts_number(facts, "target_x", fixed_round(boss->landing));
    }
    if (state->grenade.body.id != 0) {
        struct facts *facts = report_actor(out, "grenade", &state->grenade.body);
        facts_number(facts, "target_x", fixed_round(state->grenade.target.x));
        facts_number(facts, "fuse", wasteland_tuning(state)->grenade.fuse - state->grenade.body.age);
    }
    EACH_CONST_ACTOR (bullet, state->enemy_bullets) {
        report_fighter(out, "enemy_bullet", bullet, bullet->velocity.x);
    }
}

static void report_room(const struct wasteland *state, struct report *out)
{
    static const struct legend_entry legend[] = {TILE_MEANINGS};
    const struct room *room = terrain_room(state);
    out->map = (struct map_report){room->rows, ROOM_ROWS, TILE_UNITS, legend, COUNT_OF(legend)};
    for (size_t i = 0; i < room->slab_count; i++) {
        const struct slab *slab = &room->slabs[i];
        const uint32_t id = state->first_slab_id + (uint32_t)i;
        if (slab->tile == TILE_LAVA || slab->tile == TILE_SPIKES)
            facts_flag(report_entity(out, id, slab->tile == TILE_LAVA ? "lava" : "spikes",
                                     wasteland_hazard_box(state, slab)),
                       "active", true);
        else if (slab->tile == TILE_EXIT)
            facts_flag(report_entity(out, id, "exit", state->exit), "open",
                       !terrain_is_solid(state, TILE_GATE));
    }
    for (const struct trap *trap = state->traps; trap < state->traps + state->trap_count; trap++) {
        struct facts *facts =
            report_entity(out, trap->id, trap->harm == HARM_LAVA ? "lava" : "spikes", trap->shaft);
        facts_flag(facts, "active", wasteland_trap_is_active(state, trap));
        facts_flag(facts, "warning", wasteland_trap_is_warning(state, trap));
    }
    EACH_CONST_ACTOR (box, state->boxes) {
        report_actor(out, box->kind == TILE_HEALTH ? "health" : "ammo", box);
    }
}

void wasteland_report(const void *memory, struct report *out)
{
    const struct wasteland *state = memory;
    const struct hero *hero = &state->hero;
    facts_number(&out->facts, "hp", hero->body.hp);
    facts_number(&out->facts, "ammo", hero->ammo);
    facts_number(&out->facts, "camera", fixed_round(state->camera));
    struct facts *facts = report_fighter(out, "player", &hero->body, hero->facing);
    facts_flag(facts, "grounded", hero->grounded);
    facts_number(facts, "grace", hero->body.grace);
    facts_number(facts, "cooldown", hero->reload);
    EACH_CONST_ACTOR (bullet, state->bullets) {
        report_fighter(out, "bullet", bullet, bullet->velocity.x);
    }
    report_enemies(state, out);
    report_room(state, out);
}
