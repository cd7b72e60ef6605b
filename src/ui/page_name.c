/* A public arcade asks for a name: before all else on a first visit, and later from Settings. */
#include "keep/naming.h"
#include "ui/page.h"

enum { BOX_WIDTH = 30, BOX_ROWS = 3, ROOMY_ROWS = 22, BODY_ROWS = 10 };

static bool is_first_page(const struct arcade *arcade)
{
    return arcade->page_count == 1;
}

static void open_name(struct arcade *arcade)
{
    arcade->naming = (struct naming){.refusal = NULL};
    if (is_first_page(arcade))
        arcade->cues.music = SOUND_TITLE;
    else
        arcade->naming.name = records_name(&arcade->records, 0);
}

static void finish(struct arcade *arcade)
{
    struct naming *naming = &arcade->naming;
    const bool stays_nameless = arcade->records.shared_host && naming->name.text[0] == '\0';
    naming->refusal = stays_nameless ? NULL : naming_choose(&arcade->records, naming->name);
    arcade_cue(arcade, naming->refusal ? SOUND_REFUSE : SOUND_MENU_SELECT, 0);
    if (!naming->refusal)
        (is_first_page(arcade) ? arcade_go_in : page_pop)(arcade);
}

static bool name_key(struct arcade *arcade, const struct key_event *key)
{
    struct naming *naming = &arcade->naming;
    if (key->key == K_ESC)
        return false;
    if (key->key == K_ENTER && key->stroke == STROKE_PRESS)
        finish(arcade);
    else if (key->stroke != STROKE_RELEASE &&
             (key->key == K_BACKSPACE ? name_delete(&naming->name)
                                      : key->text != 0 && name_append(&naming->name, key->text)))
        naming->refusal = NULL;
    return true;
}

static void leave_name(struct arcade *arcade)
{
    (is_first_page(arcade) ? arcade_ask_exit : page_pop)(arcade);
}

static void draw_name(struct arcade *arcade, struct canvas *canvas)
{
    const struct naming *naming = &arcade->naming;
    const bool guest = arcade->records.shared_host, first = is_first_page(arcade);
    const char *heading = first ? "Welcome" : "Your name";
    page_draw_sky(arcade, canvas);
    int32_t row = (canvas->rows - BODY_ROWS - canvas->rows / 4) / 2;
    if (canvas->rows >= ROOMY_ROWS)
        row += heading_draw(canvas, row, canvas->rows / 4, INK_ORANGE, heading) + 1;
    else
        caption_draw(canvas, row++, INK_ORANGE, heading);
    row += lines_centre(canvas, row, INK_WHITE, "What shall the other players call you?") + 1;

    const struct rect box = {(canvas->columns - BOX_WIDTH) / 2, row, BOX_WIDTH, BOX_ROWS};
    panel_draw(canvas, box, naming->refusal ? INK_SALMON : INK_YELLOW, NULL);
    const int32_t start = text_draw(canvas, box.x + 3, row + 1, INK_SILVER, INK_BLACK, "Your name: ");
    const int32_t end = text_draw(canvas, start, row + 1, INK_WHITE, INK_BLACK, naming->name.text);
    canvas_glyph(canvas, end, row + 1, '_', INK_YELLOW, INK_BLACK);
    lines_centre(canvas, row + BOX_ROWS + 1, naming->refusal ? INK_SALMON : INK_FROST,
                 naming->refusal ? naming->refusal
                 : guest         ? "You are a guest. Come with an SSH key, and your medals will be kept."
                                 : "Your SSH key keeps this name, your settings and medals for next time.");
    footer_draw(canvas,
                !first  ? "Enter keeps it · Esc goes back"
                : guest ? "Type a name, or none · Enter goes in · Esc quits"
                        : "Type a name · Enter goes in · Esc quits",
                "Enter goes in · Esc quits");
}

const struct page name_page = {.open = open_name, .draw = draw_name, .key = name_key, .escape = leave_name};
