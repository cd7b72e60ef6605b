/* Handing a run to the scribe: its replay, and its note in the list of runs. */
#ifndef KEEP_FILING_H
#define KEEP_FILING_H

#include "keep/records.h"

/* Of a replay that a public arcade keeps, and of its log. That is two hours of play by keys. */
enum { PUBLIC_REPLAY_BYTES = MAX_FILE_SIZE };

/* Without a play, only the note changes. */
void filing_add(struct records *records, const struct run_note *note, struct origin origin,
                const struct play *play);
/* Copies a visitor's replay to where anyone can watch it, and where it outlasts the visitor's own files. */
void filing_publish(struct records *records, const struct run_note *note);

#endif
