#include "ui/gauges.h"

#include <ctype.h>
#include <stdio.h>

struct label label_score(const struct hud *hud)
{
    struct label label;
    snprintf(label.text, sizeof label.text, "SCORE %05d", hud->run->state.game.score);
    return label;
}

struct label label_best(const struct hud *hud, bool padded)
{
    struct label label;
    snprintf(label.text, sizeof label.text, "BEST %s%05d", padded ? " " : "", hud->best);
    return label;
}

struct label label_level(const struct run *run)
{
    struct label label = {""};
    if (run->mode->level_name)
        snprintf(label.text, sizeof label.text, "%s %d", run->mode->level_name, run->state.game.level);
    for (char *letter = label.text; *letter != '\0'; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return label;
}

struct label label_gauge(const struct hud *hud, const struct gauge *gauge)
{
    const struct control *control =
        gauge->style == GAUGE_RECHARGE ? keymap_control(hud->keymap, 0, gauge->action) : NULL;
    struct label label;
    if (control && control->keys[0] != K_NONE)
        snprintf(label.text, sizeof label.text, "%s %s", key_label(control->keys[0]).text, gauge->label);
    else
        snprintf(label.text, sizeof label.text, "%s", gauge->label);
    return label;
}

struct label label_value(const struct gauge *gauge)
{
    struct label label;
    if (gauge->style == GAUGE_NUMBER && gauge->most > 0)
        snprintf(label.text, sizeof label.text, "%d/%d", gauge->value, gauge->most);
    else
        snprintf(label.text, sizeof label.text, "%d", gauge->value);
    return label;
}

enum ink gauge_ink(const struct gauge *gauge)
{
    if (gauge->alarm)
        return INK_SCARLET;
    return gauge->style == GAUGE_RECHARGE && gauge->value < gauge->most ? INK_ASH : gauge->ink;
}

void gauge_bar(struct canvas *canvas, int32_t column, int32_t row, int32_t width, const struct gauge *gauge)
{
    /* Only an empty gauge looks empty, and only a full one full. */
    const int32_t most = max_of(1, gauge->most);
    const int32_t filled = gauge->value <= 0 ? 0 : max_of(1, scale(min_of(gauge->value, most), width, most));
    for (int32_t i = 0; i < width; i++) {
        if (i < filled)
            canvas_glyph(canvas, column + i, row, U'■', gauge_ink(gauge), INK_BLACK);
        else
            canvas_glyph(canvas, column + i, row, look_is_rich(canvas->look) ? U'■' : U'·', INK_SLATE,
                         INK_BLACK);
    }
}
