//! The menus about one monster, or one egg.

use super::home::row;
use super::{Entry, Menu, back, turning, unless};
use crate::engine::chance::Chance;
use crate::engine::prompt::{BACK, Choice};
use crate::engine::section::Id;
use crate::engine::text::{capitalised, count, list};
use crate::games::ranch::battle::menus::move_choice;
use crate::games::ranch::campaign::{Campaign, CampaignCommand, CampaignPhase, Question};
use crate::games::ranch::monster::heredity::heritage_id;
use crate::games::ranch::monster::{Origin, TRAIT_SLOTS, Trait};
use crate::games::ranch::{Decimal, Monster, MonsterId, RanchRules, Ratio, words};

pub fn sheet(campaign: &Campaign, id: MonsterId, rules: &RanchRules) -> Menu {
    let (monster, team) = (campaign.herd.monster(id), &campaign.team);
    let alone = || unless(team != &[id], "not for the last of the team");
    let place = if team.contains(&id) {
        (Choice::new("bench", "Leave the team").unavailable(alone()), CampaignCommand::Bench(id))
    } else if team.len() < campaign.team_places(rules) {
        (Choice::new("join", "Join the team"), CampaignCommand::Join(id, team.len()))
    } else {
        (
            Choice::new("join", "Join the team").detail("in another's place"),
            CampaignCommand::Open(CampaignPhase::Swap(id)),
        )
    };
    let cannot_lead = unless(team.contains(&id), "for the team")
        .or(unless(team[0] != id, "not needed: it leads already"));
    let moves = Choice::new("moves", "Change moves")
        .detail(format!("{} put aside", count(monster.spare.len() as u64, "move")))
        .unavailable(unless(!monster.spare.is_empty(), "not needed: all its moves are ready"));
    let entries = [
        place,
        (
            Choice::new("lead", "Lead").detail("it starts each fight").unavailable(cannot_lead),
            CampaignCommand::Lead(id),
        ),
        (moves, CampaignCommand::Open(CampaignPhase::Moves(id, 0))),
        (
            Choice::new("family", "Family tree"),
            CampaignCommand::Open(CampaignPhase::Family(vec![id])),
        ),
        (Choice::new("rename", "Rename"), CampaignCommand::Ask(Question::Name(id))),
        (
            Choice::new("release", "Release").unavailable(alone()),
            CampaignCommand::Open(CampaignPhase::Release(id)),
        ),
        back(CampaignPhase::List),
    ];
    Menu::of("monster", format!("What about {}?", monster.name), entries)
}

pub fn swap(campaign: &Campaign, id: MonsterId, rules: &RanchRules) -> Menu {
    let members = campaign.members().enumerate();
    let entries = members.map(|(slot, (member, monster))| {
        (row(member, monster, rules), CampaignCommand::Join(id, slot))
    });
    let text = format!("Whose place does {} take?", campaign.herd.monster(id).name);
    Menu::of("swap", text, entries.chain([back(CampaignPhase::Sheet(id))]))
}

pub fn spare_moves(campaign: &Campaign, id: MonsterId, page: usize, rules: &RanchRules) -> Menu {
    let monster = campaign.herd.monster(id);
    let page = campaign.page_of(monster.spare.iter().collect(), page);
    let rows = page.rows.iter().map(|&spare| {
        (move_choice(spare, rules), CampaignCommand::Ask(Question::Ready(id, spare.clone())))
    });
    let entries =
        rows.chain(turning(&page, |page| CampaignCommand::Open(CampaignPhase::Moves(id, page))));
    Menu::of("moves", "Ready which move?", entries.chain([back(CampaignPhase::Sheet(id))]))
}

pub fn ready(id: MonsterId, monster: &Monster, spare: &Id, rules: &RanchRules) -> Menu {
    let slots = monster.moves.iter().enumerate();
    let entries = slots.map(|(slot, known)| {
        (move_choice(known, rules), CampaignCommand::Ready(id, spare.clone(), slot))
    });
    let keep = Choice::new(BACK, "None of them").detail("moves can be changed at the ranch");
    let text =
        format!("Which move does {} put aside for {}?", monster.name, rules.moves[spare].name);
    Menu::of("learn", text, entries.chain([(keep, CampaignCommand::Decline)]))
}

pub fn release(id: MonsterId, monster: &Monster) -> Menu {
    let entries = [
        (Choice::new(BACK, "No, keep it"), CampaignCommand::Open(CampaignPhase::Sheet(id))),
        (
            Choice::new("yes", "Yes, release it").detail("it stays in its children's family trees"),
            CampaignCommand::Release(id),
        ),
    ];
    Menu::of("release", format!("Release {}? This cannot be undone.", monster.name), entries)
        .lasting()
}

pub fn family(campaign: &Campaign, walk: &[MonsterId], rules: &RanchRules) -> Menu {
    let (&last, earlier) = walk.split_last().expect("a walk starts with a monster");
    let parents = campaign.herd.monster(last).parents;
    let up = |place: usize, role: &str| {
        let choice = Choice::new(role, capitalised(role));
        let Some(parent) = parents.map(|parents| parents[place]) else {
            let why =
                if last == MonsterId::STARTER { "it came with the ranch" } else { "it was wild" };
            return (choice.unavailable(Some(format!("unknown: {why}"))), CampaignCommand::Decline);
        };
        let monster = campaign.herd.monster(parent);
        let detail = format!("{}, {}", monster.name, words::monster(monster, rules));
        (
            choice.detail(detail),
            CampaignCommand::Open(CampaignPhase::Family([walk, &[parent]].concat())),
        )
    };
    let down = if earlier.is_empty() {
        CampaignPhase::Sheet(last)
    } else {
        CampaignPhase::Family(earlier.to_vec())
    };
    Menu::of("family", "Go up the tree?", [up(0, "mother"), up(1, "father"), back(down)])
}

pub fn egg(campaign: &Campaign, parents: [MonsterId; 2], rules: &RanchRules) -> Menu {
    let heirlooms = campaign.herd.heirlooms(parents);
    let inherit = |id: &Id| {
        (move_choice(id, rules).lasting(), CampaignCommand::Lay(parents, Some(id.clone())))
    };
    let mut entries: Vec<Entry> = heirlooms.iter().map(inherit).collect();
    if entries.is_empty() {
        entries.push((
            Choice::new("lay", "Lay the egg").detail("they have no move to pass on").lasting(),
            CampaignCommand::Lay(parents, None),
        ));
    }
    entries.push((
        Choice::new("swap", "Swap the parents"),
        CampaignCommand::Open(CampaignPhase::Egg([parents[1], parents[0]])),
    ));
    if parents.iter().any(|&id| !campaign.herd.monster(id).traits.is_empty()) {
        let now = set_name(&campaign.bequest(parents, rules), rules);
        let choice = Choice::new("traits", "Choose traits").detail(format!("it will have {now}"));
        entries.push((choice, CampaignCommand::Open(CampaignPhase::Heritage(parents))));
    }
    entries.push(back(CampaignPhase::List));
    Menu::of("inherit", "Which move does the child inherit? Choosing one lays the egg.", entries)
}

fn set_name(set: &[Trait], rules: &RanchRules) -> String {
    let names: Vec<&str> = set.iter().map(|held| &*rules.traits[&held.id].name).collect();
    if set.is_empty() { "No trait".into() } else { names.join(" + ") }
}

pub fn heritage(campaign: &Campaign, parents: [MonsterId; 2], rules: &RanchRules) -> Menu {
    let (chosen, surprise) = (campaign.bequest(parents, rules), rules.campaign.surprise);
    let entries = campaign.herd.heritages(parents, rules).into_iter().map(|set| {
        let mut sources: Vec<&str> = (set.iter())
            .map(|held| match held.origin {
                Origin::Blend => "a blend",
                Origin::Mother => "mother's",
                _ => "father's",
            })
            .collect();
        sources.dedup();
        let has_room = set.len() < TRAIT_SLOTS && surprise != Chance::NEVER;
        let notes = [
            (!set.is_empty()).then(|| list(sources, "and")),
            has_room.then(|| format!("{surprise} for a surprise")),
            (set == chosen).then(|| "chosen".into()),
        ];
        let notes: Vec<String> = notes.into_iter().flatten().collect();
        let ids: Vec<Id> = set.iter().map(|held| held.id.clone()).collect();
        let choice = Choice::new(heritage_id(&set), set_name(&set, rules)).detail(notes.join("; "));
        (choice.with("traits", &ids), CampaignCommand::Bequeath(ids))
    });
    Menu::of(
        "heritage",
        "Which traits does the child inherit?",
        entries.chain([back(CampaignPhase::Egg(parents))]),
    )
}

pub fn lesson(id: MonsterId, monster: &Monster, rules: &RanchRules) -> Menu {
    let lessons = [
        ("physical", "Butt the dummy", 0),
        ("balanced", "A bit of both", 500),
        ("magical", "Hex the dummy", 1000),
    ];
    let entries = lessons.map(|(answer, label, share)| {
        let attacks = Ratio::over(rules.campaign.lesson_attacks, Decimal(share));
        let ratio = monster.ratio.plus(attacks);
        let association = rules.growth.association(ratio);
        let next = monster.species_in(rules).next(association);
        let heading =
            next.map(|next| format!(": {}", rules.species[next].name)).unwrap_or_default();
        let ability = next.and_then(|next| rules.ability_of(&rules.species[next]));
        let ability = ability.map(|(_, it, _)| format!(" ({})", it.name)).unwrap_or_default();
        let choice = Choice::new(answer, label)
            .detail(format!("{association}{heading}{ability}; {}", ratio.in_words()));
        (choice.with("evolves_into", next), CampaignCommand::Teach(id, attacks))
    });
    let worth = count(rules.campaign.lesson_attacks, "attack");
    Menu::of(
        "lesson",
        format!("What is {}'s first lesson? It counts as {worth}.", monster.name),
        entries,
    )
    .lasting()
}
