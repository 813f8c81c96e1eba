//! A ranch far larger than play makes, for measuring saves and lists.

use super::pace::Playthrough;
use crate::engine::dice::{Dice, SeededDice};
use crate::games::ranch::{Campaign, Element, Monster, MonsterId, RanchError, RanchRules, Ratio};
use crate::lab::bot::Bot;

const GENERATIONS: usize = 10;

/// A campaign in its first fight, with so many more monsters at home, a tenth in each generation.
pub fn crowded(rules: &RanchRules, monsters: usize) -> Result<Campaign, RanchError> {
    let mut playthrough = Playthrough::new(rules, Bot::Best, 0);
    while playthrough.campaign.battle.is_none() && playthrough.answer().is_some() {}
    let (herd, mut dice) = (&mut playthrough.campaign.herd, SeededDice::new(0));
    let (width, level) = ((monsters / GENERATIONS).max(2), rules.growth.breeding_level);
    let founders = Element::ALL.into_iter().cycle().take(width);
    let mut elders: Vec<MonsterId> = founders
        .map(|element| herd.adopt(Monster::raised(rules, element, None, level, Ratio::default())?))
        .collect::<Result<_, _>>()?;
    for _ in 1..GENERATIONS {
        let children = (0..width).map(|place| {
            let parents = [place, (place + 1 + dice.below(width as u32 - 1) as usize) % width];
            let [mother, father] = parents.map(|place| elders[place]);
            let inherited = herd.heirlooms([mother, father]).pop();
            let child = herd.breed(rules, mother, father, inherited.as_deref())?;
            herd.train(child, |child| child.gain_experience(rules, u32::MAX)).map(|()| child)
        });
        elders = children.collect::<Result<_, _>>()?;
    }
    Ok(playthrough.campaign)
}
