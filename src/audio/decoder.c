#include "audio/decoder.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* At least a frame of libsndfile's widest file, which has 1024 channels. */
enum { BLOCK_SAMPLES = 4096 };

static sf_count_t embedded_length(void *context)
{
    const struct decoder *decoder = context;
    return (sf_count_t)decoder->embedded->size;
}

static sf_count_t embedded_tell(void *context)
{
    const struct decoder *decoder = context;
    return decoder->position;
}

static sf_count_t embedded_seek(sf_count_t offset, int whence, void *context)
{
    struct decoder *decoder = context;
    const sf_count_t length = embedded_length(context);
    offset += whence == SEEK_CUR ? decoder->position : whence == SEEK_END ? length : 0;
    decoder->position = offset < 0 ? 0 : offset > length ? length : offset;
    return decoder->position;
}

static sf_count_t embedded_read(void *out, sf_count_t count, void *context)
{
    struct decoder *decoder = context;
    const sf_count_t from = decoder->position;
    count = embedded_seek(count, SEEK_CUR, context) - from;
    memcpy(out, decoder->embedded->bytes + from, (size_t)count);
    return count;
}

const char *decoder_open_embedded(struct decoder *decoder, const struct embedded_sound *sound)
{
    SF_VIRTUAL_IO io = {
        .get_filelen = embedded_length, .seek = embedded_seek, .read = embedded_read, .tell = embedded_tell};
    *decoder = (struct decoder){.embedded = sound};
    decoder->file = sf_open_virtual(&io, SFM_READ, &decoder->info, decoder);
    return decoder->file ? NULL : sf_strerror(NULL);
}

const char *decoder_open_path(struct decoder *decoder, const char *path)
{
    *decoder = (struct decoder){0};
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        return strerror(errno);
    /* Opening a named pipe would wait for ever. */
    if (!S_ISREG(status.st_mode))
        return "not a regular file";
    if (status.st_size == 0)
        return "the file is empty";
    decoder->file = sf_open(path, SFM_READ, &decoder->info);
    if (decoder->file)
        return NULL;
    /* libsndfile's own words mislead: a text file named .mp3 "does not exist". */
    return "damaged, or not a sound format that libsndfile reads";
}

void decoder_close(struct decoder *decoder)
{
    if (decoder->file)
        sf_close(decoder->file);
    decoder->file = NULL;
}

static float sane(float sample)
{
    return !isfinite(sample) ? 0 : sample > 1 ? 1 : sample < -1 ? -1 : sample;
}

size_t decoder_read(struct decoder *decoder, float *out, size_t frames)
{
    if (!decoder->file)
        return 0;
    float block[BLOCK_SAMPLES];
    const size_t channels = (size_t)decoder->info.channels;
    const size_t wanted = frames < BLOCK_SAMPLES / channels ? frames : BLOCK_SAMPLES / channels;
    const sf_count_t got = sf_readf_float(decoder->file, block, (sf_count_t)wanted);
    const size_t count = got > 0 ? (size_t)got : 0;
    for (size_t i = 0; i < count; i++) {
        const float *frame = &block[i * channels];
        float others = 0;
        for (size_t channel = 2; channel < channels; channel++)
            others += sane(frame[channel]) / 2;
        const float share = channels > 2 ? 2 / (float)channels : 1;
        out[2 * i] = (sane(frame[0]) + others) * share;
        out[2 * i + 1] = (sane(frame[channels > 1]) + others) * share;
    }
    return count;
}
