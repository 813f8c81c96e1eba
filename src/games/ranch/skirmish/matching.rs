//! Makes two teams alike in number and in level, so that what is left is how they were raised.

use crate::games::ranch::{Element, Monster, RanchRules};

pub struct Matched {
    pub ours: Vec<Monster>,
    pub theirs: Vec<Monster>,
    /// How many of ours, at the end, are lent.
    pub lent: usize,
    /// How many of both sides have grown.
    pub grown: usize,
}

impl Matched {
    /// Everyone grows to the highest level there is, so that nobody loses a stage or a move.
    pub fn new(ours: &[Monster], theirs: &[Monster], rules: &RanchRules) -> Self {
        let ours = &ours[..ours.len().min(theirs.len())];
        let levels = ours.iter().chain(theirs).map(Monster::level);
        let level = levels.clone().max().unwrap_or(1);
        let [mut ours, theirs] = [ours, theirs]
            .map(|side| Vec::from_iter(side.iter().map(|one| one.clone().grown_to(level, rules))));
        let lent = theirs.len() - ours.len();
        for opposite in &theirs[ours.len()..] {
            ours.push(loan(opposite, &ours, rules));
        }
        Self { ours, theirs, lent, grown: levels.filter(|&own| own < level).count() }
    }
}

/// One raised like its opposite number, of another element that has no upper hand either way.
fn loan(opposite: &Monster, team: &[Monster], rules: &RanchRules) -> Monster {
    let theirs = opposite.species_in(rules).element;
    let is_even = |one: &Element| *one != theirs && one.dominates(theirs) == theirs.dominates(*one);
    let is_taken =
        |element: Element| team.iter().any(|one| one.species_in(rules).element == element);
    let even = Element::ALL.into_iter().cycle().skip(theirs as usize).take(Element::ALL.len());
    let element = even.filter(is_even).min_by_key(|&one| is_taken(one)).unwrap_or(theirs);
    let raised = Monster::raised_in(rules, element, None, opposite.level(), opposite.ratio);
    Monster { traits: opposite.traits.clone(), ..raised }
}
