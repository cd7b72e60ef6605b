#include "sim/scene.h"

#include "base/text.h"

#include <string.h>

void scene_clear(struct scene *scene)
{
    scene->camera = scene->scroll = (struct vec){0, 0};
    scene->stars = STARS_NONE;
    scene->count = 0;
}

struct item *scene_add(struct scene *scene, struct item item)
{
    scene->count += scene->count < MAX_ITEMS;
    scene->items[scene->count - 1] = item;
    return &scene->items[scene->count - 1];
}

struct item *scene_sprite(struct scene *scene, enum layer layer, enum sprite_id sprite, struct vec at,
                          int32_t age)
{
    return scene_add(scene, (struct item){.layer = layer, .sprite = sprite, .at = at, .age = age});
}

struct item *scene_shape(struct scene *scene, enum layer layer, enum shape shape, struct box box,
                         enum ink ink)
{
    return scene_add(
        scene, (struct item){.shape = shape, .layer = layer, .at = box.centre, .size = box.size, .ink = ink});
}

struct item *scene_actor(struct scene *scene, enum layer layer, enum sprite_id sprite,
                         const struct actor *actor)
{
    struct item *item = scene_sprite(scene, layer, sprite, actor->at, actor->age);
    item->size = actor->size;
    item->flash = actor->flash > 0;
    return item;
}

void scene_pool(struct scene *scene, enum layer layer, enum sprite_id sprite, const struct actor *pool,
                size_t capacity)
{
    for (size_t i = 0; i < capacity; i++)
        if (pool[i].id != 0)
            scene_actor(scene, layer, sprite, &pool[i]);
}

struct item *scene_text(struct scene *scene, enum shape shape, struct vec at, enum ink ink, const char *text)
{
    struct item *item =
        scene_add(scene, (struct item){.shape = shape, .layer = LAYER_LABELS, .at = at, .ink = ink});
    text_copy_printable(item->text, sizeof item->text, text);
    return item;
}

void item_append_text(struct item *item, const char *text)
{
    const size_t used = strlen(item->text);
    text_copy_printable(item->text + used, sizeof item->text - used, text);
}

void item_append_number(struct item *item, int32_t number)
{
    char digits[12] = "";
    char *first = digits + sizeof digits - 1;
    int32_t rest = number;
    do {
        *--first = (char)('0' + magnitude(rest % 10));
        rest /= 10;
    } while (rest != 0);
    if (number < 0)
        *--first = '-';
    item_append_text(item, first);
}
