/* What the drawing files call of each other. Sizes and places here are only seen: no rule reads them. */
#ifndef OVERDRIVE_DRAW_H
#define OVERDRIVE_DRAW_H

#include "modes/overdrive/views.h"

enum { MIDDLE = FIELD_WIDTH / 2, FADING_TICKS = SECONDS(1) };
enum { HEADLINE_Y = 760, CARD_Y = 850, NAME_DROP = 350 };

void overdrive_draw_sky(const struct overdrive *state, struct scene *out);
void overdrive_draw_glow(const struct overdrive *state, struct scene *out);
void overdrive_draw_threats(const struct overdrive *state, struct scene *out);
void overdrive_draw_hanging(const struct overdrive *state, const struct actor *icicle, struct scene *out);
void overdrive_draw_patch(const struct overdrive *state, const struct patch *patch, struct scene *out);
void overdrive_draw_guilty_patch(const struct overdrive *state, struct scene *out);
void overdrive_draw_fusing(const struct overdrive *state, const struct upgrade_kind *fusion,
                           int32_t ticks_left, struct scene *out);
void overdrive_draw_gates(const struct overdrive *state, struct scene *out);
bool overdrive_draw_prompts_to_move(const struct overdrive *state, struct scene *out);
void overdrive_draw_aliens(const struct overdrive *state, struct scene *out);
void overdrive_draw_boss(const struct overdrive *state, struct scene *out);
void overdrive_draw_boss_death(const struct overdrive *state, struct scene *out);
void overdrive_draw_ships(const struct overdrive *state, struct scene *out);
void overdrive_draw_shots(const struct overdrive *state, struct scene *out);
void overdrive_draw_weapons(const struct overdrive *state, struct scene *out);
void overdrive_draw_weapon_blast(const struct blast *blast, fixed across, struct scene *out);
enum sprite_id overdrive_species_picture(enum species species);
enum sprite_id overdrive_ship_picture(const struct overdrive *state, const struct ship *ship);
/* High enough for its words to be clear of the ship and its shield, wherever the rules have it. */
struct vec overdrive_card_place(const struct overdrive *state, const struct offer *offer);
void overdrive_draw_card(const struct overdrive *state, int32_t index, struct scene *out);
void overdrive_draw_card_lines(const struct overdrive *state, int32_t index, struct vec at,
                               enum shown_in shown, struct scene *out);
void overdrive_draw_offers(const struct overdrive *state, struct scene *out);
void overdrive_draw_choosers(const struct overdrive *state, struct scene *out);
void overdrive_draw_name_tags(const struct overdrive *state, struct scene *out);
/* The seconds until a card or gate is taken without the player. False until they are few. */
bool overdrive_draw_time_left(const struct overdrive *state, struct vec at, enum shown_in shown,
                              struct scene *out);
void overdrive_draw_words(const struct overdrive *state, struct scene *out);
void overdrive_draw_culprit(const struct overdrive *state, struct scene *out);
void overdrive_draw_prize(const struct overdrive *state, struct scene *out);

/* Overdrive holds outside combat, and then neither shows nor sounds. */
static inline bool overdrive_is_lit(const struct overdrive *state)
{
    return state->overdrive > 0 && overdrive_in_combat(state);
}

/* A boss's fight sends the most to the terminal, so it goes without trails, streaks and other ornament. */
static inline bool overdrive_is_ornate(const struct overdrive *state)
{
    return state->act != ACT_BOSS;
}

static inline bool overdrive_shows_wreck(const struct overdrive *state)
{
    return state->game.phase == PHASE_DYING || state->ships[0].state == SHIP_WRECKED ||
           state->ships[1].state == SHIP_WRECKED;
}

/* For what animates whatever the game does. It wraps after hours, so that multiples fit a fixed. */
static inline int32_t overdrive_clock(const struct overdrive *state)
{
    return (int32_t)(state->game.tick % (1U << 20));
}

/* True and false by turns, each for `ticks`. */
static inline bool blinks(int32_t clock, int32_t ticks)
{
    return clock / ticks % 2 == 0;
}

/* Its last second is dim and bright by turns, slowly enough not to be a flash. */
static inline bool overdrive_is_guttering(const struct overdrive *state)
{
    return state->overdrive < FADING_TICKS && !blinks(state->overdrive, 12);
}

static inline struct item *draw_line(struct scene *out, enum layer layer, struct vec from, struct vec to,
                                     enum ink ink)
{
    return scene_shape(out, layer, SHAPE_LINE, (struct box){from, vec_sub(to, from)}, ink);
}

static inline struct item *draw_ring(struct scene *out, struct vec at, fixed across, enum ink ink)
{
    return scene_shape(out, LAYER_TERRAIN, SHAPE_RING, (struct box){at, {across, across}}, ink);
}

/* One pixel high at 80x24, along the very bottom. */
static inline struct box floor_strip(fixed middle, fixed width)
{
    return (struct box){{middle, FIXED(FIELD_HEIGHT - 20)}, {width, FIXED(40)}};
}

/* Two arrows, `apart` from a middle: outward for a `way` of 1, and inward for -1. */
static inline void draw_pointers(struct scene *out, struct vec middle, fixed apart, int32_t way)
{
    for (int32_t side = -1; side <= 1; side += 2)
        scene_sprite(out, LAYER_TERRAIN, SPRITE_OVERDRIVE_POINTER,
                     (struct vec){middle.x + side * apart, middle.y}, 0)
            ->flip_x = side != way;
}

/* A picture in its frame, or the frame itself. Both shrink where the frame would not fit in `room`. */
static inline struct item *draw_framed(struct scene *out, enum sprite_id sprite, enum sprite_id frame,
                                       struct box room, int32_t age)
{
    struct item *item = scene_sprite(out, LAYER_TERRAIN, sprite, room.centre, age);
    item->frame = frame;
    item->size = room.size;
    return item;
}

/* Behind the actors, so that words never hide one. */
static inline struct item *draw_words(struct scene *out, enum shape shape, struct vec at, enum ink ink,
                                      const char *text)
{
    struct item *item = scene_text(out, shape, at, ink, text);
    item->layer = LAYER_TERRAIN;
    return item;
}

/* Over a wave's shots, which would eat its letters, and still behind the actors, which are drawn later. */
static inline struct item *draw_caption(struct scene *out, struct vec at, enum ink ink, const char *text)
{
    struct item *item = scene_text(out, SHAPE_TEXT, at, ink, text);
    item->layer = LAYER_ACTORS;
    return item;
}

/* A caption that may be too long for an item's own text. */
static inline struct item *draw_advice_line(struct scene *out, struct vec at, enum ink ink, const char *words)
{
    struct item *item = draw_caption(out, at, ink, "");
    item->shape = SHAPE_PARAGRAPH;
    item->words = words;
    item->size = FIELD.size;
    return item;
}

#endif
