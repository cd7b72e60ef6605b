/* The bosses: a body, a face that answers hits and signals attacks, parts, and the break-up. */
#include "modes/overdrive/draw/draw.h"

#define PAIR(name, other)                                          \
    {                                                              \
        SPRITE_OVERDRIVE_##name, SPRITE_OVERDRIVE_##name##_##other \
    }

static const struct boss_look {
    enum sprite_id body[2], face[2]; /* calm, then enraged */
    int32_t muzzle_y;                /* from the core */
    enum ink ink;                    /* of its last light */
} looks[BOSS_COUNT] = {
    [BOSS_QUEEN] = {PAIR(QUEEN, ENRAGED), PAIR(QUEEN_FACE, ENRAGED), 300, INK_AMBER},
    [BOSS_BREAKER] = {PAIR(BREAKER, ENRAGED), PAIR(BREAKER_FACE, ENRAGED), 80, INK_EMBER},
    [BOSS_ORACLE] = {PAIR(ORACLE, ENRAGED), PAIR(ORACLE_FACE, ENRAGED), 0, INK_PURPLE},
    [BOSS_DYNAMO] = {PAIR(DYNAMO, ENRAGED), PAIR(DYNAMO_FACE, ENRAGED), 0, INK_AQUA},
    [BOSS_MAMMOTH] = {PAIR(MAMMOTH, ENRAGED), PAIR(MAMMOTH_FACE, ENRAGED), 340, INK_FROST},
    [BOSS_SNAPDRAGON] = {PAIR(SNAPDRAGON, ENRAGED), PAIR(SNAPDRAGON_FACE, ENRAGED), 100, INK_PINK},
    [BOSS_PHOENIX] = {PAIR(PHOENIX, ENRAGED), PAIR(PHOENIX_FACE, ENRAGED), 200, INK_YELLOW},
    [BOSS_NEMESIS] = {PAIR(NEMESIS, ENRAGED), PAIR(NEMESIS_FACE, ENRAGED), 340, INK_LAVENDER},
};

void overdrive_boss_portrait(enum boss_kind kind, enum sprite_id pictures[2])
{
    pictures[0] = looks[kind].body[0];
    pictures[1] = looks[kind].face[0];
}

static const struct part_look {
    enum sprite_id sprite[2]; /* at rest, then lit */
    enum sprite_id stump;
} part_looks[] = {
    [PART_HIVE] = {PAIR(HIVE, LIT), SPRITE_OVERDRIVE_HIVE_STUMP},
    [PART_CLAW] = {PAIR(CLAW, LIT), SPRITE_NONE},
    [PART_PLATE] = {PAIR(PLATE, LIT), SPRITE_NONE},
    [PART_MOON] = {PAIR(MOON, LIT), SPRITE_NONE},
    [PART_TURRET] = {PAIR(TURRET, LIT), SPRITE_OVERDRIVE_STUMP},
    [PART_COIL] = {PAIR(COIL, LIT), SPRITE_OVERDRIVE_STUMP},
    [PART_TUSK] = {PAIR(TUSK, LIT), SPRITE_NONE},
    [PART_TRAP] = {PAIR(TRAP, LIT), SPRITE_NONE},
    [PART_WING] = {PAIR(WING, LIT), SPRITE_NONE},
    [PART_CANNON] = {PAIR(CANNON, LIT), SPRITE_OVERDRIVE_STUMP},
    [PART_ESCORT] = {PAIR(ESCORT, LIT), SPRITE_NONE},
};

/* From the core. One is lit for each fifth of its health that it loses after the second. */
static const struct vec fires[] = {UNITS(-190, -90), UNITS(200, -20)};

/* Under steady fire, a flash at every hit would strobe. */
static bool shows_hit(const struct actor *body, int32_t clock)
{
    return body->flash > 0 && clock % 20 < 5;
}

static void draw_chain(struct vec core, struct vec claw, enum sprite_id link, struct scene *out)
{
    const struct vec shoulder = vec_add(core, VEC(230 * sign_of(claw.x - core.x), -20));
    const struct vec way = vec_sub(vec_add(claw, VEC(0, -190)), shoulder);
    const int32_t links = 1 + vec_length(way) / FIXED(100);
    for (int32_t i = 0; i <= links; i++)
        scene_sprite(out, LAYER_TERRAIN, link, vec_add(shoulder, vec_scale(way, i, links)), 0);
}

static void draw_part(const struct boss *boss, const struct part *part, int32_t clock, struct scene *out)
{
    const struct actor *body = &part->body;
    const struct part_look *look = &part_looks[body->kind];
    const bool on_left = body->at.x < boss->core.at.x;
    if (body->id == 0) {
        if (look->stump != SPRITE_NONE)
            scene_sprite(out, LAYER_ACTORS, look->stump, body->at, clock)->flip_x = on_left;
        return;
    }
    const bool lit = part->signals ? blinks(clock, 10) : shows_hit(body, clock);
    struct item *item = scene_actor(out, LAYER_ACTORS, look->sprite[lit], body);
    item->flash = false;
    item->flip_x = on_left && body->kind != PART_MOON;
    item->age = clock;
    if (body->kind == PART_WING && boss->enraged && !lit)
        item->sprite = SPRITE_OVERDRIVE_WING_REBORN;
    if (body->kind == PART_CLAW || body->kind == PART_TRAP) {
        item->age = part->signals || part->detached || blinks(clock, 40);
        draw_chain(boss->core.at, body->at,
                   body->kind == PART_CLAW ? SPRITE_OVERDRIVE_LINK : SPRITE_OVERDRIVE_STEM, out);
    }
    if (3 * body->hp <= part->full_hp)
        scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_BLAZE, vec_add(body->at, VEC(20, -70)), clock);
    if (part->signals)
        scene_sprite(out, LAYER_DANGER, SPRITE_OVERDRIVE_FUSE,
                     vec_add(body->at, (struct vec){0, body->size.y / 2 + FIXED(80)}), clock);
}

static void draw_face(const struct overdrive *state, struct vec at, bool enraged, struct scene *out)
{
    const struct boss *boss = &state->boss;
    const int32_t clock = overdrive_clock(state);
    const bool glaring = boss->core_signals || boss->stance == BOSS_RAGING || state->act == ACT_BOSS_DEATH;
    if (boss->kind == BOSS_ORACLE) {
        const fixed gaze = state->act == ACT_BOSS_DEATH
                               ? sine(14 * clock, FIXED(800))
                               : state->ships[state->ships[0].state == SHIP_OUT].body.at.x - at.x;
        at.x += clamp(gaze / 7, -FIXED(90), FIXED(90));
    }
    /* The reactor turns; the others have a frame for glaring. */
    const int32_t age = boss->kind == BOSS_DYNAMO ? clock * (glaring ? 3 : 1) : glaring;
    scene_sprite(out, LAYER_ACTORS, looks[boss->kind].face[enraged], at, age)->flash =
        shows_hit(&boss->core, clock);
}

static void draw_roar(struct vec at, int32_t ticks, struct scene *out)
{
    enum { GAP = 22 };
    draw_ring(out, at, FIXED(500 + 50 * (ticks % GAP)), INK_SCARLET)->shown = SHOWN_LIVELY;
}

/* Stars circle a boss that the loss of a part has stunned. */
static void draw_daze(struct vec at, int32_t clock, struct scene *out)
{
    enum { STARS = 4 };
    for (int32_t i = 0; i < STARS; i++) {
        const struct vec round = vec_from_angle(8 * clock + 360 * i / STARS, FIXED(300));
        scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_DAZE,
                     vec_add(at, (struct vec){round.x, round.y / 3 - FIXED(170)}), clock);
    }
}

/* It rocks harder as it cracks. False once it has hatched. */
static bool draw_egg(const struct overdrive *state, struct scene *out)
{
    enum { CRACKS = 3, HATCHED_TICKS = 30 };
    const struct boss *boss = &state->boss;
    const int32_t length = overdrive_rage_ticks(state) - HATCHED_TICKS;
    if (!boss->hatched || boss->stance_ticks >= length)
        return false;
    const int32_t crack = CRACKS * boss->stance_ticks / length;
    scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_EGG,
                 vec_add(boss->core.at, (struct vec){sine(20 * boss->stance_ticks, FIXED(20 * crack)), 0}),
                 crack);
    return true;
}

void overdrive_draw_boss(const struct overdrive *state, struct scene *out)
{
    const struct boss *boss = &state->boss;
    const struct boss_look *look = &looks[boss->kind];
    const int32_t clock = overdrive_clock(state);
    const bool raging = boss->stance == BOSS_RAGING && state->act == ACT_BOSS;
    const bool enraged = boss->enraged || (raging && blinks(boss->stance_ticks, 15));
    const struct vec at = boss->core.at;
    if (raging && draw_egg(state, out))
        return;
    if (raging)
        draw_roar(at, boss->stance_ticks, out);
    if (boss->kind == BOSS_QUEEN)
        scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_QUEEN_WINGS, at, clock);
    scene_sprite(out, LAYER_ACTORS, look->body[enraged], at, clock)->size = boss->core.size;
    draw_face(state, at, enraged, out);
    const int32_t fifths_lost = 5 * (boss->full_hp - boss->core.hp) / max_of(1, boss->full_hp);
    for (int32_t i = 0; i < min_of(fifths_lost - 2, (int32_t)COUNT_OF(fires)); i++)
        scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_BLAZE, vec_add(at, fires[i]), clock + 7 * i);
    for (int32_t i = 0; i < boss->part_count; i++)
        draw_part(boss, &boss->parts[i], clock, out);
    if (boss->reeling > 0 && boss->stance == BOSS_RESTING && state->act == ACT_BOSS)
        draw_daze(at, clock, out);
    if (boss->core_signals && state->act == ACT_BOSS)
        scene_sprite(out, LAYER_DANGER, SPRITE_OVERDRIVE_GATHERING, vec_add(at, VEC(0, look->muzzle_y)),
                     boss->stance_ticks);
}

/* Light breaks out of the core, a ray at a time. */
static void draw_leaks(const struct boss *boss, int32_t ticks, struct scene *out)
{
    enum { GAP = 15, GOLDEN_ANGLE = 137 };
    for (int32_t ray = 0; ray * GAP < ticks; ray++) {
        const int32_t degrees = 70 + GOLDEN_ANGLE * ray + ticks / 6;
        const fixed length = FIXED(min_of(120 + 30 * (ticks - ray * GAP), 600 + 60 * ray));
        draw_line(out, LAYER_ACTORS, vec_add(boss->core.at, vec_from_angle(degrees, FIXED(110))),
                  vec_add(boss->core.at, vec_from_angle(degrees, length)),
                  ray % 2 ? looks[boss->kind].ink : INK_CREAM);
    }
}

static void draw_fireball(const struct boss *boss, int32_t ticks, struct scene *out)
{
    enum { BALL_TICKS = 36, SCRAPS = 9 };
    const struct vec at = boss->core.at;
    const enum ink inks[] = {looks[boss->kind].ink, INK_LEMON, INK_WHITE};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(inks); i++) {
        const fixed across = sine(50 + 130 * ticks / BALL_TICKS, FIXED(900 - 220 * i));
        if (ticks < BALL_TICKS)
            scene_shape(out, LAYER_TERRAIN, SHAPE_DISC, (struct box){at, {across, across * 5 / 4}}, inks[i])
                ->shown = SHOWN_LIVELY;
        if (ticks > 6 * i)
            draw_ring(out, at, FIXED(700 + 75 * (ticks - 6 * i)), inks[2 - i]);
    }
    for (int32_t i = 0; i < SCRAPS; i++) {
        const struct vec flown =
            vec_from_angle(360 * i / SCRAPS + 10, FIXED(150 + ticks * (14 + 4 * (i % 3))));
        scene_sprite(out, LAYER_ACTORS, i % 2 ? SPRITE_OVERDRIVE_STUMP : SPRITE_OVERDRIVE_BLAZE,
                     vec_add(vec_add(at, flown), VEC(0, ticks * ticks / 4)), ticks);
    }
}

void overdrive_draw_boss_death(const struct overdrive *state, struct scene *out)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (state->act_ticks >= tuning->boss.burst_tick) {
        draw_fireball(&state->boss, state->act_ticks - tuning->boss.burst_tick, out);
        return;
    }
    overdrive_draw_boss(state, out);
    draw_leaks(&state->boss, state->act_ticks, out);
}
