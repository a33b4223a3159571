#include "engine/online.h"

struct pl_online_page {
    int unused;
};

const pl_online_page pl_online_screens = {0};

pl_presence pl_online_presence(const pl_session *session) {
    (void)session;
    return PL_NO_HUB;
}

void pl_online_view(pl_ui *ui) {
    (void)ui;
}

bool pl_online_input(pl_session *session, const pl_command *command) {
    (void)session;
    (void)command;
    return false;
}
