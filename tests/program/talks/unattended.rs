//! Talks that go on by themselves.

use celltower::internals::life::engine::drive;

use super::*;

#[test]
fn a_talk_that_plays_once_shows_every_scene_and_ends() {
    let (mut talk, _folder) = lecture(THREE_SCENES, Autoplay::Once);
    let mut seen = Vec::new();
    talk.run_until(|app| {
        let player = app.presentation.player().unwrap();
        seen.extend(player.has_played().then(|| player.index()));
        player.has_ended()
    });
    seen.dedup();
    assert_eq!(seen, [0, 1, 2]);
}

#[test]
fn a_loop_seeds_a_soup_anew_when_it_has_settled_and_cuts_only_under_the_veil() {
    let (mut talk, _folder) = lecture("[[scene]]\nrandom = 0.35\nsize = 20\nspeed = 30", Autoplay::Loop);
    let (mut soups, mut last) = (vec![talk.0.life.history().script().start().clone()], (0, 1.0));
    talk.run_until(|app| {
        let (start, veil) = (app.life.history().script().start(), app.presentation.player().unwrap().veil());
        assert!((veil - last.1).abs() < 0.35, "from {} to {veil}", last.1);
        if soups.last() != Some(start) {
            assert!(veil == 1.0 && !soups.contains(start));
            let mut old = soups.last().unwrap().build(&Backend::Reference).unwrap();
            let population = [last.0, 12].map(|generations| {
                wait(drive::advance(&mut *old, generations)).unwrap();
                wait(drive::statistics(&mut *old)).unwrap().population
            });
            assert_eq!(population[0], population[1], "it was still going in generation {}", last.0);
            soups.push(start.clone());
        }
        last = (app.life.history().number(app.life.history().generation()).try_into().unwrap(), veil);
        soups.len() == 4
    });
}

#[test]
fn a_loop_makes_way_for_a_passer_by_and_then_takes_over_again() {
    let meddling: [Command; 3] =
        [RunCommand::Pause.into(), ViewCommand::Pan(Vec2::X).into(), Command::Switch(Game::Hanoi)];
    for command in meddling {
        let (mut talk, _folder) = lecture("[[scene]]\npattern = 'glider'\nsize = 9\nspeed = 4", Autoplay::Loop);
        talk.play();
        talk.send(command);
        (0..29).for_each(|_| talk.0.update(Duration::from_secs(1)));
        assert!(talk.player().has_strayed());
        talk.run_until(|app| !app.presentation.player().unwrap().has_strayed());
        talk.play();
        assert!(talk.0.game == Game::Life && talk.0.life.pacing().is_running());
    }
}

#[test]
fn a_loop_clears_away_what_a_passer_by_has_left_over_it() {
    let covers = [TalkCommand::ToggleBlank, TalkCommand::ToggleSpotlight, TalkCommand::ToggleDialog].map(Command::from);
    for cover in covers.into_iter().chain([Command::ToggleKeyList]) {
        let (mut talk, _folder) = lecture("[[scene]]\npattern = 'block'", Autoplay::Loop);
        talk.send(TalkCommand::ToggleFullScreen);
        talk.send(cover);
        for _ in 0..2 {
            talk.send(TalkCommand::Attended);
            talk.0.update(Duration::from_secs(29));
            assert!(talk.0.is_display_covered());
        }
        talk.run_until(|app| !app.is_display_covered());
    }
}

#[test]
fn a_puzzle_is_waited_for_only_if_the_scene_says_so_or_its_end_is_near() {
    let scenes = [
        ("discs = 20\nspeed = 2\nseconds = 3", 3..=3),
        ("discs = 64\nspeed = 1", 3..=3),
        ("discs = 4\nspeed = 1\nuntil = 15\nseconds = 3", 18..=20),
        ("discs = 4\nspeed = 1", 18..=20),
    ];
    for (scene, seconds) in scenes {
        let (mut talk, _folder) = lecture(&format!("[[scene]]\n{scene}"), Autoplay::Once);
        let frames = (0..300).find(|_| {
            talk.0.update(FRAME);
            talk.player().has_ended()
        });
        assert!(frames.is_some_and(|frames| seconds.contains(&((frames + 1) / 10))), "{scene}: {frames:?}");
    }
}

#[test]
fn the_showcase_goes_round_without_holding_on_to_its_past() {
    let mut talk = Lecture::of(Ready::named("showcase").unwrap().load(), Autoplay::Off);
    let (count, mut seen) = (talk.player().talk().scenes.len(), vec![0]);
    let first_soup = talk.0.life.history().script().start().clone();
    while seen.len() <= count {
        talk.0.update(talk.0.next_update().expect("a loop never sleeps for good").max(5 * FRAME));
        assert!(!talk.0.life.history().can_undo() && !talk.0.notice.as_ref().is_some_and(|notice| notice.is_problem));
        seen.push(talk.player().index());
        seen.dedup();
    }
    assert_eq!(seen, Vec::from_iter((0..count).chain([0])));
    assert_ne!(*talk.0.life.history().script().start(), first_soup);
    // A copy of the last board, of 0.4 MB, may have been on its way. The dozens before it are gone.
    assert!(talk.0.life.simulation().checkpoints().bytes() < 1 << 20);
}
