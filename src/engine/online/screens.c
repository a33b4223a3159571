// The online panel: signing in, and then its tabs.
#include "engine/online/client.h"

pl_presence pl_online_presence(const pl_session *session) {
    if (!session->online) return PL_NO_HUB;
    return session->online->name ? PL_SIGNED_IN : PL_SIGNED_OUT;
}

static void sign_in_view(pl_ui *ui, const pl_online_client *client) {
    const char *name = pl_view_get(ui->view, "online-name", "");
    const char *password = pl_view_get(ui->view, "online-password", "");
    const char *why_not =
        *name && *password ? pl_online_busy(client) : "Type a name and a password.";
    PL_BEGIN(ui, PL_PANEL, "online-welcome", "card online-welcome", .text = "Play online");
    pl_ui_text(ui, NULL, "Trade at the auction house, and compete against other players.");
    PL_ADD(ui, PL_FIELD, "online-name", .text = "Name", .value_text = name,
           .command = "@set online-name");
    PL_ADD(ui, PL_FIELD, "online-password", .text = "Password", .mode = PL_FIELD_PASSWORD,
           .value_text = password, .command = "@set online-password");
    pl_online_failure(ui, client);
    pl_ui_panel(ui, "row");
    PL_ADD(ui, PL_BUTTON, "online-sign-in", "primary grow", .text = "Sign in", .disabled = why_not,
           .command = "@online sign-in");
    PL_ADD(ui, PL_BUTTON, "online-sign-up", "grow", .text = "Create account", .disabled = why_not,
           .command = "@online sign-up");
    pl_ui_end(ui);
    pl_ui_text(ui, "muted small",
               "An online game starts afresh and goes on while you are away. The game on this "
               "device is kept for when you sign out. A password has 8 characters or more and "
               "cannot be reset.");
    pl_ui_end(ui);
}

static void account_view(pl_ui *ui, const pl_online_client *client) {
    PL_BEGIN(ui, PL_PANEL, "online-you", "card online-welcome",
             .text = client->name ? pl_format(ui->arena, "Signed in as %s", client->name)
                                  : "Fetching your game…");
    pl_ui_text(ui, "muted", "The hub keeps your game, so you can go on from any device.");
    PL_ADD(ui, PL_BUTTON, "online-sign-out", .text = "Sign out", .command = "!sign-out");
    pl_ui_end(ui);
}

static void tabs_view(pl_ui *ui, pl_online_client *client) {
    const char *tab = pl_online_tabs(
        ui, "online-tab", "Online",
        PL_NAMES("auctions", "Auctions", "contests", "Contests", "account", "Account"));
    if (pl_text_is(tab, "contests")) {
        pl_contests_view(ui, client);
    } else if (pl_text_is(tab, "account")) {
        account_view(ui, client);
    } else {
        pl_auctions_view(ui, client);
        pl_trade_dialogs_view(ui, client);
    }
}

void pl_online_view(pl_ui *ui) {
    pl_online_client *client = ui->session->online;
    if (!client) return;
    PL_BEGIN(ui, PL_PANEL, "online", "online");
    if (client->name)
        tabs_view(ui, client);
    else if (client->entered)
        account_view(ui, client);
    else
        sign_in_view(ui, client);
    pl_ui_end(ui);
}

static void forget_password(pl_online_client *client, const pl_json *answer) {
    (void)answer;
    pl_view_set(&client->session->view, "online-password", NULL);
    pl_view_set(&client->session->view, "online-name", NULL);
}

static void send_credentials(pl_online_client *client, const char *url) {
    const pl_view_state *view = &client->session->view;
    pl_writer body = {.buf = {.arena = &client->scratch}};
    pl_begin_object(&body, NULL);
    pl_write_text(&body, "name", pl_view_get(view, "online-name", ""));
    pl_write_text(&body, "password", pl_view_get(view, "online-password", ""));
    pl_end_object(&body);
    pl_online_send(client, (pl_online_request){"POST", url, body.buf.data, forget_password});
}

bool pl_online_input(pl_session *session, const pl_command *command) {
    if (!pl_text_is(command->verb, "online")) return false;
    pl_online_client *client = session->online;
    if (!client || command->count == 0) return true;
    if (client->name) {
        if (!pl_trade_input(client, command)) pl_contests_input(client, command);
    } else if (!client->entered) {
        bool is_new = pl_text_is(command->args[0], "sign-up");
        send_credentials(client, is_new ? "/api/accounts" : "/api/tokens");
    }
    return true;
}
