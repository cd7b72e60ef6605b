/* Alone in its file, so that a test can link another list in its place. */
#include "modes/overdrive/content/versions.h"

const struct overdrive_tuning *const overdrive_tunings[OVERDRIVE_NEWEST] = {&overdrive_version_1,
                                                                            &overdrive_version_2};
