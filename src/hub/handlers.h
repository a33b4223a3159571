// The handlers of hub/routes.c, by file.
#pragma once

#include "hub/call.h"

// sharing/games.c
void hub_post_game(hub_call *call);
void hub_put_game(hub_call *call);
void hub_delete_game(hub_call *call);
bool hub_is_author(hub_call *call); // of the game in the path; or refuses
// sharing/gallery.c
void hub_get_gallery(hub_call *call);
void hub_get_game(hub_call *call);
void hub_get_picture(hub_call *call);
void hub_get_source(hub_call *call);
void hub_get_page(hub_call *call);
void hub_write_link(hub_call *call, const char *id); // "id" and "url"
// sharing/install.c
void hub_get_beside_page(hub_call *call);
// sharing/scores.c
void hub_post_score(hub_call *call);
void hub_get_scores(hub_call *call);
// sharing/counts.c
void hub_post_counts(hub_call *call);
void hub_get_counts(hub_call *call);
// sharing/site.c
struct hub_site *hub_site_new(void);
void hub_site_free(struct hub_site *site);
void hub_get_site_file(hub_call *call);

// reports.c
void hub_post_report(hub_call *call);

// accounts/accounts.c
void hub_post_account(hub_call *call);
void hub_post_token(hub_call *call);
void hub_post_recovery(hub_call *call);
void hub_put_password(hub_call *call);
void hub_post_recovery_code(hub_call *call);
void hub_delete_account(hub_call *call);
// accounts/tokens.c
void hub_delete_token(hub_call *call);
bool hub_identify(hub_call *call); // sets the call's account, or refuses
// The same from memory where it can, for a handler that checks the token in its own transaction. On
// a second try it asks the database.
bool hub_guess_account(hub_call *call);
const char *hub_token_hash(const hub_call *call);

// status.c
struct hub_metrics *hub_metrics_new(void);
void hub_count(const hub_call *call);
void hub_get_health(hub_call *call);
void hub_get_metrics(hub_call *call);
void hub_get_about(hub_call *call);
// openapi.c
void hub_get_openapi(hub_call *call);

// online/act.c: opens the player of the request's token, runs the route's action and stores them,
// in one transaction.
void hub_act(hub_call *call);
// online/play.c
extern const hub_action hub_look_action, hub_play_action;
// online/trade.c
extern const hub_action hub_list_action, hub_bid_action, hub_withdraw_action;
// online/browse.c
void hub_get_lots(hub_call *call);
void hub_get_lot(hub_call *call);
void hub_get_prices(hub_call *call);
// online/contests.c
extern const hub_action hub_enter_action;
void hub_get_contests(hub_call *call);
void hub_get_heat(hub_call *call);
void hub_get_rankings(hub_call *call);
