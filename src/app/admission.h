/* Logging a player in to a public arcade. */
#ifndef APP_ADMISSION_H
#define APP_ADMISSION_H

#include "app/options.h"

/*
 * The launch must have the arcade's paths and settings. Takes a login slot, finds the visitor by their key,
 * and applies their settings over the arcade's. False, after printing why, if the player cannot come in.
 */
bool admit_player(struct launch *launch, struct settings *settings, const struct options *options,
                  struct problems *problems);
/* The same for one who only reads the tables, and so needs no slot. */
bool admit_reader(const struct paths *paths);

#endif
