#include "gfx/collage/collage.h"

#include <stdlib.h>
#include <string.h>

#define NO_ACTORS SIZE_MAX

bool collage_resize(struct collage *collage, int32_t columns, int32_t rows)
{
    collage_free(collage);
    collage->pieces = malloc(MAX_PIECES_IN_COLLAGE * sizeof *collage->pieces);
    collage->flat_inks = malloc((size_t)columns * (size_t)rows);
    collage->columns = columns;
    collage->rows = rows;
    return collage->pieces && collage->flat_inks;
}

void collage_free(struct collage *collage)
{
    free(collage->pieces);
    free(collage->flat_inks);
    *collage = (struct collage){.cell = collage->cell};
}

void collage_begin_plane(struct collage *collage, enum plane plane)
{
    const bool decoration = plane == PLANE_BACKDROP || plane == PLANE_EFFECTS;
    collage->role = (struct collage_role){.plane = plane, .need = decoration ? NEED_DECORATION : NEED_ALWAYS};
    if (plane == PLANE_ACTORS)
        collage->first_actor = collage->count;
}

struct rect collage_of_pixels(const struct collage *collage, struct rect pixels)
{
    const struct extent cell = collage->cell;
    const int32_t top = floor_div((int64_t)pixels.y * cell.height, 2);
    const int32_t bottom = floor_div((int64_t)(pixels.y + pixels.height) * cell.height, 2);
    return (struct rect){pixels.x * cell.width, top, pixels.width * cell.width, bottom - top};
}

struct rect collage_of_cells(const struct collage *collage, struct rect cells)
{
    return collage_of_pixels(collage, cells_to_pixels(cells));
}

struct rect collage_cells_under(const struct collage *collage, struct rect place)
{
    const struct extent cell = collage->cell;
    const int32_t left = floor_div(place.x, cell.width), top = floor_div(place.y, cell.height);
    return (struct rect){left, top, floor_div(place.x + place.width - 1, cell.width) + 1 - left,
                         floor_div(place.y + place.height - 1, cell.height) + 1 - top};
}

static struct rect clipped(const struct canvas *canvas, struct rect place)
{
    return rect_intersection(place, collage_of_pixels(canvas->collage, canvas->clip));
}

static uint8_t *flat_row(const struct collage *collage, struct rect cells, int32_t row)
{
    return collage->flat_inks + (ptrdiff_t)row * collage->columns + cells.x;
}

static void mark_flat(const struct collage *collage, struct rect cells, enum ink ink)
{
    for (int32_t row = cells.y; row < cells.y + cells.height; row++)
        memset(flat_row(collage, cells, row), (int)ink, (size_t)cells.width);
}

static bool is_flat(const struct collage *collage, struct rect cells, enum ink ink)
{
    for (int32_t row = cells.y; row < cells.y + cells.height; row++)
        for (int32_t i = 0; i < cells.width; i++)
            if (flat_row(collage, cells, row)[i] != ink)
                return false;
    return true;
}

static bool goes_beneath(const struct canvas *canvas)
{
    return canvas->beneath && canvas->collage->first_actor != NO_ACTORS;
}

static size_t next_index(const struct canvas *canvas)
{
    return goes_beneath(canvas) ? canvas->collage->first_actor : canvas->collage->count;
}

static void insert(const struct canvas *canvas, const struct recipe *recipe, struct rect source,
                   struct rect place)
{
    struct collage *collage = canvas->collage;
    if (collage->count == MAX_PIECES_IN_COLLAGE)
        return;
    struct collage_piece *piece = &collage->pieces[next_index(canvas)];
    memmove(piece + 1, piece, (collage->count - next_index(canvas)) * sizeof *piece);
    *piece = (struct collage_piece){*recipe, source, place, canvas->rank, collage->role};
    if (goes_beneath(canvas))
        piece->role.plane = PLANE_BENEATH;
    collage->first_actor += goes_beneath(canvas);
    collage->count++;
    if (!rect_is_empty(place))
        mark_flat(collage, collage_cells_under(collage, place), INK_NONE);
}

static bool is_stretched(const struct recipe *recipe, struct rect place)
{
    return recipe->size.width != place.width || recipe->size.height != place.height;
}

/* A terminal stretches an image only over whole cells, so the image needs a margin of up to a cell. */
static void add_margin(const struct collage *collage, struct recipe *recipe, struct rect place)
{
    recipe->margin = (struct extent){collage->cell.width * ((recipe->size.width - 1) / place.width + 1),
                                     collage->cell.height * ((recipe->size.height - 1) / place.height + 1)};
}

static int32_t nearest(int32_t length, int32_t size, int32_t stretched)
{
    return floor_div(2 * (int64_t)length * size + stretched, 2 * (int64_t)stretched);
}

static void add_stretched(const struct canvas *canvas, struct recipe *recipe, struct rect place,
                          struct rect shown)
{
    const struct extent size = recipe->size;
    add_margin(canvas->collage, recipe, place);
    shown = collage_of_cells(canvas->collage, collage_cells_under(canvas->collage, shown));
    const struct extent image = recipe_image_size(recipe);
    const struct rect source = {recipe->margin.width + nearest(shown.x - place.x, size.width, place.width),
                                recipe->margin.height + nearest(shown.y - place.y, size.height, place.height),
                                max_of(1, nearest(shown.width, size.width, place.width)),
                                max_of(1, nearest(shown.height, size.height, place.height))};
    insert(canvas, recipe, rect_intersection(source, (struct rect){0, 0, image.width, image.height}), shown);
}

void collage_add_part(const struct canvas *canvas, struct recipe recipe, struct rect place,
                      struct rect visible)
{
    const struct rect shown = clipped(canvas, rect_intersection(place, visible));
    if (rect_is_empty(shown))
        return;
    if (is_stretched(&recipe, place))
        add_stretched(canvas, &recipe, place, shown);
    else
        insert(canvas, &recipe,
               (struct rect){shown.x - place.x, shown.y - place.y, shown.width, shown.height}, shown);
}

void collage_add(const struct canvas *canvas, struct recipe recipe, struct rect place)
{
    collage_add_part(canvas, recipe, place, place);
}

void collage_prepare(const struct canvas *canvas, struct recipe recipe, struct rect place)
{
    if (is_stretched(&recipe, place))
        add_margin(canvas->collage, &recipe, place);
    insert(canvas, &recipe, (struct rect){0}, (struct rect){0});
}

struct extent collage_reduced(struct rect place, int32_t most_pixels)
{
    int32_t by = 1;
    while ((int64_t)place.width * place.height > (int64_t)most_pixels * by * by)
        by++;
    return (struct extent){(place.width + by - 1) / by, (place.height + by - 1) / by};
}

static void draw_solid(const struct recipe *recipe, struct raster *raster)
{
    raster_set(raster, 0, 0, rgba_of_ink(recipe->inks[0], 1));
}

static struct recipe solid(enum ink ink, struct extent size)
{
    return (struct recipe){.draw = draw_solid, .texels = {1, 1}, .size = size, .inks = {ink}};
}

/* The middle of 3x3 pixels is stretched, since kitty blends an image's edge with what lies round it. */
static struct recipe swatch(enum ink ink)
{
    return solid(ink, (struct extent){3, 3});
}

static void add_swatch(const struct canvas *canvas, struct rect cells, enum ink ink)
{
    const struct recipe recipe = swatch(ink);
    insert(canvas, &recipe, (struct rect){1, 1, 1, 1}, collage_of_cells(canvas->collage, cells));
}

/* Text comes a cell at a time. True if the last piece is such paper, and now covers the place too. */
static bool extend_paper(const struct canvas *canvas, struct rect place, enum ink ink)
{
    if (next_index(canvas) == 0)
        return false;
    struct collage_piece *last = &canvas->collage->pieces[next_index(canvas) - 1];
    const struct recipe recipe = swatch(ink);
    if (memcmp(&last->recipe, &recipe, sizeof recipe) != 0 || place.y != last->place.y ||
        place.height != last->place.height || place.x < last->place.x ||
        place.x > last->place.x + last->place.width)
        return false;
    last->place.width = max_of(last->place.width, place.x + place.width - last->place.x);
    return true;
}

void collage_paper(const struct canvas *canvas, struct rect cells, enum ink ink)
{
    const struct collage *collage = canvas->collage;
    cells = rect_intersection(cells, pixels_to_cells(canvas->clip));
    if (is_flat(collage, cells, ink))
        return;
    if (!extend_paper(canvas, collage_of_cells(collage, cells), ink))
        add_swatch(canvas, cells, ink);
    mark_flat(collage, cells, goes_beneath(canvas) ? INK_NONE : ink);
}

void collage_clear(const struct canvas *canvas)
{
    struct collage *collage = canvas->collage;
    const struct rect whole = {0, 0, collage->columns, collage->rows};
    collage->count = 0;
    collage->first_actor = NO_ACTORS;
    collage_begin_plane(collage, PLANE_GROUND);
    /* The text has the terminal's own background, which may be any colour. */
    if (canvas->look.pixels && !canvas->look.see_through)
        add_swatch(canvas, whole, INK_BLACK);
    mark_flat(collage, whole, INK_BLACK);
    collage_begin_plane(collage, PLANE_PAGE);
}

int32_t collage_length_class(int32_t length)
{
    int32_t rounded = 16;
    while (rounded < length)
        rounded *= 2;
    return rounded;
}

static void add_cropped_solid(const struct canvas *canvas, struct rect place, enum ink ink)
{
    if (rect_is_empty(place))
        return;
    const struct recipe recipe =
        solid(ink, (struct extent){collage_length_class(place.width), collage_length_class(place.height)});
    insert(canvas, &recipe, (struct rect){0, 0, place.width, place.height}, place);
}

void collage_fill(const struct canvas *canvas, struct rect place, enum ink ink)
{
    enum { LARGEST_CROPPED = 40000 };
    const struct extent cell = canvas->collage->cell;
    place = clipped(canvas, place);
    const int32_t left = (place.x + cell.width - 1) / cell.width,
                  top = (place.y + cell.height - 1) / cell.height;
    const struct rect cells = {left, top, (place.x + place.width) / cell.width - left,
                               (place.y + place.height) / cell.height - top};
    if (rect_is_empty(cells) || place.width * place.height <= LARGEST_CROPPED) {
        add_cropped_solid(canvas, place, ink);
        return;
    }
    /* A large place takes a stretched swatch for its whole cells, and thin strips round them. */
    const struct rect inner = collage_of_cells(canvas->collage, cells);
    const int32_t right = inner.x + inner.width, bottom = inner.y + inner.height;
    add_swatch(canvas, cells, ink);
    add_cropped_solid(canvas, (struct rect){place.x, place.y, place.width, inner.y - place.y}, ink);
    add_cropped_solid(canvas, (struct rect){place.x, bottom, place.width, place.y + place.height - bottom},
                      ink);
    add_cropped_solid(canvas, (struct rect){place.x, inner.y, inner.x - place.x, inner.height}, ink);
    add_cropped_solid(canvas, (struct rect){right, inner.y, place.x + place.width - right, inner.height},
                      ink);
}
