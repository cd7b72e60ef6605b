/*
 * What a mode wants drawn, in field units. The mode knows nothing of the terminal: gfx picks each
 * sprite's drawing for the size, and the fallback where there are few colours or no block glyphs.
 */
#ifndef SIM_SCENE_H
#define SIM_SCENE_H

#include "sim/actor.h"

/* Back to front. Within a layer, later items cover earlier ones. */
enum layer {
    /* In view coordinates, moved only by `scroll`. Without 256 colours and blocks, only the ASCII drawings
       of its sprites and patterns show, dimly. Stars come next, on its starry inks. */
    LAYER_BACKDROP,
    LAYER_TERRAIN,
    LAYER_SHOTS, /* the players' own: the only sprites that words may cover */
    LAYER_ACTORS,
    /* Explosions and particles come here. */
    LAYER_LABELS,
    LAYER_DANGER, /* nothing hides enemy fire */
    LAYER_COUNT
};

enum shape {
    SHAPE_SPRITE,  /* centred on `at` */
    SHAPE_PATTERN, /* the sprite repeated over the box, from its top left corner */
    SHAPE_STRIP,   /* one row of the sprite repeated along the box's top edge */
    SHAPE_RECT,    /* shapes are never under one pixel */
    SHAPE_DISC,    /* the ellipse in the box */
    SHAPE_RING,    /* its outline */
    SHAPE_LINE,    /* from `at` to `at` + `size` */
    /* The rest are words. Outside the backdrop they come after every layer, and only where no sprite is. */
    SHAPE_TEXT,     /* characters, centred on `at` */
    SHAPE_BIG_TEXT, /* the pixel font: capitals, digits and a few signs */
    /* The ASCII text in `words`, broken into centred lines as wide as the box, from the row of `at` down */
    SHAPE_PARAGRAPH,
};

enum { ROOMY_COLUMNS = 47 };

/* The views in which an item is drawn. */
enum shown_in {
    SHOWN_ALWAYS,
    SHOWN_LIVELY,  /* not with reduced motion, nor on a slow link: for what only adds excitement */
    SHOWN_ROOMY,   /* not at the tiny size, nor in fewer than ROOMY_COLUMNS */
    SHOWN_CRAMPED, /* only there */
};

struct item {
    enum shape shape;
    enum layer layer;
    struct vec at, size; /* the centre and size of its box */
    enum sprite_id sprite;
    int32_t age;  /* ticks, which pick the frame */
    enum ink ink; /* of a shape or text; on a sprite, paints the whole silhouette */
    bool flash;   /* white, unless the player has asked for less motion */
    bool player;  /* a player's own body, which keeps its colours where a cell has too many */
    bool flip_x, flip_y;
    bool standing; /* a sprite or strip rests on the bottom of its box, whatever its drawing's height */
    bool followed; /* the camera follows this item sideways: round it with the view, or it jitters */
    fixed outline; /* of a sprite with an ink: its silhouette is grown by so much */
    /* If set, a sprite is drawn smaller wherever this one, its frame, would not fit in `size`. */
    enum sprite_id frame;
    int32_t parallax; /* backdrop: percent of `scroll` by which it moves */
    enum shown_in shown;
    int32_t rows_down; /* text: moves it by whole rows, so that lines stay together at every size */
    const char *words; /* must outlive the scene */
    char text[24];
};

enum stars { STARS_NONE, STARS_STILL, STARS_DOWN, STARS_LEFT };

enum { MAX_ITEMS = 768 };

struct scene {
    struct vec camera; /* the view's top left corner */
    struct vec scroll; /* how far the backdrop has travelled; held still on slow links */
    enum stars stars;
    struct item items[MAX_ITEMS];
    size_t count;
};

void scene_clear(struct scene *scene);
/* These return the item, to be adjusted. When the scene is full, the last item is replaced. */
struct item *scene_add(struct scene *scene, struct item item);
struct item *scene_sprite(struct scene *scene, enum layer layer, enum sprite_id sprite, struct vec at,
                          int32_t age);
struct item *scene_shape(struct scene *scene, enum layer layer, enum shape shape, struct box box,
                         enum ink ink);
/* With the actor's age, hit flash and hitbox. */
struct item *scene_actor(struct scene *scene, enum layer layer, enum sprite_id sprite,
                         const struct actor *actor);
void scene_pool(struct scene *scene, enum layer layer, enum sprite_id sprite, const struct actor *pool,
                size_t capacity);
struct item *scene_text(struct scene *scene, enum shape shape, struct vec at, enum ink ink, const char *text);
/* These append to a text item. */
void item_append_text(struct item *item, const char *text);
void item_append_number(struct item *item, int32_t number);

#endif
