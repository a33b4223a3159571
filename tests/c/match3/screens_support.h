// Drives a session as the page does, in a phone's window.
#pragma once

#include "engine/stage.h"
#include "journey_support.h"
#include "kits/match3/screens/cards.h"

pl_session *watched(pl_session *session);                // gives it events, and so a view
pl_ui *screen_of(pl_session *session);                   // lives until the next one is built
void send_input(pl_session *session, const char *lines); // fails on a refusal
pl_ui *settle(pl_session *session);                      // ends any animation
pl_ui *press(pl_session *session, const char *key);
bool was_told(const pl_session *session, const char *text); // in a toast or to a screen reader
