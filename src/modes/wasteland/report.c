/* The game in words and figures: for the HUD, and for the headless protocol. */
#include "modes/wasteland/rules.h"

enum { BANNER_TICKS = 150, LOW_LIFE = 25, LOW_AMMO = 5 };

static const char *const deaths[HARM_COUNT] = {
    [HARM_GUNSHOT] = "Gunned down in the wasteland.", [HARM_GRENADE] = "Caught by the Warlord's grenade.",
    [HARM_TOUCH] = "Beaten at close quarters.",       [HARM_LAVA] = "Lost to the lava.",
    [HARM_SPIKES] = "Fallen on the spikes.",
};

void wasteland_status(const void *state, struct status *out)
{
    const struct wasteland *world = state;
    const struct hero *hero = &world->hero;
    out->music = world->game.level == LAST_ROOM ? SOUND_WASTELAND_BOSS : SOUND_WASTELAND_THEME;
    out->score_side = SIDE_RIGHT;
    out->gauges[0] = (struct gauge){.label = "LIFE",
                                    .style = GAUGE_NUMBER,
                                    .value = hero->body.hp,
                                    .ink = INK_LIME,
                                    .alarm = hero->body.hp <= LOW_LIFE};
    out->gauges[1] = (struct gauge){.label = "AMMO",
                                    .style = GAUGE_NUMBER,
                                    .value = hero->ammo,
                                    .ink = INK_YELLOW,
                                    .alarm = hero->ammo <= LOW_AMMO};
    if (boss_is_fighting(&world->boss))
        status_show_boss(out, "WARLORD", world->boss.body.hp, BOSS_LIFE, INK_SCARLET);
    if (world->room_ticks < BANNER_TICKS)
        out->banner = terrain_room(world)->title;
    if (world->boss.body.step == BOSS_GONE)
        out->notice = "The gate is open >>";
    if (world->game.phase == PHASE_WON) {
        out->ending = "The Warlord has fallen. You walk free.";
        out->ending_picture = SPRITE_WASTELAND_WON;
    } else if (world->game.phase == PHASE_LOST) {
        out->ending = deaths[hero->last_harm];
        out->ending_picture = SPRITE_WASTELAND_LOST;
    }
}

static struct facts *report_fighter(struct report *out, const char *kind, const struct actor *body,
                                    int32_t facing)
{
    struct facts *facts = report_actor(out, kind, body);
    facts_word(facts, "facing", facing < 0 ? "left" : "right");
    return facts;
}

static void report_enemies(const struct wasteland *world, struct report *out)
{
    static const char *const actions[] = {
        [BOSS_WAITS] = "waiting",      [BOSS_COVERS] = "covering",   [BOSS_AIMS] = "aiming",
        [BOSS_FIRES] = "firing",       [BOSS_WINDS_UP] = "throwing", [BOSS_RESTS] = "resting",
        [BOSS_CROUCHES] = "crouching", [BOSS_LEAPS] = "leaping",     [BOSS_DIES] = "dying"};
    static const char *const duties[] = {
        [SOLDIER_PATROLS] = "patrolling", [SOLDIER_WATCHES] = "watching", [SOLDIER_AIMS] = "aiming"};
    const struct boss *boss = &world->boss;
    for (const struct soldier *soldier = world->soldiers; soldier < world->soldiers + MAX_SOLDIERS; soldier++)
        if (soldier->body.id != 0)
            facts_word(report_fighter(out, "soldier", &soldier->body, soldier->facing), "action",
                       duties[soldier->body.step]);
    if (boss->body.id != 0) {
        struct facts *facts = report_fighter(out, "boss", &boss->body, boss->facing);
        facts_word(facts, "action", actions[boss->body.step]);
        facts_flag(facts, "shielded", boss_is_shielded(boss));
        if (boss->body.step == BOSS_CROUCHES || boss->body.step == BOSS_LEAPS)
            facts_number(facts, "target_x", fixed_round(boss->landing));
    }
    if (world->grenade.body.id != 0) {
        struct facts *facts = report_actor(out, "grenade", &world->grenade.body);
        facts_number(facts, "target_x", fixed_round(world->grenade.target.x));
        facts_number(facts, "fuse", GRENADE_FUSE - world->grenade.body.age);
    }
    EACH_CONST_ACTOR (bullet, world->enemy_bullets) {
        report_fighter(out, "enemy_bullet", bullet, bullet->velocity.x);
    }
}

static void report_room(const struct wasteland *world, struct report *out)
{
    static const struct legend_entry legend[] = {TILE_MEANINGS};
    const struct room *room = terrain_room(world);
    out->map = (struct map_report){room->rows, ROOM_ROWS, TILE_UNITS, legend, COUNT_OF(legend)};
    for (size_t i = 0; i < room->slab_count; i++) {
        const struct slab *slab = &room->slabs[i];
        const uint32_t id = world->first_slab_id + (uint32_t)i;
        if (slab->tile == TILE_LAVA || slab->tile == TILE_SPIKES)
            facts_flag(report_entity(out, id, slab->tile == TILE_LAVA ? "lava" : "spikes",
                                     wasteland_hazard_box(slab)),
                       "active", true);
        else if (slab->tile == TILE_EXIT)
            facts_flag(report_entity(out, id, "exit", world->exit), "open", world->boss.body.id == 0);
    }
    for (const struct trap *trap = world->traps; trap < world->traps + world->trap_count; trap++) {
        struct facts *facts =
            report_entity(out, trap->id, trap->harm == HARM_LAVA ? "lava" : "spikes", trap->shaft);
        facts_flag(facts, "active", trap_is_active(trap));
        facts_flag(facts, "warning", trap_is_warning(world, trap));
    }
    EACH_CONST_ACTOR (box, world->boxes) {
        report_actor(out, box->kind == TILE_HEALTH ? "health" : "ammo", box);
    }
}

void wasteland_report(const void *state, struct report *out)
{
    const struct wasteland *world = state;
    const struct hero *hero = &world->hero;
    facts_number(&out->facts, "hp", hero->body.hp);
    facts_number(&out->facts, "ammo", hero->ammo);
    facts_number(&out->facts, "camera", fixed_round(world->camera));
    struct facts *facts = report_fighter(out, "player", &hero->body, hero->facing);
    facts_flag(facts, "grounded", hero->grounded);
    facts_number(facts, "grace", hero->body.grace);
    facts_number(facts, "cooldown", hero->reload);
    EACH_CONST_ACTOR (bullet, world->bullets) {
        report_fighter(out, "bullet", bullet, bullet->velocity.x);
    }
    report_enemies(world, out);
    report_room(world, out);
}
