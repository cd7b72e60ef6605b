/* A game's records: each ship's wins at each heat, and all that there is to find, with the chosen find large.
 */
#include "gfx/paragraph.h"
#include "input/layout.h"
#include "profile/unlocks.h"
#include "ui/pages/pages.h"

#include <ctype.h>
#include <string.h>

/* In cells. */
enum {
    FIND_WIDTH = 12,
    SHIP_WIDTH = 9,
    NARROWEST_CASE = 28,
    WIDEST_CASE = 56,
    WIDEST_SHEET = 76,
    TWO_PANELS = 76
};
enum { WORDS_ROWS = 3, CASE_WORDS_ROWS = 5, HEADING_ROWS = 7, TALL_SCREEN = 36, FRAME = 4 };

/* The sheet has the wins, and then each group of finds in columns. It scrolls to keep the chosen one in view.
 */
struct records_view {
    const struct profile *profile;
    const struct mode *mode;
    struct catalogue catalogue;
    size_t chosen;
    int32_t scroll;
    /* As last drawn. A place is a column and a line of the sheet. */
    struct rect window, places[MAX_FINDS];
};

static bool starts_group(const struct catalogue *catalogue, size_t index)
{
    return index == 0 || strcmp(catalogue->list[index].group, catalogue->list[index - 1].group) != 0;
}

/* Returns the sheet's lines. */
static int32_t lay_out(struct records_view *view, int32_t width)
{
    struct rect place = {0, mode_variants(view->mode, 0).ship_count, FIND_WIDTH, 1};
    for (size_t i = 0; i < view->catalogue.count; i++) {
        /* A group begins with a blank line and its heading. */
        const int32_t down = starts_group(&view->catalogue, i) ? 3 : place.x + 2 * FIND_WIDTH > width;
        place.y += down;
        place.x = down > 0 ? 0 : place.x + FIND_WIDTH;
        view->places[i] = place;
    }
    return place.y + 1;
}

/* To the nearest find on the next line that way. */
static void move_by_line(struct records_view *view, int32_t direction)
{
    const struct rect from = view->places[view->chosen];
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < view->catalogue.count; i++) {
        const int32_t lines = (view->places[i].y - from.y) * direction;
        const int32_t distance = lines * WIDEST_SHEET + magnitude(view->places[i].x - from.x);
        if (lines > 0 && distance < least) {
            least = distance;
            view->chosen = i;
        }
    }
}

static bool records_key(struct ui *ui, const struct key_event *key)
{
    struct records_view *view = page_state(ui);
    const keycode meant = key->stroke == STROKE_RELEASE ? K_NONE : layout_menu_key(key);
    if (meant == K_LEFT || meant == K_RIGHT)
        view->chosen =
            (size_t)wrap((int32_t)view->chosen + (meant == K_LEFT ? -1 : 1), (int32_t)view->catalogue.count);
    else if (meant == K_UP || meant == K_DOWN)
        move_by_line(view, meant == K_UP ? -1 : 1);
    else
        return page_leave_by_enter(ui, key);
    ui_cue(ui, SOUND_MENU_MOVE);
    return true;
}

static bool records_mouse(struct ui *ui, const struct mouse_event *mouse)
{
    struct records_view *view = page_state(ui);
    if (mouse->change == MOUSE_WHEEL_UP || mouse->change == MOUSE_WHEEL_DOWN) {
        move_by_line(view, mouse->change == MOUSE_WHEEL_UP ? -1 : 1);
        return true;
    }
    if (!rect_contains(view->window, mouse->column, mouse->row))
        return page_leave_by_click(ui, mouse);
    for (size_t i = 0; i < view->catalogue.count; i++)
        if (rect_contains(view->places[i], mouse->column - view->window.x,
                          mouse->row - view->window.y + view->scroll))
            view->chosen = i;
    return true;
}

static void draw_wins(const struct records_view *view, struct canvas *canvas, struct rect sheet)
{
    const struct mode *mode = view->mode;
    const struct variants variants = mode_variants(mode, 0);
    const struct unlocks open = unlocks_of(view->profile, mode);
    const int32_t step = (sheet.width - SHIP_WIDTH - 2) / (variants.most_heat + 1),
                  first = sheet.x + SHIP_WIDTH + step;
    text_draw(canvas, sheet.x, sheet.y, INK_WHITE, INK_BLACK, "HEATS WON");
    for (int32_t heat = 0; heat <= variants.most_heat; heat++) {
        char number[12];
        snprintf(number, sizeof number, "%d", heat);
        text_draw(canvas, first + heat * step, sheet.y, open.heats >> heat & 1 ? INK_ORANGE : INK_STONE,
                  INK_BLACK, number);
    }
    for (int32_t ship = 0; ship < variants.ship_count; ship++) {
        const int32_t row = sheet.y + 1 + ship;
        text_draw(canvas, sheet.x + 1, row, open.ships >> ship & 1 ? INK_FROST : INK_STONE, INK_BLACK,
                  variants.ships[ship].name);
        for (int32_t heat = 0; heat <= variants.most_heat; heat++) {
            const bool won = unlocks_has_won(view->profile, mode, ship, heat);
            canvas_glyph(canvas, first + heat * step, row, won ? U'■' : U'·', won ? INK_YELLOW : INK_STONE,
                         INK_BLACK);
        }
    }
}

struct tally_text {
    char text[32];
    enum ink ink;
};

/* "FUSIONS 4/14", of the group that begins with this find. */
static struct tally_text tally_of(const struct records_view *view, size_t first)
{
    const struct catalogue *catalogue = &view->catalogue;
    int32_t count = 0, found = 0;
    for (size_t i = first; i < catalogue->count && (i == first || !starts_group(catalogue, i)); i++, count++)
        found += unlocks_has_found(view->profile, view->mode, &catalogue->list[i]);
    struct tally_text tally = {.ink = found == count ? INK_YELLOW : INK_WHITE};
    snprintf(tally.text, sizeof tally.text, "%s %d/%d", catalogue->list[first].group, found, count);
    for (char *letter = tally.text; *letter != '\0'; letter++)
        *letter = (char)toupper((uint8_t)*letter);
    return tally;
}

/* Returns the column after it. */
static int32_t draw_tally(const struct records_view *view, struct canvas *canvas, size_t first,
                          int32_t column, int32_t row)
{
    const struct tally_text tally = tally_of(view, first);
    return text_draw(canvas, column, row, tally.ink, INK_BLACK, tally.text);
}

/* In the sheet's lower border, those of the groups that are still out of view. */
static void draw_tallies_below(const struct records_view *view, struct canvas *canvas)
{
    const int32_t row = view->window.y + view->window.height;
    int32_t column = view->window.x;
    for (size_t i = 0; i < view->catalogue.count; i++) {
        if (!starts_group(&view->catalogue, i) || view->places[i].y - view->scroll <= view->window.height)
            continue;
        column =
            draw_tally(view, canvas, i, text_draw(canvas, column, row, INK_YELLOW, INK_BLACK, " ▼ "), row);
        canvas_glyph(canvas, column, row, ' ', INK_WHITE, INK_BLACK);
    }
}

static void draw_sheet(struct records_view *view, struct canvas *canvas, struct rect box)
{
    const struct rect window = view->window =
        (struct rect){box.x + 2, box.y + 1, box.width - FRAME, box.height - 2};
    const int32_t lines = lay_out(view, window.width), line = view->places[view->chosen].y;
    const int32_t above = line == view->places[0].y ? 0 : line - 1;
    view->scroll = clamp(max_of(min_of(view->scroll, above), line - window.height + 1), 0,
                         max_of(0, lines - window.height));
    panel_draw(canvas, box, INK_STEEL, "RECORDS");
    if (view->scroll > 0)
        canvas_glyph(canvas, box.x + box.width - 1, window.y, U'▲', INK_YELLOW, INK_BLACK);
    if (view->scroll + window.height < lines)
        canvas_glyph(canvas, box.x + box.width - 1, window.y + window.height - 1, U'▼', INK_YELLOW,
                     INK_BLACK);
    draw_tallies_below(view, canvas);
    canvas_clip(canvas, cells_to_pixels(window));
    draw_wins(view, canvas, (struct rect){window.x, window.y - view->scroll, window.width, lines});
    for (size_t i = 0; i < view->catalogue.count; i++) {
        const struct find *find = &view->catalogue.list[i];
        const struct rect cell = {window.x + view->places[i].x, window.y + view->places[i].y - view->scroll,
                                  FIND_WIDTH, 1};
        const bool found = unlocks_has_found(view->profile, view->mode, find), chosen = i == view->chosen;
        const enum ink paper = chosen && look_is_rich(canvas->look) ? INK_INDIGO : INK_BLACK;
        if (starts_group(&view->catalogue, i))
            draw_tally(view, canvas, i, cell.x, cell.y - 1);
        canvas_erase(canvas, cell, paper);
        if (chosen)
            canvas_glyph(canvas, cell.x, cell.y, U'►', INK_YELLOW, paper);
        text_draw(canvas, cell.x + 1, cell.y, found ? find->ink : INK_STONE, paper, found ? find->name : "?");
    }
    canvas_unclip(canvas);
}

static const char *name_if_found(const struct records_view *view, const char *id)
{
    const struct find *find = view->catalogue.list;
    while (strcmp(find->id, id) != 0)
        find++;
    return unlocks_has_found(view->profile, view->mode, find) ? find->name : "?";
}

/* What it is, or how to find it; and what it is made of, as far as that has been found. */
static void draw_words(const struct records_view *view, struct canvas *canvas, struct rect box,
                       const struct find *find)
{
    char text[96];
    if (find->parts[0]) {
        snprintf(text, sizeof text, "%s + %s", name_if_found(view, find->parts[0]),
                 name_if_found(view, find->parts[1]));
        text_centre(canvas, box.x + box.width / 2, box.y++, INK_AMBER, INK_BLACK, text);
    }
    if (!unlocks_has_found(view->profile, view->mode, find)) {
        paragraph_centre(canvas, box, INK_ASH, find->hint);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(find->lines); i++)
        text_centre(canvas, box.x + box.width / 2, box.y++, INK_FROST, INK_BLACK, find->lines[i]);
}

static void draw_case(const struct records_view *view, struct canvas *canvas, struct rect box,
                      const struct find *find)
{
    const bool found = unlocks_has_found(view->profile, view->mode, find);
    const int32_t rows = box.height - 2 - CASE_WORDS_ROWS;
    struct stamp stamp = {.sprite = find->pictures[0],
                          .zoom = {TIER_LARGE, canvas->look.ascii ? 1 : 2},
                          .ink = found ? INK_NONE : INK_SLATE};
    stamp_shrink_to(canvas, &stamp, box.width - 2, 2 * rows);
    const int32_t height = (stamp_size(canvas, &stamp).height + 1) / 2, top = box.y + 2 + (rows - height) / 2;
    panel_draw(canvas, box, found ? find->ink : INK_STONE, found ? find->name : "Not found yet");
    for (size_t i = 0; i < COUNT_OF(find->pictures) && find->pictures[i] != SPRITE_NONE; i++) {
        stamp.sprite = find->pictures[i];
        stamp_centre(canvas, &stamp, box.x + box.width / 2, 2 * top + height);
    }
    draw_words(view, canvas, (struct rect){box.x + 2, top + height + 1, box.width - FRAME, WORDS_ROWS}, find);
}

static void draw_records(struct ui *ui, struct canvas *canvas)
{
    struct records_view *view = page_state(ui);
    const struct find *find = &view->catalogue.list[view->chosen];
    page_draw_sky(ui, canvas);
    footer_draw(canvas, "Arrows choose · Practice does not count here · Esc goes back",
                "Arrows choose · Esc goes back");
    if (canvas->columns < TWO_PANELS) {
        const int32_t height = canvas->rows - 1 - WORDS_ROWS;
        draw_sheet(view, canvas, (struct rect){0, 0, canvas->columns, height});
        draw_words(view, canvas, (struct rect){0, height, canvas->columns, WORDS_ROWS}, find);
        return;
    }
    const int32_t sheet =
        min_of(WIDEST_SHEET, (canvas->columns - NARROWEST_CASE - FRAME) / FIND_WIDTH * FIND_WIDTH + FRAME);
    const int32_t side = min_of(WIDEST_CASE, canvas->columns - sheet),
                  left = (canvas->columns - sheet - side) / 2;
    const int32_t heading = canvas->rows >= TALL_SCREEN ? HEADING_ROWS : 0;
    const int32_t height = min_of(canvas->rows - 1 - heading, lay_out(view, sheet - FRAME) + 2);
    const int32_t top = (canvas->rows - 1 - heading - height) / 2 + heading;
    if (heading > 0)
        heading_draw(canvas, top - heading, heading, view->mode->ink, "Records");
    draw_sheet(view, canvas, (struct rect){left, top, sheet, height});
    draw_case(view, canvas, (struct rect){left + sheet, top, side, height}, find);
}

void page_show_records(struct ui *ui, struct profile *profile, const struct mode *mode)
{
    static const struct page page = {.state_size = sizeof(struct records_view),
                                     .draw = draw_records,
                                     .key = records_key,
                                     .mouse = records_mouse};
    struct records_view *view = page_push(ui, &page);
    if (!view)
        return;
    profile_refresh(profile);
    view->profile = profile;
    view->mode = mode;
    mode->records->catalogue(&view->catalogue);
}
