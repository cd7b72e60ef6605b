/*
 * A daily run's result, to be copied. No terminal says whether it has set the clipboard, and many do not. So
 * the text is also shown for selecting: at the left edge, on a page that is still and leaves the mouse alone.
 */
#include "profile/share.h"
#include "ui/page.h"

#include <stdlib.h>
#include <string.h>

enum { ADVICE_ROWS = 4 };

static void open_share(struct ui *ui)
{
    ui->clipboard = share_text(&ui->session.play, false);
}

static bool share_key(struct ui *ui, const struct key_event *key)
{
    if (key->key != K_ENTER || key->stroke != STROKE_PRESS)
        return false;
    ui_cue(ui, SOUND_MENU_BACK, 0);
    page_pop(ui);
    return true;
}

static void draw_share(struct ui *ui, struct canvas *canvas)
{
    struct share_text share = share_text(&ui->session.play, canvas->look.ascii || MB_CUR_MAX == 1);
    int32_t row =
        paragraph_draw(canvas, (struct rect){0, 0, canvas->columns, ADVICE_ROWS}, INK_FROST, INK_BLACK,
                       "Your terminal was asked to copy this. If it does not paste, select it "
                       "with the mouse. It is also printed when you leave.");
    char *rest = NULL;
    for (char *line = strtok_r(share.whole, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        text_draw(canvas, 0, ++row, INK_WHITE, INK_BLACK, line);
    footer_draw(canvas, "Enter or Esc goes back", "");
}

const struct page share_page = {
    .frees_mouse = true,
    .open = open_share,
    .draw = draw_share,
    .key = share_key,
};
