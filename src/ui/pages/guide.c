/* How to play: the goal and the keys, then any further topics, the cast and the ships, over as many sheets as
 * the screen needs. */
#include "input/layout.h"
#include "ui/pages/pages.h"

enum { TEXT_WIDTH = 46, NARROWEST_TEXT = 16, NARROWEST_SLOT = 10, WIDEST_STORY = 76 };

struct booklet {
    int32_t sheet, sheet_count;
    struct hint_source keys;
    int32_t rules;
    void (*start_game)(struct ui *ui); /* if it is shown before play */
};

/* Things are laid down in order, column by column and sheet by sheet; only the open sheet is drawn. */
struct flow {
    struct canvas *canvas;
    struct rect area;
    int32_t column_width, columns;
    int32_t sheet, column, row, top;
    int32_t open_sheet;
};

/* Where the next thing of that height goes; false if it is on another sheet. */
static bool flow_place(struct flow *flow, int32_t rows, struct rect *out)
{
    if (flow->row + rows > flow->area.height && flow->row > 0) {
        flow->column++;
        if (flow->column == flow->columns || flow->top + rows > flow->area.height) {
            flow->sheet++;
            flow->column = flow->top = 0;
        }
        flow->row = flow->top;
    }
    *out = (struct rect){flow->area.x + flow->column * flow->column_width, flow->area.y + flow->row,
                         flow->column_width, rows};
    flow->row += rows;
    return flow->sheet == flow->open_sheet;
}

static void lay_story(struct flow *flow, const char *story)
{
    struct rect box = {0, 0,
                       min_of(flow->area.width, flow->columns > 1 ? flow->area.width - 4 : WIDEST_STORY),
                       flow->area.height};
    const int32_t width = box.width;
    if (flow_place(flow, paragraph_draw(NULL, box, INK_WHITE, INK_BLACK, story), &box))
        paragraph_draw(flow->canvas, (struct rect){box.x, box.y, width, box.height}, INK_WHITE, INK_BLACK,
                       story);
    flow->top = ++flow->row;
}

static void lay_hints(struct flow *flow, const struct hint_source *keys)
{
    struct hints hints;
    struct rect box;
    hints_gather(keys, HINTS_FULL, &hints);
    const struct hint_columns columns = hints_columns(&hints, flow->column_width - (flow->columns > 1));
    const int32_t indent = columns.width < flow->column_width - 2 ? 2 : 0;
    /* They stay together, if any sheet can hold them all. */
    if (columns.rows <= flow->area.height) {
        flow_place(flow, columns.rows, &box);
        flow->row -= columns.rows;
    }
    for (const struct hint *hint = hints.list; hint < hints.list + hints.count; hint++)
        if (flow_place(flow, hint_draw_in_columns(hint, columns, NULL, 0, 0), &box))
            hint_draw_in_columns(hint, columns, flow->canvas, box.x + indent, box.y);
    flow->row++;
}

/* A picture, with a title and a few lines beside it. */
struct entry {
    struct topic topic;
    int32_t points;          /* 0: not shown */
    int32_t slot;            /* the columns for the picture */
    enum ink title_ink, ink; /* of the title, and of the lines */
};

static void lay_entry(struct flow *flow, struct entry entry, int32_t ticks)
{
    struct canvas *canvas = flow->canvas;
    const struct topic *topic = &entry.topic;
    struct stamp stamp = {.sprite = topic->pictures[0], .zoom = page_zoom(canvas), .age = ticks};
    stamp_shrink_to(canvas, &stamp, entry.slot, max_of(8, flow->area.height / 2));
    const struct rect size = stamp_size(canvas, &stamp);
    const int32_t indent = min_of(max_of(entry.slot, size.width) + 2, flow->column_width - NARROWEST_TEXT);
    struct rect words = {0, 0, flow->column_width - indent - (flow->columns > 1), flow->area.height - 1};
    const int32_t title_rows = paragraph_draw(NULL, words, INK_WHITE, INK_BLACK, topic->title);
    const int32_t text_rows = title_rows + paragraph_draw(NULL, words, entry.ink, INK_BLACK, topic->text);

    struct rect box;
    if (flow_place(flow, min_of(flow->area.height, max_of(text_rows, (size.height + 1) / 2)), &box)) {
        canvas_clip(canvas, cells_to_pixels((struct rect){box.x, box.y, indent - 1, box.height}));
        for (size_t i = 0; i < COUNT_OF(topic->pictures) && topic->pictures[i] != SPRITE_NONE; i++) {
            stamp.sprite = topic->pictures[i];
            stamp_centre(canvas, &stamp, box.x + (indent - 2) / 2,
                         2 * box.y + box.height - (canvas->look.ascii && (box.height - size.height / 2) % 2));
        }
        canvas_unclip(canvas);
        words.x = box.x + indent;
        words.y = box.y + (box.height - text_rows) / 2;
        char points[24] = "";
        if (entry.points != 0)
            snprintf(points, sizeof points, "  %d point%s", entry.points, entry.points == 1 ? "" : "s");
        paragraph_draw(canvas, words, entry.title_ink, INK_BLACK, topic->title);
        text_draw(canvas, words.x + text_width(topic->title), words.y, INK_YELLOW, INK_BLACK, points);
        words.y += title_rows;
        paragraph_draw(canvas, words, entry.ink, INK_BLACK, topic->text);
    }
    flow->row++;
}

static void lay_topics(struct flow *flow, const struct topic *topics, size_t count, int32_t ticks)
{
    const int32_t slot = max_of(NARROWEST_SLOT, min_of(flow->column_width / 4, flow->area.height * 4 / 5));
    for (size_t i = 0; i < count; i++)
        lay_entry(flow, (struct entry){topics[i], 0, slot, INK_YELLOW, INK_FROST}, ticks);
}

static void lay_member(struct flow *flow, const struct cast_member *member, int32_t ticks)
{
    lay_entry(flow,
              (struct entry){{member->name, member->note, {member->sprite}},
                             member->points,
                             max_of(NARROWEST_SLOT, flow->column_width - TEXT_WIDTH - 2),
                             INK_WHITE,
                             INK_ASH},
              ticks);
}

static void draw_guide(struct ui *ui, struct canvas *canvas)
{
    struct booklet *booklet = page_state(ui);
    const char *last_hint = booklet->start_game ? "Enter starts" : "Enter: next";
    const struct mode *mode = booklet->keys.mode;
    const int32_t width = min_of(canvas->columns, 170);
    const struct rect panel = {(canvas->columns - width) / 2, 0, width, canvas->rows - 1};
    char text[96];
    snprintf(text, sizeof text, "How to play %s", mode->title);
    page_draw_sky(ui, canvas);
    panel_draw(canvas, panel, mode->ink, text);

    const int32_t pad = canvas->rows >= 24;
    struct flow flow = {canvas,
                        {panel.x + 2, 1 + pad, panel.width - 4, panel.height - 2 - pad},
                        .open_sheet = booklet->sheet};
    flow.columns = flow.area.width >= 2 * (TEXT_WIDTH + 12) ? 2 : 1;
    flow.column_width = flow.area.width / flow.columns;
    lay_story(&flow, mode->guide.story);
    lay_topics(&flow, mode->guide.basics, mode->guide.basic_count, page_top(ui)->ticks);
    lay_hints(&flow, &booklet->keys);
    lay_topics(&flow, mode->guide.topics, mode->guide.topic_count, page_top(ui)->ticks);
    for (size_t i = 0; i < mode->guide.cast_count; i++)
        lay_member(&flow, &mode->guide.cast[i], page_top(ui)->ticks);
    const struct variants variants = mode_variants(mode, booklet->rules);
    for (int32_t i = 0; i < variants.ship_count; i++) {
        const struct ship_choice *ship = &variants.ships[i];
        lay_member(&flow, &(struct cast_member){ship->picture, ship->name, ship->line, 0}, 0);
    }
    booklet->sheet_count = flow.sheet + 1;
    booklet->sheet = min_of(booklet->sheet, flow.sheet);

    char shorter[64];
    snprintf(text, sizeof text, "Page %d of %d · Left/Right: pages · %s · Esc goes back", booklet->sheet + 1,
             booklet->sheet_count, last_hint);
    snprintf(shorter, sizeof shorter, "%d/%d · %s · Esc: back", booklet->sheet + 1, booklet->sheet_count,
             last_hint);
    footer_draw(canvas, text, shorter);
}

static void turn(struct ui *ui, int32_t direction)
{
    struct booklet *booklet = page_state(ui);
    const int32_t sheet = clamp(booklet->sheet + direction, 0, max_of(0, booklet->sheet_count - 1));
    if (sheet != booklet->sheet)
        ui_cue(ui, SOUND_MENU_MOVE);
    booklet->sheet = sheet;
}

static void go_on(struct ui *ui)
{
    struct booklet *booklet = page_state(ui);
    if (booklet->start_game)
        booklet->start_game(ui);
    else if (booklet->sheet + 1 < booklet->sheet_count)
        turn(ui, 1);
    else
        page_pop(ui);
}

static bool guide_key(struct ui *ui, const struct key_event *key)
{
    if (key->stroke != STROKE_PRESS)
        return false;
    const keycode meant = layout_menu_key(key);
    if (meant == K_LEFT || meant == K_UP || meant == K_PAGE_UP)
        turn(ui, -1);
    else if (meant == K_RIGHT || meant == K_DOWN || meant == K_PAGE_DOWN)
        turn(ui, 1);
    else if (meant == K_ENTER || meant == K_SPACE)
        go_on(ui);
    else
        return false;
    return true;
}

static bool guide_mouse(struct ui *ui, const struct mouse_event *mouse)
{
    if (mouse->change == MOUSE_PRESS)
        go_on(ui);
    else if (mouse->change == MOUSE_WHEEL_UP || mouse->change == MOUSE_WHEEL_DOWN)
        turn(ui, mouse->change == MOUSE_WHEEL_UP ? -1 : 1);
    return true;
}

void page_show_guide(struct ui *ui, struct hint_source keys, int32_t rules, void (*start_game)(struct ui *ui))
{
    static const struct page page = {.state_size = sizeof(struct booklet),
                                     .draw = draw_guide,
                                     .tick = page_tick_sky,
                                     .key = guide_key,
                                     .mouse = guide_mouse};
    struct booklet *booklet = page_push(ui, &page);
    if (booklet)
        *booklet = (struct booklet){.keys = keys, .rules = rules, .start_game = start_game};
}
