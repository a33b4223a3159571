// From what a command did to what the player sees and hears of it.
#pragma once

#include "kits/match3/screens/screen.h"

void m3_follow_trail(const m3_screen *screen); // takes what the verbs have left
void m3_begin_action(m3_view *view, m3_action action);
void m3_end_action(const m3_screen *screen);
bool m3_is_playing_out(const m3_view *view); // a move's cascade is still being shown
// Does the view's action again. Gives how much of a boon took effect.
int m3_trace_action(const m3_screen *screen, m3_trace *trace);

// The cue's recording, or its tones in the key of the music and `rise` notes up.
pl_sound m3_sound(const m3_screen *screen, m3_cue cue, int rise);
void m3_play_sound(const m3_screen *screen, m3_cue cue);

typedef struct {
    const char *title, *text, *picture;
} m3_notice;
m3_notice m3_notice_of(const m3_screen *screen, m3_news news);

typedef struct {
    int title, what, text;
} m3_part_phrases;
extern const m3_part_phrases m3_parts_phrases[M3_PARTS];
