/* Starting the link of --via, or of the setting. */
#ifndef APP_VIA_SETUP_H
#define APP_VIA_SETUP_H

#include "app/options.h"

/*
 * `settings` have the flags laid over them. Returns the link, for the caller to close; or NULL if no
 * destination is named. With the flag, ssh may ask questions, so this waits until it is up or down. With the
 * setting it never waits. Call it once.
 */
struct via *via_set_up(const struct options *options, const struct settings *settings);

#endif
