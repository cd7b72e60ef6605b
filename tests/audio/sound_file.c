#include "audio/sound_file.h"

#include "support/check.h"

#include <math.h>

void sound_file_write(const struct sandbox *sandbox, const char *name, struct sound_file file)
{
    SF_INFO info = {.format = file.format ? file.format : SF_FORMAT_WAV | SF_FORMAT_FLOAT,
                    .samplerate = file.rate ? file.rate : 8000,
                    .channels = file.channels ? file.channels : 1};
    sandbox_write(sandbox, name, "");
    const struct path_text path = sandbox_path(sandbox, name);
    SNDFILE *out = sf_open(path.text, SFM_WRITE, &info);
    assert_non_null(out);
    float block[2048];
    sf_count_t count = 0;
    const long frames = lround(file.seconds * info.samplerate);
    for (long i = 0; i < frames; i++) {
        for (int channel = 0; channel < info.channels; channel++)
            block[count++] = file.level * (float)cos(2 * M_PI * file.pitch * (double)i / info.samplerate);
        if (count >= 1024 || i + 1 == frames) {
            assert_int_equal(sf_write_float(out, block, count), count);
            count = 0;
        }
    }
    assert_int_equal(sf_close(out), 0);
}
