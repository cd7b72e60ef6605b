/* Letting a visitor in to a public arcade. */
#ifndef APP_ADMISSION_H
#define APP_ADMISSION_H

#include "app/options.h"

/*
 * For a launch that has the host's paths and settings: takes a place, finds whose key it is, and lays that
 * visitor's settings over the host's. False if there is no way in, which the visitor has then been told.
 */
bool admit_visitor(struct launch *launch, struct settings *settings, const struct options *options,
                   struct problems *problems);

#endif
