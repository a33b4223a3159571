#include "kits/idle/content/checks.h"

void idle_warn_of_unreachable(pl_loader *loader, const idle_game *game) {
    (void)loader, (void)game;
}
