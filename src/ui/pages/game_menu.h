/* What the two files of a game's menu share. */
#ifndef UI_PAGES_GAME_MENU_H
#define UI_PAGES_GAME_MENU_H

#include "ui/state.h"

enum {
    ROW_CONTINUE,
    ROW_NEW_GAME,
    ROW_DAILY_AGAIN,
    ROW_RACE_AGAIN,
    ROW_END_PRACTICE,
    ROW_PRACTICE,
    ROW_DIFFICULTY,
    ROW_PLAYERS,
    ROW_SHIP,
    ROW_SECOND_SHIP,
    ROW_MEDALS,
    ROW_RECORDS,
    ROW_GUIDE,
    ROW_SETTINGS,
    ROW_ALL_GAMES,
    ROW_FIRST_SETTING /* and so on, by their ids */
};

void game_menu_draw(struct ui *ui, struct canvas *canvas);

#endif
