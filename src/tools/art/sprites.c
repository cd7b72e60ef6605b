/* The headings of a sprite file. */
#include "tools/art/catalogue.h"

#include <string.h>

static const char *const tier_names[TIER_COUNT] = {"tiny", "small", "medium", "large"};

struct reader {
    struct catalogue *catalogue;
    struct source source;
    char prefix[NAME_SIZE];
    struct sprite *sprite;
    struct source heading; /* where the sprite began */
    bool has_ascii;
};

static size_t cell_count(const struct drawing *drawing)
{
    return (size_t)drawing->width * (size_t)drawing->height * (size_t)drawing->frames;
}

static const struct sprite *find_sprite(const struct catalogue *catalogue, const char *name)
{
    for (int32_t i = 1; i < catalogue->sprite_count; i++)
        if (strcmp(catalogue->sprites[i].name, name) == 0)
            return &catalogue->sprites[i].sprite;
    return NULL;
}

static uint8_t commonest_lit_ink(const struct catalogue *catalogue, const struct drawing *drawing)
{
    int32_t weights[MAX_INKS] = {0};
    uint8_t best = 1;
    for (size_t i = 0; i < cell_count(drawing); i++) {
        const uint8_t ink = drawing->cells[i];
        weights[ink] += catalogue->inks[ink].colours.lit_in_mono ? 1000 : 1;
        if (ink != 0 && weights[ink] > weights[best])
            best = ink;
    }
    return best;
}

static void finish_sprite(struct reader *reader)
{
    struct sprite *sprite = reader->sprite;
    if (!sprite)
        return;
    const int32_t frames = sprite->pixels[TIER_SMALL].frames;
    for (enum tier tier = TIER_TINY; tier < TIER_COUNT; tier++) {
        const int32_t own = sprite->pixels[tier].frames;
        if (own == 0 && tier != TIER_TINY)
            source_fail(&reader->heading, "the sprite has no %s drawing", tier_names[tier]);
        if (own != 0 && frames != 0 && own != frames)
            source_fail(&reader->heading, "the %s drawing has %d frames, and the small one has %d",
                        tier_names[tier], own, frames);
    }
    if (!reader->has_ascii)
        source_fail(&reader->heading, "the sprite has neither 'ascii small' nor 'ascii none'");
    const struct drawing *large = &sprite->pixels[TIER_LARGE];
    for (size_t i = 0; i < cell_count(large); i++)
        if (reader->catalogue->inks[large->cells[i]].colours.glows)
            ink_set_add(&sprite->glowing, large->cells[i]);
    if (sprite->ink == 0)
        sprite->ink = commonest_lit_ink(reader->catalogue, &sprite->pixels[TIER_MEDIUM]);
}

static void begin_sprite(struct reader *reader)
{
    struct catalogue *catalogue = reader->catalogue;
    finish_sprite(reader);
    if (catalogue->sprite_count == MAX_SPRITES)
        source_fail(&reader->source, "more than %d sprites", MAX_SPRITES - 1);
    struct named_sprite *named = &catalogue->sprites[catalogue->sprite_count];
    take_name(&reader->source, named->name, reader->prefix,
              source_required_word(&reader->source, "the sprite's name"));
    if (find_sprite(catalogue, named->name))
        source_fail(&reader->source, "there is already a sprite '%s'", named->name);
    catalogue->sprite_count++;
    named->sprite.ticks_per_frame = 8;
    reader->sprite = &named->sprite;
    reader->heading = reader->source;
    reader->has_ascii = false;
}

/* `like NAME [FROM TO]`: an earlier sprite, with each ink of FROM changed to the one at its place in TO. */
static void copy_sprite(struct reader *reader)
{
    struct source *source = &reader->source;
    char name[NAME_SIZE];
    take_name(source, name, reader->prefix, source_required_word(source, "the other sprite's name"));
    const struct sprite *other = find_sprite(reader->catalogue, name);
    if (!other || other == reader->sprite)
        source_fail(source, "there is no earlier sprite '%s'", name);

    uint8_t changed[MAX_INKS];
    for (size_t ink = 0; ink < MAX_INKS; ink++)
        changed[ink] = (uint8_t)ink;
    const char *from = source_word(source);
    const char *to = from ? source_required_word(source, "the list of new inks") : NULL;
    if (from && strlen(from) != strlen(to))
        source_fail(source, "'%s' and '%s' differ in length", from, to);
    for (size_t i = 0; from && from[i] != '\0'; i++)
        changed[ink_of_letter(reader->catalogue, source, from[i])] =
            ink_of_letter(reader->catalogue, source, to[i]);

    *reader->sprite = *other;
    reader->sprite->ink = changed[other->ink];
    reader->sprite->fireball = false; /* which would have none of the new inks */
    reader->sprite->glowing = (struct ink_set){{0}};
    for (size_t ink = 0; ink < MAX_INKS; ink++)
        if (ink_set_has(&other->glowing, (uint8_t)ink))
            ink_set_add(&reader->sprite->glowing, changed[ink]);
    reader->has_ascii = true;
    for (enum tier tier = TIER_TINY; tier < TIER_COUNT; tier++) {
        uint8_t *cells = new_cells(source, cell_count(&other->pixels[tier]));
        for (size_t i = 0; i < cell_count(&other->pixels[tier]); i++)
            cells[i] = changed[other->pixels[tier].cells[i]];
        reader->sprite->pixels[tier].cells = cells;
    }
}

/* `glow [INKS]`: those inks, or else all. */
static void read_glow(struct reader *reader)
{
    const struct catalogue *catalogue = reader->catalogue;
    const char *letters = source_word(&reader->source);
    for (int32_t ink = 1; !letters && ink < catalogue->ink_count; ink++)
        ink_set_add(&reader->sprite->glowing, (uint8_t)ink);
    for (; letters && *letters != '\0'; letters++)
        ink_set_add(&reader->sprite->glowing, ink_of_letter(catalogue, &reader->source, *letters));
}

static enum tier tier_of(const struct source *source, const char *word)
{
    for (enum tier tier = TIER_TINY; tier < TIER_COUNT; tier++)
        if (strcmp(word, tier_names[tier]) == 0)
            return tier;
    source_fail(source,
                "'%s' is none of: sprite ticks ink like glow fireball cloud ascii tiny small medium large",
                word);
}

/* `[ascii] TIER [mirror-x] [mirror-y]`, `TIER same` or `ascii none`. Returns as read_drawing does. */
static bool read_tier(struct reader *reader, const char *word)
{
    struct source *source = &reader->source;
    struct drawing_style style = {.ascii = strcmp(word, "ascii") == 0};
    if (style.ascii) {
        word = source_required_word(source, "the size");
        reader->has_ascii |= strcmp(word, "small") == 0 || strcmp(word, "none") == 0;
        if (strcmp(word, "none") == 0)
            return source_next_line(source);
    }
    const enum tier tier = tier_of(source, word);
    struct drawing *drawings = style.ascii ? reader->sprite->ascii : reader->sprite->pixels;
    while ((word = source_word(source)) != NULL) {
        if (strcmp(word, "same") == 0 && tier > TIER_SMALL) {
            drawings[tier] = drawings[tier - 1];
            return source_next_line(source);
        }
        if (strcmp(word, "mirror-x") == 0)
            style.mirror_x = true;
        else if (strcmp(word, "mirror-y") == 0)
            style.mirror_y = true;
        else
            source_fail(source, "'%s' is not mirror-x or mirror-y, or 'same' after a smaller drawing", word);
    }
    return read_drawing(reader->catalogue, source, style, &drawings[tier]);
}

/* Takes the current line and any rows under it. False at the end of the file. */
static bool read_heading(struct reader *reader)
{
    struct source *source = &reader->source;
    const char *word = source_word(source);
    if (!word)
        return source_next_line(source);
    if (strcmp(word, "sprite") == 0)
        begin_sprite(reader);
    else if (!reader->sprite)
        source_fail(source, "'%s' comes before the first 'sprite NAME'", word);
    else if (strcmp(word, "ticks") == 0)
        reader->sprite->ticks_per_frame = source_integer(source, "ticks", 1, 600);
    else if (strcmp(word, "ink") == 0)
        reader->sprite->ink =
            ink_of_letter(reader->catalogue, source, source_required_word(source, "the ink's letter")[0]);
    else if (strcmp(word, "like") == 0)
        copy_sprite(reader);
    else if (strcmp(word, "glow") == 0)
        read_glow(reader);
    else if (strcmp(word, "fireball") == 0)
        reader->sprite->fireball = true;
    else if (strcmp(word, "cloud") == 0)
        reader->sprite->cloud = true;
    else
        return read_tier(reader, word);
    source_expect_end(source);
    return source_next_line(source);
}

/* "classic_" for art/classic/ship.art, and nothing for art/common/. */
static void prefix_from_folder(char prefix[NAME_SIZE], const char *path)
{
    const char *end = strrchr(path, '/');
    const char *start = end;
    while (start && start > path && start[-1] != '/')
        start--;
    if (start && strncmp(start, "common/", strlen("common/")) != 0)
        snprintf(prefix, NAME_SIZE, "%.*s_", (int)(end - start), start);
}

void read_sprites(struct catalogue *catalogue, const char *path)
{
    struct reader reader = {.catalogue = catalogue};
    prefix_from_folder(reader.prefix, path);
    source_open(&reader.source, path);
    for (bool more = source_next_line(&reader.source); more;)
        more = read_heading(&reader);
    finish_sprite(&reader);
}
