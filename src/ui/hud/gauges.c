#include "ui/hud/gauges.h"

#include "gfx/collage/signs.h"

enum { SCORE_DIGITS = 5 };

/* Labels are made at every frame, at a fraction of what snprintf would cost. */
static struct label joined(struct label label, const char *text)
{
    size_t length = 0;
    while (label.text[length] != '\0')
        length++;
    while (*text != '\0' && length < sizeof label.text - 1)
        label.text[length++] = *text++;
    label.text[length] = '\0';
    return label;
}

/* Padded with zeros to `width`, which counts a minus sign. */
static struct label with_number(struct label label, int32_t number, int32_t width)
{
    char text[16] = "";
    char *start = text + sizeof text - 1;
    width -= number < 0;
    for (int32_t rest = number; rest != 0 || width > 0; rest /= 10, width--)
        *--start = (char)('0' + magnitude(rest % 10));
    if (number < 0)
        *--start = '-';
    return joined(label, start);
}

struct label label_score(const struct hud *hud)
{
    return with_number((struct label){"SCORE "}, hud->run->state.game.score, SCORE_DIGITS);
}

struct label label_best(const struct hud *hud, bool padded)
{
    return with_number(joined((struct label){"BEST "}, padded ? " " : ""), hud->best, SCORE_DIGITS);
}

struct label label_level(const struct run *run)
{
    struct label label = {""};
    if (run->mode->level_name)
        label = with_number(joined(joined(label, run->mode->level_name), " "), run->state.game.level, 1);
    for (char *letter = label.text; *letter != '\0'; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter = (char)(*letter - 'a' + 'A');
    return label;
}

struct label label_gauge(const struct hud *hud, const struct gauge *gauge)
{
    const struct control *control =
        gauge->style == GAUGE_RECHARGE ? keymap_control(hud->keymap, 0, gauge->action) : NULL;
    struct label label = {""};
    if (control && control->keys[0] != K_NONE)
        label = joined(joined(label, key_label(control->keys[0]).text), " ");
    return joined(label, gauge->label);
}

struct label label_value(const struct gauge *gauge)
{
    const struct label label = with_number((struct label){""}, gauge->value, 1);
    return gauge->style == GAUGE_NUMBER && gauge->most > 0 ? with_number(joined(label, "/"), gauge->most, 1)
                                                           : label;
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
    if (canvas->look.pixels) {
        const struct rect cells = {column, row, width, 1};
        canvas_erase(canvas, cells, INK_BLACK);
        collage_bar(canvas, cells, gauge->value, most, gauge_ink(gauge));
        return;
    }
    const int32_t filled = gauge->value <= 0 ? 0 : max_of(1, scale(min_of(gauge->value, most), width, most));
    for (int32_t i = 0; i < width; i++) {
        if (i < filled)
            canvas_glyph(canvas, column + i, row, U'■', gauge_ink(gauge), INK_BLACK);
        else
            canvas_glyph(canvas, column + i, row, look_is_rich(canvas->look) ? U'■' : U'·', INK_SLATE,
                         INK_BLACK);
    }
}
