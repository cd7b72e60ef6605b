/* The order of the picture, and its smallest parts. */
#include "modes/overdrive/draw/draw.h"
#include "modes/overdrive/rules/rules.h"

/* A dead boss's sparks all fly to the ship by one line: drawn on it, they would be one smear. */
static fixed shower_spread(const struct overdrive *state, const struct actor *spark)
{
    enum { SHOWER_TICKS = 36, LANES = 13, STRIDE = 5, LANE_WIDTH = 70 };
    if (state->act != ACT_BOSS_DEATH ||
        spark->age > state->act_ticks - overdrive_tuning(state)->boss.burst_tick + 1)
        return 0;
    const int32_t lane = (int32_t)(spark->id * STRIDE % LANES) - LANES / 2;
    return sine(180 * min_of(spark->age, SHOWER_TICKS) / SHOWER_TICKS, FIXED(lane * LANE_WIDTH));
}

static void draw_sparks(const struct overdrive *state, struct scene *out)
{
    EACH (const struct spark, spark, state->sparks) {
        struct actor shown = spark->body;
        shown.at.x += shower_spread(state, &shown);
        const struct actor *body = &shown;
        if (spark->drawn && overdrive_is_ornate(state))
            draw_line(out, LAYER_BACKDROP, body->at, vec_sub(body->at, vec_scale(body->velocity, 3, 1)),
                      INK_PINE)
                ->shown = SHOWN_LIVELY;
        scene_actor(out, overdrive_in_combat(state) ? LAYER_ACTORS : LAYER_TERRAIN,
                    body->kind == SPARK_BIG ? SPRITE_OVERDRIVE_SPARK_BIG : SPRITE_OVERDRIVE_SPARK, body);
    }
}

static void draw_rainbow(const struct actor *light, fixed width, struct scene *out)
{
    enum { BAND = 40 };
    static const enum ink bands[] = {INK_SCARLET, INK_LEMON, INK_AZURE};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(bands); i++)
        scene_shape(out, LAYER_TERRAIN, SHAPE_RECT,
                    (struct box){vec_add(light->at, VEC(0, (i - 1) * BAND)), {width, FIXED(BAND)}}, bands[i]);
}

static void draw_blasts(const struct overdrive *state, struct scene *out)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    static const enum ink cooling[] = {INK_CREAM, INK_ORANGE, INK_RED};
    EACH (const struct blast, blast, state->blasts) {
        const int32_t age = min_of(blast->body.age, tuning->gun.blast_ticks - 1);
        if (blast->body.kind == BLAST_LIGHT)
            draw_rainbow(&blast->body, scale(blast->body.size.x, 2 * (age + 1), tuning->gun.blast_ticks),
                         out);
        else if (blast->body.kind == BLAST_WEAPON)
            overdrive_draw_weapon_blast(blast, scale(blast->body.size.x, age + 1, tuning->gun.blast_ticks),
                                        out);
        else
            draw_ring(out, blast->body.at, scale(blast->body.size.x, age + 1, tuning->gun.blast_ticks),
                      cooling[age * (int32_t)COUNT_OF(cooling) / tuning->gun.blast_ticks]);
    }
}

/* The player's eyes are on the ship, so the energy is under it. Both ends meet the walls at overdrive. */
static void draw_energy(const struct overdrive *state, struct scene *out)
{
    enum { NEARLY_FULL = FULL_ENERGY * 85 / 100 };
    const int32_t clock = overdrive_clock(state);
    fixed width = scale(FIELD.size.x, state->energy, FULL_ENERGY);
    enum ink ink = INK_JADE;
    enum ink track = INK_COAL;
    if (state->overdrive > 0) {
        width = scale(FIELD.size.x, state->overdrive, state->overdrive_length);
        ink = state->white_hot ? INK_WHITE : INK_YELLOW;
    } else if (overdrive_is_ready(state) ||
               (state->game.phase == PHASE_DYING && state->culprit.could_ignite)) {
        width = FIELD.size.x;
        ink = blinks(clock, 15) ? INK_YELLOW : INK_ORANGE;
    } else if (overdrive_energy_is_low(state)) {
        ink = INK_SCARLET;
        track = blinks(clock, 15) ? INK_MAROON : INK_COAL;
    } else if (state->energy >= NEARLY_FULL) {
        ink = blinks(clock, 12) ? INK_MINT : INK_SPRING;
    }
    scene_shape(out, LAYER_BACKDROP, SHAPE_RECT, floor_strip(FIXED(MIDDLE), FIELD.size.x), track);
    if (width > 0)
        scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, floor_strip(FIXED(MIDDLE), width), ink);
    if (state->overcharge > 0)
        scene_shape(out, LAYER_TERRAIN, SHAPE_RECT,
                    floor_strip(FIXED(MIDDLE), scale(FIELD.size.x, state->overcharge,
                                                     overdrive_tuning(state)->overdrive.full_overcharge)),
                    overdrive_would_be_white_hot(state) ? INK_WHITE : INK_SALMON);
}

/* Each bomb that an ignition turns bursts in gold, and its worth flies to the ship. */
static void draw_haul(const struct overdrive *state, struct scene *out)
{
    enum { HAUL_TICKS = 20, STREAK_TICKS = 4 };
    const int32_t age = state->overdrive_age;
    for (int32_t i = 0;
         overdrive_is_lit(state) && age < HAUL_TICKS && i < min_of(state->haul, state->cleared.count); i++) {
        const struct vec from = state->cleared.bombs[i];
        const struct vec way = vec_sub(overdrive_nearest_ship(state, from.x)->body.at, from);
        draw_ring(out, from, FIXED(100 + 8 * age), INK_YELLOW)->shown = SHOWN_LIVELY;
        draw_line(out, LAYER_TERRAIN,
                  vec_add(from, vec_scale(way, max_of(0, age - STREAK_TICKS), HAUL_TICKS)),
                  vec_add(from, vec_scale(way, age, HAUL_TICKS)), INK_LEMON);
    }
}

/* Shots come early, so that they lie under words, the ship and all else. Between fights, sparks do too. */
void overdrive_draw(const void *memory, struct scene *out)
{
    const struct overdrive *state = memory;
    overdrive_draw_sky(state, out);
    overdrive_draw_glow(state, out);
    if (!overdrive_is_choosing(state))
        draw_energy(state, out);
    overdrive_draw_threats(state, out);
    draw_blasts(state, out);
    draw_haul(state, out);
    overdrive_draw_shots(state, out);
    overdrive_draw_weapons(state, out);
    if (!overdrive_in_combat(state))
        draw_sparks(state, out);
    overdrive_draw_words(state, out);
    if (state->act == ACT_OFFER)
        overdrive_draw_offers(state, out);
    if (state->act == ACT_GATE)
        overdrive_draw_gates(state, out);
    if (state->act == ACT_WARNING || state->act == ACT_BOSS)
        overdrive_draw_boss(state, out);
    if (state->act == ACT_BOSS_DEATH)
        overdrive_draw_boss_death(state, out);
    overdrive_draw_ships(state, out);
    if (overdrive_in_combat(state))
        draw_sparks(state, out);
    overdrive_draw_aliens(state, out);
    if (overdrive_shows_wreck(state))
        overdrive_draw_culprit(state, out);
}
