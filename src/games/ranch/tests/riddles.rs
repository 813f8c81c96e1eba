//! The campaign under `riddles.toml`: its events, its pairs, and bots that play it through.

use super::campaign::walk;
use super::table::Table;
use super::{RIDDLES, raised, try_riddles};
use crate::engine::dialogue::Dialogue;
use crate::games::ranch::campaign::{Acquaintance, Stop};
use crate::games::ranch::monster::{Origin, Provenance, Trait};
use crate::games::ranch::{Element, MonsterId};
use crate::lab::bot::Bot;
use crate::lab::ranch::pace::Playthrough;

#[test]
fn an_event_gives_a_named_trait_asks_for_it_and_takes_it_back() {
    let anywhere = RIDDLES.replace("regions = [\"riddlewood\"]", "");
    let mut table = Table::at_home(&anywhere, &[(); 2].map(|()| raised(Element::Fire, 3, 0.5)));
    table.set_keeper(4);
    table.campaign.team.push(MonsterId(3));
    table.monster(2).traits = ["wary", "sooty"].map(|id| Trait::wild(&id.into())).into();
    table.monster(3).name = "Pip".into();
    walk(&mut table, &[(); 5].map(|()| Stop::Event("sphinx".into())));
    assert!(table.say("ahead")[0].text.starts_with("Quizzical. When it sees the foe lose"));
    for id in ["retort", "confess"] {
        assert_eq!(table.choice(id).unavailable.unwrap(), "for a team with Quizzical in it");
    }
    assert_eq!(table.choice("listen").detail, "-30% MP, Pip becomes Quizzical");
    table.say("listen ahead");
    let pip = table.monster(3).clone();
    assert_eq!(pip.traits, [Trait { id: "quizzical".into(), origin: Origin::Gift }]);
    assert_eq!(table.campaign.traits["quizzical"], Acquaintance::Kept);
    assert_eq!(Provenance::new(table.rules.ranch()).check(&pip), Ok(()));
    let ungiven = try_riddles("ranch.events.sphinx = false").unwrap();
    assert!(Provenance::new(ungiven.ranch()).check(&pip).is_err());

    assert!(table.choice("listen").detail.ends_with("becomes Quizzical in place of Sooty"));
    table.say("listen ahead");
    assert_eq!(table.monster(2).trait_ids(), ["wary".into(), "quizzical".into()]);
    assert_eq!(table.choice("listen").unavailable.unwrap(), "no use: all have that trait already");
    table.monster(2).vitals.health.set(1);
    table.say("retort ahead confess");
    assert_eq!([2, 3].map(|id| table.monster(id).traits.len()), [1, 1]);
}

#[test]
fn a_bot_plays_through_the_wood_where_a_gleaner_always_brings_its_partner() {
    let changed =
        try_riddles("[ranch.regions.riddlewood]\nstops.pack = 1000\nwilds.gleaner.weight = 100")
            .unwrap();
    let (changed, mut gleaners) = (changed.ranch(), 0);
    for seed in 0..3 {
        let mut playthrough = Playthrough::new(changed, Bot::Best, seed);
        while !playthrough.campaign.beaten.iter().any(|id| id.as_str() == "riddlewood") {
            playthrough.answer().unwrap();
            assert_eq!(playthrough.campaign.check(changed), Ok(()));
            for stop in playthrough.campaign.trip.iter().flat_map(|it| it.path.iter().flatten()) {
                if let Stop::Pack([first, second]) = stop
                    && first.wild.as_str() == "gleaner"
                {
                    assert_eq!(second.wild.as_str(), "firebug");
                    gleaners += 1;
                }
            }
        }
    }
    assert!(gleaners > 0);
}
