// The online panel: signing in, and then its tabs.
#include "engine/online/screens/screens.h"

pl_presence pl_online_presence(const pl_session *session) {
    if (!session->online) return PL_NO_HUB;
    return session->online->name ? PL_SIGNED_IN : PL_SIGNED_OUT;
}

static void tabs_view(pl_ui *ui, pl_online_client *client) {
    static const pl_online_tab tabs[] = {{"auctions", ONLINE_AUCTIONS},
                                         {"contests", ONLINE_CONTESTS},
                                         {"account", ONLINE_ACCOUNT},
                                         {0}};
    const char *tab = pl_online_tabs(ui, "online-tab", ONLINE_TITLE, tabs);
    if (pl_text_is(tab, "contests")) {
        pl_contests_view(ui, client);
    } else if (pl_text_is(tab, "account")) {
        pl_account_view(ui, client);
    } else {
        pl_lots_view(ui, client);
        pl_lot_forms_view(ui, client);
    }
}

// It stands in the panel, so that it is in the way of nothing.
static void recovery_code_view(pl_ui *ui, const char *code) {
    PL_BEGIN(ui, PL_PANEL, "online-recovery", "card online-welcome",
             .text = PL_SAY(ui->words, ONLINE_RECOVERY_CODE));
    pl_ui_label(ui, "small", PL_SAY(ui->words, ONLINE_RECOVERY_HELP));
    PL_ADD(ui, PL_LABEL, "online-recovery-code", "online-code", .text = code);
    PL_ADD(ui, PL_BUTTON, "online-code-kept", .text = PL_SAY(ui->words, ONLINE_RECOVERY_KEPT),
           .command = "@set online-new-code");
    pl_ui_end(ui);
}

void pl_online_view(pl_ui *ui) {
    pl_online_client *client = ui->session->online;
    if (!client) return;
    const char *code = pl_view_get(ui->view, "online-new-code", NULL);
    if (code) recovery_code_view(ui, code);
    PL_BEGIN(ui, PL_PANEL, "online", "online");
    if (client->name) {
        tabs_view(ui, client);
    } else if (client->entered) {
        pl_account_view(ui, client);
    } else {
        pl_sign_in_view(ui, client);
    }
    pl_account_dialogs_view(ui, client);
    pl_ui_end(ui);
}

bool pl_online_input(pl_session *session, const pl_command *command) {
    if (!pl_text_is(command->verb, "online")) return false;
    pl_online_client *client = session->online;
    if (!client || command->count == 0 || pl_account_input(client, command)) return true;
    if (pl_text_is(command->args[0], "take-over")) {
        client->plays_here = true;
    } else if (client->name && !pl_lot_forms_input(client, command)) {
        pl_contests_input(client, command);
    }
    return true;
}
