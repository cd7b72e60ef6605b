/* The title screen, and the demos that it plays when left alone. */
#include "ui/page.h"
#include "ui/preview.h"

/* The games' ids are their places in the mode list. */
enum { ROW_SCORES = MAX_MODES, ROW_SETTINGS };
enum { DEMO_TICKS = SECONDS(25), GLINT_PERIOD = SECONDS(5), LIST_WIDTH = 19 };

#define IDLE_BEFORE_DEMOS MILLISECONDS(20000)

static void show_preview_of(struct arcade *arcade, const struct mode *mode)
{
    preview_start(&arcade->preview, mode, &arcade->launch.random);
}

static void open_title(struct arcade *arcade)
{
    arcade->cues.music = SOUND_TITLE;
    page_top(arcade)->cursor.selected = (int32_t)arcade->mode;
    show_preview_of(arcade, arcade_mode(arcade));
}

static void tick_title(struct arcade *arcade)
{
    const int32_t selected = page_top(arcade)->cursor.selected;
    if (selected < ROW_SCORES)
        arcade->mode = (size_t)selected;
    if (arcade->preview.play.run.mode != arcade_mode(arcade))
        show_preview_of(arcade, arcade_mode(arcade));
    page_tick_sky(arcade);
    preview_tick(&arcade->preview, &arcade->launch.random);
    if (arcade->now - arcade->last_input >= IDLE_BEFORE_DEMOS)
        page_push(arcade, &attract_page);
}

static void fill_title(const struct arcade *arcade, struct menu *menu)
{
    const struct mode_list modes = arcade->launch.modes;
    for (size_t i = 0; i < modes.count; i++)
        menu_add(menu, (int32_t)i, modes.list[i]->title, NULL)->ink = modes.list[i]->ink;
    menu_add(menu, ROW_SCORES, "Scores", NULL)->apart = true;
    menu_add(menu, ROW_SETTINGS, "Settings", NULL);
    menu_add(menu, ROW_EXIT, "Exit", NULL);
}

static void choose_in_title(struct arcade *arcade, int32_t id, int32_t direction)
{
    (void)direction;
    if (id >= ROW_SCORES) {
        page_push(arcade, id == ROW_SCORES ? &scores_page : &settings_page);
        return;
    }
    arcade->mode = (size_t)id;
    page_go(arcade, &game_menu_page);
}

/* A slanted white band, made by stamping the logo again through a narrow clip. */
static void draw_glint(struct canvas *canvas, struct stamp stamp, struct rect logo, int32_t ticks)
{
    const int32_t lead = scale(ticks % GLINT_PERIOD, 2 * logo.width, SECONDS(2));
    if (!look_is_rich(canvas->look) || canvas->look.calm || canvas->look.lite ||
        lead > logo.width + logo.height)
        return;
    stamp.ink = INK_CREAM;
    for (int32_t y = 0; y < logo.height; y++) {
        canvas_clip(canvas, (struct rect){logo.x + lead - y, logo.y + y, 1 + logo.width / 40, 1});
        stamp_draw(canvas, &stamp, logo.x, logo.y);
    }
    canvas_unclip(canvas);
}

/* Returns the row after it. */
static int32_t draw_logo(struct canvas *canvas, int32_t ticks)
{
    struct stamp stamp = {.sprite = SPRITE_LOGO, .zoom = page_zoom(canvas)};
    stamp_shrink_to(canvas, &stamp, canvas->columns, canvas->rows * 2 / 3);
    struct rect logo = stamp_size(canvas, &stamp);
    if (logo.width > canvas->columns || canvas->rows < 20)
        return heading_draw(canvas, 0, 3, INK_ORANGE, "MEGAMANIA");
    logo.x = (canvas->columns - logo.width) / 2;
    logo.y = 2 * (canvas->rows / 25) + (!canvas->look.ascii && logo.height % 2 != 0);
    stamp_draw(canvas, &stamp, logo.x, logo.y);
    draw_glint(canvas, stamp, logo, ticks);
    return (logo.y + logo.height + 1) / 2;
}

static void draw_title(struct arcade *arcade, struct canvas *canvas)
{
    struct open_page *open = page_top(arcade);
    const struct mode *shown = arcade->preview.play.run.mode;
    page_draw_sky(arcade, canvas);
    int32_t row = draw_logo(canvas, open->ticks);
    caption_draw(canvas, row++, INK_FROST, ARCADE_SUBTITLE);
    row += canvas->rows >= 30;

    const int32_t rows = canvas->rows - 1 - row - (canvas->rows >= 30);
    const int32_t widest = min_of(canvas->columns - LIST_WIDTH - 2, max_of(55, (rows - 2) * 32 / 9 + 2));
    const int32_t preview_width = widest >= 40 ? widest : 0;
    const int32_t left = (canvas->columns - LIST_WIDTH - preview_width - 1) / 2;
    struct menu menu;
    page_fill(arcade, &menu);
    /* On a tall screen the list spreads out, to stand as high as the preview. */
    for (size_t i = 0; rows >= 2 * (int32_t)menu.count + 4 && i < menu.count; i++)
        menu.rows[i].apart = true;
    const int32_t height = menu_size(&menu, rows - 2).height;
    panel_draw(canvas, (struct rect){left, row, LIST_WIDTH, rows}, INK_STEEL, NULL);
    menu_draw(&menu, &open->cursor, canvas,
              (struct rect){left + 1, row + (rows - height) / 2, LIST_WIDTH - 2, height});
    if (preview_width > 0) {
        const struct rect frame = {left + LIST_WIDTH + 1, row, preview_width, rows};
        panel_draw(canvas, frame, shown->ink,
                   text_width(shown->guide.tagline) + 4 <= frame.width ? shown->guide.tagline : NULL);
        preview_draw(&arcade->preview, canvas,
                     (struct rect){frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2});
    }
    page_draw_exit_footer(arcade, canvas);
}

const struct page title_page = {
    .open = open_title,
    .draw = draw_title,
    .tick = tick_title,
    .fill = fill_title,
    .choose = choose_in_title,
    .escape = page_escape_to_exit,
};

static void tick_attract(struct arcade *arcade)
{
    const struct mode_list modes = arcade->launch.modes;
    struct open_page *open = page_top(arcade);
    preview_tick(&arcade->preview, &arcade->launch.random);
    if (open->ticks % DEMO_TICKS == 0)
        show_preview_of(arcade,
                        modes.list[(arcade->mode + (size_t)(open->ticks / DEMO_TICKS)) % modes.count]);
}

static void draw_attract(struct arcade *arcade, struct canvas *canvas)
{
    struct preview *preview = &arcade->preview;
    const struct keymap keymap = keymap_defaults(preview->play.run.mode);
    const struct layout layout = hud_layout(preview->play.run.mode, canvas->columns, canvas->rows);
    char notice[64];
    snprintf(notice, sizeof notice, "%s DEMO · press any key", preview->play.run.mode->title);
    stage_draw(&preview->stage, canvas, &layout.viewport, &preview->play.run);
    hud_draw(canvas, &layout, &(struct hud){.run = &preview->play.run, .keymap = &keymap, .notice = notice});
}

static bool attract_key(struct arcade *arcade, const struct key_event *key)
{
    if (key->stroke == STROKE_PRESS)
        page_pop(arcade);
    return true;
}

static bool attract_mouse(struct arcade *arcade, const struct mouse_event *mouse)
{
    if (mouse->change == MOUSE_PRESS)
        page_pop(arcade);
    return true;
}

const struct page attract_page = {
    .draw = draw_attract, .tick = tick_attract, .key = attract_key, .mouse = attract_mouse};
