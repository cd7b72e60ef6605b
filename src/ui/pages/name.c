/* A public arcade asks for a name: before all else on a first visit, and later from Settings. */
#include "profile/naming.h"
#include "ui/page.h"

enum { BOX_WIDTH = 30, BOX_ROWS = 3, ROOMY_ROWS = 22, BODY_ROWS = 10 };

static bool is_first_page(const struct ui *ui)
{
    return ui->page_count == 1;
}

static void open_name(struct ui *ui)
{
    ui->naming = (struct naming){.refusal = NULL};
    if (is_first_page(ui))
        ui->cues.music = SOUND_TITLE;
    else
        ui->naming.name = profile_name(&ui->profile, 0);
}

static void finish(struct ui *ui)
{
    struct naming *naming = &ui->naming;
    const bool stays_nameless = ui->profile.is_guest && naming->name.text[0] == '\0';
    naming->refusal = stays_nameless ? NULL : naming_choose(&ui->profile, naming->name);
    ui_cue(ui, naming->refusal ? SOUND_REFUSE : SOUND_MENU_SELECT, 0);
    if (!naming->refusal)
        (is_first_page(ui) ? ui_open_first_page : page_pop)(ui);
}

static bool name_key(struct ui *ui, const struct key_event *key)
{
    struct naming *naming = &ui->naming;
    if (key->key == K_ESC)
        return false;
    if (key->key == K_ENTER && key->stroke == STROKE_PRESS)
        finish(ui);
    else if (key->stroke != STROKE_RELEASE &&
             (key->key == K_BACKSPACE ? name_delete(&naming->name)
                                      : key->text != 0 && name_append(&naming->name, key->text)))
        naming->refusal = NULL;
    return true;
}

static void leave_name(struct ui *ui)
{
    (is_first_page(ui) ? ui_ask_exit : page_pop)(ui);
}

static void draw_name(struct ui *ui, struct canvas *canvas)
{
    const struct naming *naming = &ui->naming;
    const bool guest = ui->profile.is_guest, first = is_first_page(ui);
    const char *heading = first ? "Welcome" : "Your name";
    page_draw_sky(ui, canvas);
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
