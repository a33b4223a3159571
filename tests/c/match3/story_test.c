// Achievements, story events and endings, and conditions with `any` and `not`.
#include "screens_support.h"

#define ACHIEVEMENT(id, when, more)                                                                \
    THING("achievements/" id, "'id':'" id "','when':{" when "}" more)
#define STORY_EVENT(id, more) THING("events/" id, "'id':'" id "','text':'Hello.'" more)
#define OFFER                                                                                      \
    STORY_EVENT("offer", ",'when':{'stops_won':1},'choices':[{'id':'buy','label':'Buy','cost':{'"  \
                         "gold':20},'effect':{'boon':'smash'}},{'id':'pass','label':'Pass'}]")

TEST(an_achievement_pays_once_and_a_relic_is_one_too) {
    pl_session *session =
        watched(journey_session("", RELIC("cup", "'stops_won':1", "") ACHIEVEMENT(
                                        "both",
                                        "'achievements':['cup'],'any':[{'stars':6},{'win_on_"
                                        "difficulty':'hard'}],'not':{'journeys':2}",
                                        ",'effect':{'lapis':100}")));
    win_stop(session, "a", 0);
    assert_state(session, "achievements.0", "cup");
    assert_state(session, "achievements.1", "null");
    test_play(session, "difficulty Hard");
    win_stop(session, "a", 0);
    win_stop(session, "a", 0);
    assert_state(session, "achievements.1", "both");
    assert_count(session, "lapis", 103);
    assert_state(session, "relics.1", "null");
    send_input(session, "journey\n@open menu");
    assert_true(pl_ui_shows(press(session, "menu-achievements"), "Both"));
    assert_state(test_reload(session, session->game), "achievements.1", "both");
}

TEST(an_event_waits_for_its_answer_and_the_answer_picks_the_ending) {
    const char *files = OFFER THING("endings/1", "'when':{'choices':'buy'},'message':'Bought.'")
        THING("endings/2", "'message':'Passed.'");
    for (int answer = 1; answer <= 2; answer++) {
        pl_session *session = watched(journey_session("", files));
        assert_state(session, "event", "null");
        assert_refused(session, "choose 1");
        win_stop(session, "a", 0);
        assert_state(session, "event", "offer");
        assert_null(pl_ui_find(settle(session), "story-card"));
        assert_non_null(pl_ui_find(press(session, "travel"), "story-card"));
        assert_refused(session, "choose 3");
        press(session, answer == 1 ? "choose-1" : "choose-2");
        assert_count(session, "gold", answer == 1 ? 5 : 25);
        assert_state(session, "boons.0", answer == 1 ? "smash" : "null");
        win_stop(session, "b", 0);
        win_stop(session, "c", 0);
        assert_state(session, "event", "null");
        assert_true(pl_ui_shows(settle(test_reload(session, session->game)), "Continue"));
        assert_true(pl_ui_shows(settle(session), answer == 1 ? "Bought." : "Passed."));
    }
}

TEST(an_event_that_cannot_be_paid_is_put_off_and_a_trial_is_still_chosen) {
    pl_session *session = watched(journey_session(
        ALL_ON ",'trial_offer_percent':100",
        STORY_EVENT("toll", ",'choices':[{'id':'pay','label':'Pay','cost':{'lapis':9}}]")
            THING("trials/t", "'id':'t','goal':'cascade','target':9,'text':'Go','boon':'more'")));
    assert_state(session, "event", "toll");
    send_input(session, "start a");
    assert_refused(session, "choose 1");
    send_input(session, pl_ui_find(settle(session), "story-card")->command);
    press(session, "choice-1");
    assert_state(session, "trial.id", "t");
    assert_state(session, "event", "toll");
}

TEST(an_event_with_every_comes_about_that_often_in_wins) {
    pl_session *session = journey_session("", STORY_EVENT("again", ",'every':4"));
    int times = 0;
    for (int i = 0; i < 200; i++) {
        win_stop(session, "a", 0);
        times += !pl_session_apply(session, "choose 1");
    }
    assert_in_range(times, 35, 65);
}

TEST(the_events_folder_takes_events_on_the_way_too_and_they_can_have_a_condition) {
    pl_game *game =
        journey_game(ALL_ON ",'river_event_percent':100",
                     OFFER THING("events/way", "'id':'way','kind':'choice','title':'T','text':'.','"
                                               "when':{'stops_won':2},'choices':[{'label':'On'}]"));
    assert_clean(game);
    pl_session *session = test_start(game, 1);
    win_stop(session, "a", 0);
    test_play(session, "choose 2\ntravel");
    assert_state(session, "place", "b");
    win_level(session, 0);
    test_play(session, "travel");
    assert_state(session, "event", "way");
}

TEST(check_finds_what_can_never_come_and_what_is_wrong) {
    static const char *const faults[][2] = {
        {"unreachable-achievement", ACHIEVEMENT("x", "'stars':10", "")},
        {"unreachable-event", STORY_EVENT("x", ",'when':{'chambers_explored':1}")},
        {"unreachable-ending", THING("endings/1", "'when':{'trials_finished':1},'message':'.'")},
        {"unknown-id", ACHIEVEMENT("x", "'stars':1", ",'effect':{'boon':'smas'}")},
        {"unknown-difficulty", ACHIEVEMENT("x", "'not':{'win_on_difficulty':'Hrad'}", "")},
        {"duplicate-id", ACHIEVEMENT("x", "'stars':1", "") RELIC("x", "'stars':1", "")},
    };
    for (int i = 0; i < PL_COUNT(faults); i++)
        assert_only_problem(journey_game("", faults[i][1]), faults[i][0]);
}

RUN_TESTS(T(an_achievement_pays_once_and_a_relic_is_one_too),
          T(an_event_waits_for_its_answer_and_the_answer_picks_the_ending),
          T(an_event_that_cannot_be_paid_is_put_off_and_a_trial_is_still_chosen),
          T(an_event_with_every_comes_about_that_often_in_wins),
          T(the_events_folder_takes_events_on_the_way_too_and_they_can_have_a_condition),
          T(check_finds_what_can_never_come_and_what_is_wrong))
