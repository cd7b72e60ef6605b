/* Lessons, captions, news and labels, in their own place: the foot of each margin, or the line under the
 * field. */
#include "ui/hud/gauges.h"

#include "ui/widgets/medal_view.h"

#include <stdarg.h>

enum {
    MAX_PHRASES = MAX_CAPTIONS + MAX_FIGURES + 7,
    SHORTEST_BOSS_BAR = 6,
    MOST_PHRASE_ROWS = 8,
    PHRASE_GAP = 2
};

/* The most pressing come first, and have the first claim to the line. */
struct phrases {
    struct phrase {
        char text[112];
        enum ink ink;
        enum side side;
    } list[MAX_PHRASES];
    size_t count;
};

__attribute__((format(printf, 4, 5))) static void add(struct phrases *phrases, enum side side, enum ink ink,
                                                      const char *format, ...)
{
    struct phrase *phrase = &phrases->list[phrases->count++];
    phrase->side = side;
    phrase->ink = ink;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text, sizeof phrase->text, format, arguments);
    va_end(arguments);
}

static keycode key_of(const struct hud *hud, int32_t player, const struct caption *caption)
{
    const struct control *control =
        caption->words && caption->keyed ? keymap_control(hud->keymap, player, caption->action) : NULL;
    return control ? control->keys[0] : K_NONE;
}

static void add_caption(struct phrases *phrases, const struct hud *hud, const struct status *status,
                        enum side side)
{
    const struct caption *caption = &status->captions[side];
    if (hud->captionless)
        return;
    const keycode first = key_of(hud, 0, caption),
                  second = hud->shares_keyboard ? key_of(hud, 1, caption) : K_NONE;
    if (first != K_NONE && second != K_NONE)
        add(phrases, side, caption->ink, "P1 %s, P2 %s: %s", key_label(first).text, key_label(second).text,
            caption->words);
    else if (first != K_NONE)
        add(phrases, side, caption->ink, "%s: %s", key_label(first).text, caption->words);
    else if (caption->words)
        add(phrases, side, caption->ink, "%s", caption->words);
}

static void gather(struct phrases *phrases, const struct layout *layout, const struct hud *hud,
                   const struct status *status)
{
    phrases->count = 0;
    add_caption(phrases, hud, status, SIDE_LEFT);
    if (hud->notice)
        add(phrases, SIDE_RIGHT, hud->notice_ink != INK_NONE ? hud->notice_ink : INK_MINT, "%s", hud->notice);
    if (hud->medal && !layout->in_margins)
        add(phrases, SIDE_RIGHT, medal_ink(hud->medal), "MEDAL WON: %s", hud->medal->name);
    if (status->banner && !hud->bannerless)
        add(phrases, SIDE_LEFT, INK_CREAM, "%s", status->banner);
    if (status->notice)
        add(phrases, SIDE_RIGHT, INK_MINT, "%s", status->notice);
    for (const struct figure *figure = status->figures; figure < status->figures + MAX_FIGURES; figure++)
        if (figure->words)
            add(phrases, SIDE_RIGHT, figure->ink, "%s%d", figure->words, figure->number);
    add_caption(phrases, hud, status, SIDE_RIGHT);
    if (hud->label)
        add(phrases, SIDE_RIGHT, INK_MINT, "%s", hud->label);
    if (hud->players)
        add(phrases, SIDE_RIGHT, INK_WHITE, "%s", hud->players);
    if (hud->advice)
        add(phrases, SIDE_RIGHT, INK_ASH, "%s", hud->advice);
}

/* Its name and its bar, in at most `room` cells. Returns the column after them. */
static int32_t draw_boss(struct canvas *canvas, struct rect line, int32_t room, const struct gauge *boss)
{
    const int32_t name = text_width(boss->label) + 1;
    const int32_t shown_name = room >= name + SHORTEST_BOSS_BAR ? name : 0;
    const int32_t bar = min_of(room - shown_name, line.width * 2 / 5);
    if (bar <= 0)
        return line.x;
    canvas_erase(canvas, (struct rect){line.x, line.y, shown_name + bar + 1, 1}, INK_BLACK);
    if (shown_name > 0)
        text_draw(canvas, line.x, line.y, INK_WHITE, INK_BLACK, boss->label);
    gauge_bar(canvas, line.x + shown_name, line.y, bar, boss);
    return line.x + shown_name + bar + 1;
}

/* A boss's bar is on the left, and as many phrases as fit whole are centred in the rest. */
static void draw_line(struct canvas *canvas, struct rect line, const struct phrases *phrases,
                      const struct gauge *boss)
{
    const int32_t for_boss = boss->label ? text_width(boss->label) + SHORTEST_BOSS_BAR + PHRASE_GAP : 0;
    const struct phrase *shown[MAX_PHRASES];
    size_t count = 0;
    int32_t width = -PHRASE_GAP;
    for (const struct phrase *phrase = phrases->list; phrase < phrases->list + phrases->count; phrase++) {
        const int32_t wider = width + PHRASE_GAP + text_width(phrase->text);
        if (wider <= line.width - (phrase == phrases->list ? 0 : for_boss)) {
            shown[count++] = phrase;
            width = wider;
        }
    }
    const int32_t left = boss->label ? draw_boss(canvas, line, line.width - width - 1, boss) : line.x;
    int32_t column = left + (line.x + line.width - left - width) / 2;
    if (count > 0)
        canvas_erase(canvas, (struct rect){column - 1, line.y, width + 2, 1}, INK_BLACK);
    for (size_t i = 0; i < count; i++)
        column = text_draw(canvas, column, line.y, shown[i]->ink, INK_BLACK, shown[i]->text) + PHRASE_GAP;
}

/* Upward from the foot, the last lowest, so that a label stays where it is. Returns the top row. */
static int32_t draw_foot(struct canvas *canvas, struct rect margin, const struct phrases *phrases,
                         enum side side)
{
    int32_t top = margin.y + margin.height;
    for (size_t i = phrases->count; i-- > 0;) {
        const struct phrase *phrase = &phrases->list[i];
        struct rect box = {margin.x, 0, margin.width, MOST_PHRASE_ROWS};
        if (phrase->side != side)
            continue;
        box.height = paragraph_draw(NULL, box, phrase->ink, INK_BLACK, phrase->text);
        top = box.y = top - 1 - box.height;
        canvas_erase(canvas, (struct rect){box.x, box.y - 1, box.width, box.height + 2}, INK_BLACK);
        /* In a wide margin it keeps to the field's edge, where the player is looking. */
        box.x += side == SIDE_LEFT && box.height == 1 ? box.width - text_width(phrase->text) : 0;
        paragraph_draw(canvas, box, phrase->ink, INK_BLACK, phrase->text);
    }
    return top;
}

int32_t hud_draw_words(struct canvas *canvas, const struct layout *layout, const struct hud *hud,
                       const struct status *status)
{
    struct phrases phrases;
    gather(&phrases, layout, hud, status);
    if (!layout->in_margins) {
        draw_line(canvas, layout->line, &phrases, &status->boss);
        if (hud->medal)
            medal_toast_in_corner(canvas, pixels_to_cells(layout->viewport.area), hud->medal, hud->medal_age);
        if (hud->problems)
            notices_draw_in_turns(hud->problems, canvas, layout->line, hud->now);
        const bool has_problems = hud->problems && hud->problems->first < hud->problems->end;
        return layout->line.y + (phrases.count > 0 || status->boss.label || has_problems);
    }
    struct rect left = hud_margin(canvas, layout, SIDE_LEFT), right = hud_margin(canvas, layout, SIDE_RIGHT);
    left.height = min_of(left.height - FOOT_ROWS, draw_foot(canvas, left, &phrases, SIDE_LEFT) - left.y);
    const int32_t top = draw_foot(canvas, right, &phrases, SIDE_RIGHT);
    if (hud->medal)
        medal_toast_in_margin(canvas, left, hud->medal, hud->medal_age);
    if (hud->problems)
        notices_draw_in_turns(
            hud->problems, canvas,
            (struct rect){left.x, left.y + left.height / 2, left.width, (left.height + 1) / 2}, hud->now);
    return top;
}
