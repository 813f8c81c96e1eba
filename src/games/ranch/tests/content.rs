//! What a mod can add: regions in their places, lines, their moves, and foes of a named type.

use super::table::Table;
use super::{BEES, try_bees, with_bees};
use crate::engine::dialogue::Dialogue;
use crate::engine::section::Id;
use crate::games::ranch::{Campaign, Element, Monster, RanchRules, Ratio};
use crate::rulebook::{self, Rules, Ruleset};

const THIRD: &str = "furlong fen orchard moor kilns abbey lychwood summit";
const LAST: &str = "furlong fen moor kilns abbey lychwood summit orchard";

fn joined<'a>(ids: impl IntoIterator<Item = &'a Id>) -> String {
    Vec::from_iter(ids.into_iter().map(Id::as_str)).join(" ")
}

fn order(rules: &RanchRules) -> String {
    joined(rules.regions.keys())
}

fn of_type(rules: &Rules, id: &str, level: u32) -> Monster {
    Monster::raised_as(rules.ranch(), &id.into(), None, level, Ratio::default())
}

#[test]
fn a_region_takes_the_place_that_it_names_or_else_the_last_with_a_note() {
    for (change, expected, notes) in [
        ("", THIRD, 0),
        ("orchard = { after = false, before = 'moor' }", THIRD, 0),
        ("orchard.after = 'summit'", LAST, 0),
        ("orchard.after = false", LAST, 1),
        ("kilns.after = 'orchard'", "furlong fen orchard kilns moor abbey lychwood summit", 0),
    ] {
        let rules = with_bees(&format!("[ranch.regions]\n{change}"));
        assert_eq!((order(rules.ranch()), rulebook::notes(&rules).len()), (expected.into(), notes));
    }
}

#[test]
fn whole_rules_keep_their_written_order_in_play_in_saves_and_in_recordings() {
    let orchard = &BEES[BEES.find("[ranch.species").unwrap()..].replace("after = \"fen\"", "");
    let shown = rulebook::show(&Rules::built_in());
    let written_before = |id: &str| {
        let heading = format!("[ranch.regions.{id}]");
        shown.replace(&heading, &format!("{orchard}\n{heading}"))
    };
    let first = written_before("furlong").replace("keeper_level = 7", "keeper_level = 1");
    let leading = "orchard furlong fen moor kilns abbey lychwood summit";
    let of_first_release = written_before("moor").split_once('\n').unwrap().1.to_owned();
    for (whole, expected) in
        [(written_before("moor"), THIRD), (first, leading), (of_first_release, LAST)]
    {
        let rules = Rules::from_toml(&whole).unwrap();
        let saved = Ruleset::<RanchRules>::with_mod(rules.ranch.modded().unwrap()).unwrap();
        let recorded = Ruleset::<RanchRules>::from_whole(&rules.ranch.to_tree()).unwrap();
        let again = Rules::from_toml(&rulebook::show(&rules)).unwrap();
        let all = [rules.ranch(), saved.get(), recorded.get(), again.ranch()];
        assert_eq!(all.map(order), [expected; 4]);
    }
}

#[test]
fn content_that_cannot_be_is_refused_with_its_cause() {
    for (change, cause) in [
        ("regions.orchard.after = 'fenn'", "did you mean \"fen\"?"),
        ("regions.orchard.after = 'orchard'", "orchard cannot come after itself"),
        ("regions.fen.after = 'orchard'", "fen and orchard are placed by each other"),
        ("regions.orchard.before = 'moor'", "not both"),
        ("regions.orchard.wilds.gossip.type = 'tatlebee'", "did you mean \"tattlebee\"?"),
        ("regions.orchard.wilds.gossip.type = false", "needs an element or a type"),
        ("regions.orchard.wilds.gossip.element = 'fire'", "a type of air, not of fire"),
        ("regions.orchard.wilds.gossip.type = 'skepwife'", "takes level 15, and is met at 8"),
        ("regions.orchard.warden.team = [{ type = 'skepwife', level = 14 }]", "is met at 14"),
        ("regions.orchard.rares.stray.moves = ['gulp', 'gulp']", "gulp is listed twice"),
        ("regions.orchard.rares.stray.moves = ['glup']", "not among the moves"),
        ("moves.bad_news.learn.line = 'bumble'", "did you mean \"dumble\"?"),
        ("moves.bad_news.learn.element = 'fire'", "no type fits"),
        (
            "moves.gulp.learn = { level = 5, type = 'dumble', element = false, tree = false }",
            "evolves at level 5",
        ),
        ("species.tattlebee.wild_only = true", "only a young type"),
        ("species.skepwife.evolves.balanced = 'dumble'", "of stage 4"),
        ("species.dumble.element = 'ice'", "the six elements are fixed"),
        ("moves.bad_news.element = 'ice'", "the six elements are fixed"),
        ("elements.ice = {}", "the six elements are fixed"),
    ] {
        let error = try_bees(&format!("ranch.{change}")).unwrap_err().to_string();
        assert!(error.contains(cause), "{change}: {error}");
    }
}

#[test]
fn a_new_young_type_is_a_starter_after_the_six_unless_it_is_wild_only() {
    let six = "gledkin whiffet neeplet dribbet mornlet skulket";
    assert_eq!(joined(with_bees("").ranch().starters()), format!("{six} dumble"));
    assert_eq!(joined(with_bees("ranch.species.dumble.wild_only = true").ranch().starters()), six);
    let none: String = six.split(' ').map(|id| format!("{id}.wild_only = true\n")).collect();
    let error = Rules::from_toml(&format!("[ranch.species]\n{none}")).unwrap_err();
    assert!(error.to_string().contains("must be left as a starter"));
}

#[test]
fn a_line_evolves_and_breeds_true_beside_the_first_of_its_element() {
    let rules = with_bees("");
    let mut bee = Monster { generation: 3, ..of_type(&rules, "dumble", 1) };
    bee.earn(u32::MAX / 2, rules.ranch());
    assert_eq!(bee.species.as_str(), "dowagerdore");
    let table = Table::at_home(BEES, &[bee, of_type(&rules, "honkling", 5)]);
    let [bee, goose] = [2, 3].map(crate::games::ranch::MonsterId);
    let child = |parents| table.campaign.herd.child_of(parents, rules.ranch()).unwrap().species;
    assert_eq!(joined(&[[bee, goose], [goose, bee]].map(child)), "dumble whiffet");
}

#[test]
fn a_move_is_learned_by_its_type_alone_or_by_its_line() {
    let learners = |learn: &str| {
        let rules = with_bees(&format!("ranch.moves.bad_news.learn = {{ {learn} }}"));
        let (all, news) = (rules.ranch().species.iter(), &rules.ranch().moves["bad_news"]);
        joined(all.filter(|(_, species)| news.is_learned_by(species, 100)).map(|(id, _)| id))
    };
    assert_eq!(learners(""), "dumble tattlebee skepwife dowagerdore");
    assert_eq!(learners("line = 'skepwife'"), "skepwife dowagerdore");
    assert_eq!(learners("line = false, type = 'tattlebee'"), "tattlebee");
}

#[test]
fn a_foe_is_of_the_type_and_has_the_moves_that_it_names() {
    let rules = with_bees(
        "ranch.regions.orchard.warden.team = [
        { type = 'dumble', level = 9, moves = [] },
        { type = 'hogmagog', level = 25, ratio = 1, moves = ['gulp'], knows = 'halo' },
        { type = 'tattlebee', level = 9 }]",
    );
    let rules = rules.ranch();
    let foes = Table::new("").campaign.warden_team(&"orchard".into(), rules);
    assert!(foes.iter().all(|foe| foe.check(rules).is_ok()));
    assert_eq!(joined(foes.iter().map(|foe| &foe.species)), "dumble hogmagog tattlebee");
    assert_eq!([0, 1].map(|at| joined(&foes[at].moves)), ["", "gulp halo"]);
    assert!(foes[2].moves.contains(&"bad_news".into()));
}

#[test]
fn a_save_is_carried_over_rules_that_lose_a_type_or_its_whole_line() {
    let table = Table::at_home(BEES, &[of_type(&with_bees(""), "skepwife", 15)]);
    let cut_short = "[ranch.species]\nskepwife = false\ntattlebee.evolves = false";
    for (rules, species) in
        [(with_bees(cut_short), "tattlebee"), (Rules::built_in(), "strawmommet")]
    {
        let mut campaign: Campaign = table.campaign.clone();
        campaign.refit(rules.ranch());
        assert_eq!(campaign.check(rules.ranch()), Ok(()));
        let (_, bee) = campaign.leader().unwrap();
        assert_eq!(
            (bee.species.as_str(), bee.species_in(rules.ranch()).element),
            (species, Element::Air)
        );
    }
}

#[test]
fn a_region_that_appears_behind_the_keeper_is_named_as_what_locks_the_way() {
    let mut table = Table::at_home(BEES, &[of_type(&with_bees(""), "skepwife", 15)]);
    table.set_keeper(15);
    table.campaign.beaten = ["furlong", "fen", "moor"].map(Id::from).into();
    let obstacle = |id: &str| table.campaign.region_obstacle(&id.into(), table.rules.ranch());
    let locked = Some("locked until Old Mother Mead is beaten".to_owned());
    assert_eq!(["orchard", "moor", "kilns"].map(obstacle), [None, None, locked]);
}
