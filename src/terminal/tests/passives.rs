//! What each ability, trait and plan does can be read whole in the smallest window.

use super::player::{model_of, rows};
use crate::engine::dialogue::Dialogue;
use crate::engine::section::Id;
use crate::games::ranch::campaign::{Acquaintance, CampaignPhase, Question, Sighting, Stop};
use crate::games::ranch::monster::view::MonsterView;
use crate::games::ranch::monster::{Origin, PassiveView, Trait};
use crate::games::ranch::tests::table::Table;
use crate::games::ranch::tests::{raised, rules};
use crate::games::ranch::{Element, Monster, MonsterId, Ratio};
use crate::session::View;
use crate::terminal::{Key, Message, Model};

fn model(table: &Table) -> Model {
    model_of(&View::Ranch(Box::new(table.campaign.view(table.rules.ranch()))), table.prompt())
}

/// With the highlight moved on so many choices.
fn screen(table: &Table, moves: usize) -> String {
    let mut model = model(table);
    (0..moves).for_each(|_| _ = model.update(Message::Key(Key::Down)));
    rows(&model.draw()).join("\n")
}

#[track_caller]
fn assert_reads(screen: &str, text: &str) {
    let mut shown = screen.split_whitespace().map(str::to_lowercase);
    let is_whole = text.split(' ').all(|word| shown.any(|it| it.contains(&word.to_lowercase())));
    assert!(is_whole, "no {text:?} in\n{screen}");
}

/// The two traits that take the most words, and those words.
fn wordiest() -> (Vec<Trait>, [String; 2]) {
    let held = |id: &Id| Trait { id: id.clone(), origin: Origin::Surprise };
    let text = |held: &Trait| PassiveView::of_trait(held, None, rules()).text;
    let mut all = Vec::from_iter(rules().traits.keys().map(held));
    all.sort_by_key(|held| std::cmp::Reverse(text(held).len()));
    (all[..2].to_vec(), [text(&all[0]), text(&all[1])])
}

#[test]
fn every_types_ability_fits_its_sheet_and_its_page() {
    let (mut table, (traits, _)) =
        (Table::at_home("", &[raised(Element::Fire, 30, 0.5)]), wordiest());
    for (id, species) in &rules().species {
        let ability = PassiveView::ability(species, None, rules()).unwrap().text;
        let monster = Monster::raised_as(rules(), id, None, 30, Ratio::default());
        *table.monster(2) = Monster { traits: traits.clone(), ..monster };
        table.campaign.phase = CampaignPhase::Sheet(MonsterId(2));
        let (sheet, own) =
            (screen(&table, 0), MonsterView::new("m2".into(), table.monster(2), rules()));
        let passives = own.talents_had().map(|it| it.text.as_str());
        passives.chain(["Release Back"]).for_each(|it| assert_reads(&sheet, it));
        table.campaign.bestiary = [(id.clone(), Acquaintance::Seen)].into();
        table.campaign.phase = CampaignPhase::Shelf(species.element, Some(id.clone()));
        let page = screen(&table, 0);
        [&species.description, &ability].into_iter().for_each(|it| assert_reads(&page, it));
    }
}

#[test]
fn the_starters_and_each_lesson_show_the_highlighted_ability() {
    let mut table = Table::at_home("", &[raised(Element::Fire, 1, 0.5)]);
    let ability = |id: &Id| PassiveView::ability(&rules().species[id], None, rules()).unwrap().text;
    table.campaign.phase = CampaignPhase::Starter;
    for (place, id) in rules().starters().into_iter().enumerate() {
        assert_reads(&screen(&table, place), &ability(id));
    }
    table.campaign.questions = vec![Question::Lesson(MonsterId(2))];
    for id in rules().starters() {
        *table.monster(2) = Monster::newborn(rules(), id, None);
        for (place, (_, next)) in rules().species[id].branches().enumerate() {
            assert_reads(&screen(&table, place), &ability(next));
        }
    }
}

#[test]
fn two_traits_fit_the_trail_the_egg_and_the_choice_of_them() {
    let (traits, texts) = wordiest();
    let mother = Monster { traits: traits.clone(), ..raised(Element::Fire, 20, 0.5) };
    let mut table = Table::at_home("", &[mother, raised(Element::Water, 20, 0.5)]);
    let reads_both =
        |table: &Table| texts.iter().for_each(|it| assert_reads(&screen(table, 0), it));
    reads_both({
        table.say("breed m2 m3");
        &table
    });
    reads_both({
        table.say("traits");
        &table
    });
    table.say("back back back back explore furlong");
    let traits = traits.into_iter().map(|held| held.id).collect();
    let seen = Sighting { wild: "rooter".into(), level: 3, traits };
    table.campaign.trip.as_mut().unwrap().path[0] = vec![Stop::Fight(seen)];
    // Beside the map there is no room for the two wordiest, so the card names the key that has them.
    assert_reads(&screen(&table, 0), "/ more");
    let mut model = model(&table);
    model.update(Message::Key(Key::Char('/')));
    texts.iter().for_each(|it| assert_reads(&rows(&model.draw()).join("\n"), it));
}

#[test]
fn every_trait_fits_its_page_of_the_bestiary() {
    let mut table = Table::at_home("", &[raised(Element::Fire, 1, 0.5)]);
    table.say("bestiary traits");
    for id in rules().traits.keys() {
        table.campaign.traits = [(id.clone(), Acquaintance::Kept)].into();
        assert_reads(
            &screen(&table, 0),
            &PassiveView::of_trait(&Trait::wild(id), None, rules()).text,
        );
    }
}

#[test]
fn the_longest_plan_fits_the_trail() {
    let idea = ["Every word of it counts."; 4].join(" ");
    let changes = format!(
        "ranch.tactics.long = {{ name = 'Twenty letters of it', idea = '{idea}' }}
        ranch.regions.furlong.warden.team = false
        ranch.regions.furlong.warden.lineups.long = {{ tactic = 'long', team = [{{ element = 'fire', level = 5 }}] }}"
    );
    let mut table = Table::at_home(&changes, &[raised(Element::Fire, 1, 0.5)]);
    table.say("explore furlong");
    table.campaign.drawn.as_mut().unwrap().lineup = "long".into();
    assert_reads(&screen(&table, 0), &format!("Twenty letters of it {idea} Turn back"));
}

#[test]
fn the_family_tree_marks_where_both_of_the_longest_traits_came_from() {
    let mut ids = Vec::from_iter(rules().traits.keys().cloned());
    ids.sort_by_key(|id| std::cmp::Reverse(rules().traits[id].name.len()));
    let traits = ids.into_iter().zip([Origin::Blend, Origin::Surprise]);
    let traits = traits.map(|(id, origin)| Trait { id, origin }).collect();
    let mother = Monster { traits, ..raised(Element::Fire, 9, 0.5) };
    let mut table = Table::at_home("", &[mother, raised(Element::Water, 9, 0.5)]);
    table.monster(3).parents = Some([MonsterId(2), MonsterId(1)]);
    table.say("stable m3 family");
    assert_reads(&screen(&table, 0), "your first blend surprise");
}

#[test]
fn a_fight_shows_counts_as_chips_and_says_what_is_cooling() {
    let mut table = Table::new(crate::games::ranch::tests::RIDDLES);
    table.monster(1).moves = vec!["hunker".into()];
    let battle = table.campaign.battle.as_mut().unwrap();
    (battle.habits, battle.foes[0].moves) = (vec!["punctual".into()], vec!["bonfire".into()]);
    battle.intent = crate::games::ranch::battle::SavedIntent::Idle;
    battle.fighters[1][0].cooling.insert("bonfire".into(), 2);
    table.say("hunker");
    let screen = screen(&table, 0);
    for text in ["dread 1", "Bonfire cools 1", "cooling down for 3 more turns"] {
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
    }
}
