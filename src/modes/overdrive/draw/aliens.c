/* The aliens, and the signs of what each is about to do. */
#include "modes/overdrive/draw/draw.h"

static const enum sprite_id sprites[SPECIES_COUNT] = {
#define DRAWN(species) [species] = SPRITE_OVERDRIVE_##species
    DRAWN(BEE),     DRAWN(SAUCER),  DRAWN(CRAB),  DRAWN(CINDER),  DRAWN(SERPENT), DRAWN(JELLY),
    DRAWN(STOMPER), DRAWN(MINER),   DRAWN(THIEF), DRAWN(WATCHER), DRAWN(BAT),     DRAWN(PHANTOM),
    DRAWN(MENDER),  DRAWN(CARRIER), DRAWN(PRIZE), DRAWN(SEGMENT), DRAWN(BLOB),    DRAWN(MINE),
    DRAWN(PRISM),   DRAWN(PENGUIN), DRAWN(BUD),   DRAWN(FROG),    DRAWN(GEMINI),  DRAWN(DRAKE),
#undef DRAWN
};

enum sprite_id overdrive_species_picture(enum species species)
{
    return sprites[species];
}

static enum sprite_id sprite_of(const struct alien *alien)
{
    if (alien->state == ALIEN_FADED)
        return SPRITE_OVERDRIVE_PHANTOM_FADED;
    if (alien->body.kind == THIEF && alien->loot > 0)
        return SPRITE_OVERDRIVE_THIEF_LADEN;
    if (alien->body.kind == MINE && alien->state == ALIEN_WINDING_UP)
        return SPRITE_OVERDRIVE_MINE_ARMED;
    if (alien->state == ALIEN_SLIDING)
        return SPRITE_OVERDRIVE_PENGUIN_SLIDING;
    if (alien->state == ALIEN_LEAPING)
        return SPRITE_OVERDRIVE_FROG_LEAPING;
    if (alien->bloomed)
        return SPRITE_OVERDRIVE_BUD_OPEN;
    if (alien->body.kind == GEMINI && alien->member % 2 == 1)
        return SPRITE_OVERDRIVE_GEMINI_PALE;
    return sprites[alien->body.kind];
}

static struct vec beneath(const struct actor *body)
{
    return (struct vec){body->at.x, body->at.y + body->size.y / 2 + FIXED(66)};
}

/* A diver is worth double, and its trail shows its course. */
static void draw_trail(const struct actor *body, struct scene *out)
{
    const struct vec tail = vec_sub(body->at, vec_with_length(body->velocity, FIXED(90)));
    const struct vec middle = vec_sub(tail, vec_scale(body->velocity, 4, 1));
    draw_line(out, LAYER_TERRAIN, middle, vec_sub(tail, vec_scale(body->velocity, 10, 1)), INK_BLOOD);
    draw_line(out, LAYER_TERRAIN, tail, middle, INK_EMBER);
}

/* Twins are joined as the stars of a constellation are. */
static void draw_bond(const struct overdrive *state, const struct alien *gemini, struct scene *out)
{
    EACH (const struct alien, other, state->aliens)
        if (alien_is_twin(gemini, other) && other->member > gemini->member)
            draw_line(out, LAYER_TERRAIN, gemini->body.at, other->body.at, INK_DUSK);
}

static void draw_wind_up(const struct alien *alien, struct item *item, struct scene *out)
{
    item->at.x += blinks(alien->state_ticks, 3) ? FIXED(14) : -FIXED(14);
    item->age = 3 * alien->state_ticks;
    if (overdrive_will_bomb(alien))
        scene_sprite(out, LAYER_DANGER, SPRITE_OVERDRIVE_FUSE, beneath(&alien->body), alien->state_ticks);
    else if (blinks(alien->state_ticks, 9))
        item->ink = INK_SALMON;
}

static void draw_alien(const struct overdrive *state, const struct alien *alien, struct scene *out)
{
    const struct actor *body = &alien->body;
    if (alien->state == ALIEN_DIVING || alien->state == ALIEN_SLAMMING)
        draw_trail(body, out);
    if (alien->mending > 0)
        draw_line(out, LAYER_TERRAIN, body->at, alien->patient,
                  blinks(alien->mending, 4) ? INK_MINT : INK_GRASS);
    if (body->kind == GEMINI)
        draw_bond(state, alien, out);
    struct item *item = scene_actor(out, LAYER_ACTORS, sprite_of(alien), body);
    if (alien->state == ALIEN_SLIDING)
        item->flip_x = body->velocity.x < 0;
    /* Heat runs down a doomed train, just ahead of the blasts. */
    const int32_t step = overdrive_tuning(state)->aliens.fuse_ticks;
    const int32_t fuse_left = alien->fuse - alien->state_ticks;
    if (alien->state == ALIEN_DOOMED && fuse_left <= 2 * step)
        item->ink = fuse_left <= step ? INK_CREAM : INK_EMBER;
    if (alien->state == ALIEN_WINDING_UP)
        draw_wind_up(alien, item, out);
    if (alien->salvo.rounds > 0)
        scene_sprite(out, LAYER_DANGER, SPRITE_OVERDRIVE_FUSE, beneath(body), body->age);
    if (state->stasis > 0) {
        item->ink = state->stasis > FADING_TICKS / 2 || blinks(state->stasis, 8) ? INK_FROST : INK_NONE;
        item->flash = false;
    }
    if (alien->elite)
        scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_CROWN,
                     vec_sub(body->at, (struct vec){0, body->size.y / 2 + FIXED(66)}), 0);
    if (alien->guarded)
        scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_GUARD, beneath(body), body->age);
    if (alien->bubble)
        scene_sprite(out, LAYER_TERRAIN, SPRITE_OVERDRIVE_WARD, body->at, body->age);
    if (body->kind == CARRIER && 2 * body->hp <= alien->full_hp)
        scene_sprite(out, LAYER_ACTORS, SPRITE_OVERDRIVE_BLAZE, vec_add(body->at, VEC(-70, -70)), body->age);
}

void overdrive_draw_aliens(const struct overdrive *state, struct scene *out)
{
    EACH_CONST_ACTOR (body, state->struck.aliens)
        scene_actor(out, LAYER_ACTORS, sprites[body->kind], body);
    /* From the last, so that a serpent's head lies over its train. */
    for (size_t i = COUNT_OF(state->aliens); i-- > 0;)
        if (state->aliens[i].body.id != 0)
            draw_alien(state, &state->aliens[i], out);
}
