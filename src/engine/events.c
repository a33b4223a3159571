#include "engine/events.h"

static const char *keep(pl_arena *arena, const char *text) {
    return text ? pl_text_copy(arena, text) : NULL;
}

pl_sound pl_sound_copy(pl_arena *arena, const pl_sound *sound) {
    pl_sound copy = {.recording = keep(arena, sound->recording)};
    if (sound->count > 0) {
        copy.count = sound->count;
        copy.tones = pl_copy(arena, sound->tones, sizeof(pl_tone) * (size_t)sound->count);
    }
    return copy;
}

static void add(pl_events *events, const pl_event *event) {
    if (!events || events->list.count >= PL_MAX_EVENTS) return;
    pl_arena *arena = events->arena;
    *PL_PUSH(arena, events->list) = (pl_event){
        .type = event->type,
        .key = keep(arena, event->key),
        .style = keep(arena, event->style),
        .picture = keep(arena, event->picture),
        .text = keep(arena, event->text),
        .sound = pl_sound_copy(arena, &event->sound),
    };
}

void pl_event_sound(pl_events *events, const pl_sound *sound) {
    if (sound) add(events, &(pl_event){PL_EVENT_SOUND, .sound = *sound});
}

void pl_event_toast(pl_events *events, const char *style, const char *picture, const char *text) {
    add(events, &(pl_event){PL_EVENT_TOAST, .style = style, .picture = picture, .text = text});
}

void pl_event_announce(pl_events *events, const char *text) {
    add(events, &(pl_event){PL_EVENT_ANNOUNCE, .text = text});
}

void pl_event_float(pl_events *events, const char *key, const char *text) {
    add(events, &(pl_event){PL_EVENT_FLOAT, .key = key, .text = text});
}

void pl_event_flash(pl_events *events, const char *key, const char *style) {
    add(events, &(pl_event){PL_EVENT_FLASH, .key = key, .style = style});
}
