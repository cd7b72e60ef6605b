/* The picture, but for the mothership. */
#include "modes/mothership/views.h"

/* Under the banner, and clear of the controls that open a game. */
#define HEADLINE VEC(LANDSCAPE_WIDTH / 2, 250)

static const struct kamikaze_look {
    enum sprite_id level, diving;
    enum ink trail;
} looks[KAMIKAZE_TYPES] = {
    [KAMIKAZE_SCOUT] = {SPRITE_MOTHERSHIP_SCOUT, SPRITE_MOTHERSHIP_SCOUT, INK_GREEN},
    [KAMIKAZE_DART] = {SPRITE_MOTHERSHIP_DART, SPRITE_MOTHERSHIP_DART_DIVING, INK_RUST},
    [KAMIKAZE_BRUTE] = {SPRITE_MOTHERSHIP_BRUTE, SPRITE_MOTHERSHIP_BRUTE, INK_BLOOD},
};

static const enum sprite_id pickup_sprites[PICKUP_TYPES] = {[PICKUP_HEALTH] = SPRITE_MOTHERSHIP_HEALTH,
                                                            [PICKUP_POWER] = SPRITE_MOTHERSHIP_POWER,
                                                            [PICKUP_MEGAKILL] = SPRITE_MOTHERSHIP_MEGAKILL};

/* A body that drifts out on the left, and much later comes round again. */
static void draw_world(struct scene *out, enum sprite_id sprite, struct vec at, int32_t parallax)
{
    const fixed margin = FIXED(400);
    const fixed lap = FIXED(LANDSCAPE_WIDTH) + 2 * margin;
    at.x -= lap * floor_div(at.x + margin - scale(out->scroll.x, parallax, 100), lap);
    scene_sprite(out, LAYER_BACKDROP, sprite, at, 0)->parallax = parallax;
}

static void draw_space(const struct mothership *state, struct scene *out)
{
    enum { LONGEST_SCROLL = 1 << 22 }; /* ticks; keeps the distance within a fixed */
    out->stars = STARS_LEFT;
    out->scroll.x = (fixed)(state->game.tick % LONGEST_SCROLL) * FIXED_RATIO(1, 4);
    scene_add(out, (struct item){.shape = SHAPE_PATTERN,
                                 .layer = LAYER_BACKDROP,
                                 .sprite = SPRITE_MOTHERSHIP_NEBULA,
                                 .at = LANDSCAPE.centre,
                                 .size = LANDSCAPE.size,
                                 .parallax = 30});
    draw_world(out, SPRITE_MOTHERSHIP_MOON, VEC(1120, 150), 60);
    draw_world(out, SPRITE_MOTHERSHIP_PLANET, VEC(760, 540), 100);
}

/* The hull is as bright and busy as what flies across it, so there each thing gets a black outline. */
static void outline_over_hull(const struct mothership *state, struct item item, struct scene *out)
{
    const struct box hull = {state->boss.body.at, UNITS(480, 600)};
    if (state->boss.body.id == 0 || !box_overlaps((struct box){item.at, item.size}, hull))
        return;
    item.layer = LAYER_TERRAIN;
    item.ink = INK_BLACK;
    item.flash = false;
    item.outline = FIXED(27);
    scene_add(out, item);
}

static void draw_kamikaze(const struct mothership *state, const struct actor *kamikaze, struct scene *out)
{
    const struct kamikaze_look *look = &looks[kamikaze->kind];
    /* The trail shows the course, which is what the player must judge. */
    const struct vec tail =
        vec_sub(kamikaze->at, vec_with_length(kamikaze->velocity, kamikaze->size.x * 2 / 3));
    scene_add(out, (struct item){.shape = SHAPE_LINE,
                                 .layer = LAYER_TERRAIN,
                                 .at = tail,
                                 .size = vec_scale(kamikaze->velocity, -16, 1),
                                 .ink = look->trail});

    const bool steep = 3 * magnitude(kamikaze->velocity.y) > magnitude(kamikaze->velocity.x);
    enum sprite_id sprite = steep ? look->diving : look->level;
    if (kamikaze->kind == KAMIKAZE_BRUTE &&
        2 * kamikaze->hp <= mothership_tuning(state)->kamikazes[KAMIKAZE_BRUTE].hp)
        sprite = SPRITE_MOTHERSHIP_BRUTE_CRACKED;
    const bool climbing = look->diving != look->level && steep && kamikaze->velocity.y < 0;
    struct item *item = scene_actor(out, LAYER_ACTORS, sprite, kamikaze);
    item->flip_y = climbing;
    outline_over_hull(state, *item, out);
}

static void draw_entry_signal(const struct mothership *state, struct scene *out)
{
    const struct actor *incoming = &state->incoming;
    const struct vec at = box_kept_inside((struct box){incoming->at, VEC(64, 64)}, LANDSCAPE);
    const bool at_right = incoming->at.x > FIXED(LANDSCAPE_WIDTH);
    const enum sprite_id sprite = at_right ? SPRITE_MOTHERSHIP_SIGNAL_LEFT : SPRITE_MOTHERSHIP_SIGNAL_DOWN;
    struct item *item = scene_sprite(out, LAYER_ACTORS, sprite, at, incoming->timer);
    item->flip_y = incoming->at.y > FIXED(LANDSCAPE_HEIGHT);
    outline_over_hull(state, *item, out);
}

static void draw_ship(const struct mothership *state, struct scene *out)
{
    const struct actor *ship = &state->ship;
    const bool powered = state->power_ticks > 0;
    scene_pool(out, LAYER_SHOTS, powered ? SPRITE_MOTHERSHIP_BOLT_POWERED : SPRITE_MOTHERSHIP_BOLT,
               POOL(state->bullets));
    if (state->defeat == DEFEAT_DESTROYED)
        return;
    scene_actor(out, LAYER_ACTORS, powered ? SPRITE_MOTHERSHIP_SHIP_POWERED : SPRITE_MOTHERSHIP_SHIP, ship)
        ->player = true;
    if (powered)
        scene_sprite(out, LAYER_ACTORS, SPRITE_MOTHERSHIP_SHIELD, vec_add(ship->at, VEC(104, 0)), ship->age);
    if (ship->hp <= LOW_HP)
        scene_sprite(out, LAYER_ACTORS, SPRITE_MOTHERSHIP_FIRE, vec_add(ship->at, VEC(-32, -36)), ship->age);
    if (state->shockwave_ticks > 0) {
        const fixed across = FIXED(100) * (SHOCKWAVE_TICKS + 1 - state->shockwave_ticks);
        scene_shape(out, LAYER_ACTORS, SHAPE_RING, (struct box){ship->at, {across, across}}, INK_LEMON);
    }
}

/* The army pours through the broken line, in a wedge. It is only a picture. */
static void draw_swarm(int32_t ticks, struct scene *out)
{
    enum { RANKS = 7 };
    for (int32_t rank = 0; rank < RANKS; rank++) {
        const int32_t from_middle = magnitude(rank - RANKS / 2);
        const struct vec at = VEC(LANDSCAPE_WIDTH + 80 + 140 * from_middle - 13 * ticks, 60 + 100 * rank);
        scene_sprite(out, LAYER_ACTORS, looks[from_middle == 0 ? KAMIKAZE_BRUTE : from_middle % 2].level, at,
                     ticks);
    }
}

/* Red lights along both edges. The word is a caption, since kamikazes fly wherever it could stand. */
static void draw_warning(const struct mothership *state, struct scene *out)
{
    enum { LIGHTS = 8, STEP = LANDSCAPE_WIDTH / LIGHTS, HEIGHT = 20 };
    for (int32_t i = 0; i < 2 * LIGHTS; i++) {
        const struct vec at =
            VEC(i / 2 * STEP + STEP / 2, i % 2 == 0 ? HEIGHT / 2 : LANDSCAPE_HEIGHT - 2 * HEIGHT);
        scene_shape(out, LAYER_TERRAIN, SHAPE_RECT, (struct box){at, VEC(STEP * 2 / 3, HEIGHT)},
                    (i / 2 + state->boss.ticks / 30) % 2 == 0 ? INK_SCARLET : INK_MAROON);
    }
}

void mothership_draw(const void *memory, struct scene *out)
{
    const struct mothership *state = memory;
    draw_space(state, out);
    if (state->boss.phase == BOSS_ARRIVING)
        draw_warning(state, out);
    mothership_draw_boss(state, out);
    EACH_CONST_ACTOR (pickup, state->pickups)
        outline_over_hull(state, *scene_actor(out, LAYER_ACTORS, pickup_sprites[pickup->kind], pickup), out);
    EACH_CONST_ACTOR (kamikaze, state->kamikazes)
        draw_kamikaze(state, kamikaze, out);
    if (mothership_entry_is_signalled(state))
        draw_entry_signal(state, out);
    draw_ship(state, out);
    if (state->defeat == DEFEAT_OVERRUN)
        draw_swarm(state->game.dying_ticks, out);
    scene_pool(out, LAYER_DANGER, SPRITE_MOTHERSHIP_PLASMA, POOL(state->enemy_bullets));
    if ((int32_t)state->game.tick < mothership_tuning(state)->entries.first_ticks)
        scene_text(out, SHAPE_BIG_TEXT, HEADLINE, INK_LAVENDER, "GET READY");
}
