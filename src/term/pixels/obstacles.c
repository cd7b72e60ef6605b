#include "term/pixels/obstacles.h"

static bool size_is_fit(struct extent cell, struct tty_size canvas, bool limited)
{
    return cell.width >= NARROWEST_CELL && cell.width <= WIDEST_CELL && cell.height >= LOWEST_CELL &&
           cell.height <= HIGHEST_CELL && cell.height >= cell.width && cell.height <= 3 * cell.width &&
           (int64_t)cell.width * canvas.columns * cell.height * canvas.rows <=
               (limited ? MOST_LIMITED_REAL_PIXELS : MOST_REAL_PIXELS);
}

enum obstacle obstacle_to_pixels(const struct inquiry *inquiry, enum depth depth, struct tty_size canvas,
                                 bool limited)
{
    if (inquiry->traits & TRAIT_NO_PIXELS || inquiry->tmux || inquiry->gnu_screen ||
        inquiry->graphics == GRAPHICS_REFUSED)
        return OBSTACLE_UNSUPPORTED;
    if (inquiry->graphics != GRAPHICS_GRANTED || inquiry->cell.height == 0)
        return OBSTACLE_NO_ANSWER;
    if (depth != DEPTH_256)
        return OBSTACLE_FEW_COLOURS;
    return size_is_fit(inquiry->cell, canvas, limited) ? OBSTACLE_NONE : OBSTACLE_SIZE;
}

const char *obstacle_words(enum obstacle obstacle)
{
    static const char *const words[] = {
        [OBSTACLE_NONE] = NULL,
        [OBSTACLE_NO_ANSWER] = "no real pixels: the terminal does not say that it can show them",
        [OBSTACLE_UNSUPPORTED] = "no real pixels: this terminal lacks a feature that they need",
        [OBSTACLE_FEW_COLOURS] = "no real pixels: they need 256 colours or more",
        [OBSTACLE_SIZE] = "no real pixels: the window or its font has a size that they do not support",
        [OBSTACLE_SLOW] = "no real pixels for now: the link or the terminal is too slow",
    };
    return words[obstacle];
}
